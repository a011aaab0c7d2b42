import { type KeyboardEvent, useEffect, useId, useState } from 'react';
import { printable } from '@shared/text/format';
import { appInfo } from '../app/app-info';
import { request } from '../app/ipc';
import { TextInput } from '../ui/fields';
import { showError } from '../ui/toasts';
import { FileIcon } from '../ui/FileIcon';
import { goTo } from './going';
import { type Side, focusList, shownTab, usePanes } from './panes';
import { paths } from '../ui/paths';

const resolve = (folder: string, typed: string) => paths.resolve(folder, typed, appInfo().homeFolder);

/** The whole texts that `typed` could become, each ending in a separator. */
async function completionsOf(folder: string, typed: string): Promise<string[]> {
  const start = typed.slice(0, Math.max(typed.lastIndexOf('/'), typed.lastIndexOf(paths.separator)) + 1);
  const prefix = typed.slice(start.length);
  const names = await request('files:complete', {
    ticket: 'complete',
    folder: resolve(folder, start),
    prefix,
  });
  return names.map((name) => start + name + paths.separator);
}

function close(): void {
  usePanes.setState({ editingPathSide: undefined });
  void request('files:give-up', 'complete');
}

/** The breadcrumb as a text field that completes folder names. */
export function PathEditor({ side, path }: { side: Side; path: string }) {
  const [text, setText] = useState(paths.join(path, ''));
  const [offered, setOffered] = useState({ text: '', completions: [] as string[] });
  const [chosen, setChosen] = useState(-1);
  const listId = useId();
  const completions = offered.text === text ? offered.completions : [];

  useEffect(() => {
    completionsOf(path, text).then((found) => setOffered({ text, completions: found }), showError);
  }, [path, text]);
  useEffect(
    () => void document.getElementById(`${listId}${chosen}`)?.scrollIntoView({ block: 'nearest' }),
    [listId, chosen],
  );

  function type(value: string) {
    setText(value);
    setChosen(-1);
  }

  function go(typed: string) {
    // Explorer's "Copy as path" adds quotes.
    void goTo(shownTab(side), resolve(path, typed.replace(/^"(.*)"$/, '$1')));
    focusList(side);
  }

  async function complete() {
    const found = offered.text === text ? completions : await completionsOf(path, text);
    type(found[Math.max(0, chosen)] ?? text);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') go(completions[chosen] ?? text);
    else if (event.key === 'Escape') focusList(side);
    else if (event.key === 'Tab' && !event.shiftKey) complete().catch(showError);
    else if (event.key === 'ArrowDown') setChosen(Math.min(chosen + 1, completions.length - 1));
    else if (event.key === 'ArrowUp') setChosen(Math.max(chosen - 1, -1));
    else return;
    event.preventDefault();
  }

  return (
    <div className="path-editor">
      <TextInput
        role="combobox"
        aria-label="Path"
        aria-autocomplete="list"
        aria-controls={listId}
        aria-expanded={completions.length > 0}
        aria-activedescendant={chosen < 0 ? undefined : `${listId}${chosen}`}
        autoFocus
        value={text}
        onChange={type}
        onFocus={(event) => event.target.select()}
        onBlur={close}
        onKeyDown={onKeyDown}
      />
      <div id={listId} className="menu" role="listbox" aria-label="Folders" hidden={completions.length === 0}>
        {completions.map((completion, index) => (
          <div
            key={completion}
            id={`${listId}${index}`}
            className="menu-item"
            role="option"
            tabIndex={-1}
            aria-selected={index === chosen}
            onMouseDown={() => go(completion)}
          >
            <FileIcon name="" isFolder />
            <span className="truncate">{printable(paths.name(completion))}</span>
          </div>
        ))}
      </div>
    </div>
  );
}
