import './goto.css';
import type { KeyboardEvent } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { maxTypedLength } from '@shared/goto/rows';
import { KeyBar } from '../commands/KeyBar';
import { runCommand } from '../commands/registry';
import { Dialog } from '../ui/Dialog';
import { MatchList, listId, rowHeightPx, rowId } from './MatchList';
import { Status } from './Status';
import { cursorOf, rowsOf, setText, useGoto } from './state';

function onKeyDown(event: KeyboardEvent): void {
  if (event.nativeEvent.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  const state = useGoto.getState();
  const rows = rowsOf(state);
  const now = cursorOf(state) ?? 0;
  const pageRows = Math.max(
    1,
    Math.floor((document.getElementById(listId)?.clientHeight ?? 0) / rowHeightPx) - 1,
  );
  const targets: Record<string, number> = {
    ArrowDown: (now + 1) % rows.length,
    ArrowUp: (now + rows.length - 1) % rows.length,
    PageDown: Math.min(rows.length - 1, now + pageRows),
    PageUp: Math.max(0, now - pageRows),
  };
  const target = targets[event.key];
  if (target !== undefined) useGoto.setState({ chosenPath: rows[target]?.path });
  else if (event.key === 'Enter') runCommand('goto.go');
  else return;
  event.preventDefault();
}

function Nothing() {
  const { found, coverage, error } = useGoto();
  const text = found?.text.trim();
  if (error) return <p role="alert">{error}</p>;
  if (text === undefined) return null;
  if (text === '')
    return <p>Type parts of a name, in any order. Your home folder and your bookmarks are searched.</p>;
  if (coverage?.isWalking !== false) return <p>Nothing so far…</p>;
  return (
    <p>
      No name in your home folder or your bookmarks matches “{text}”. To search another folder, bookmark it.
    </p>
  );
}

/** Each part follows only its own state, so that a key does not draw the old rows again before the new ones. */
function Field() {
  const text = useGoto((state) => state.text);
  const cursor = useGoto(cursorOf);
  return (
    <input
      className="input"
      role="combobox"
      aria-label="Parts of a name"
      aria-expanded={cursor !== undefined}
      aria-controls={listId}
      aria-activedescendant={cursor === undefined ? undefined : rowId(cursor)}
      placeholder="Go to a file or folder"
      spellCheck={false}
      maxLength={maxTypedLength}
      data-autofocus
      value={text}
      onChange={(event) => setText(event.target.value)}
      onKeyDown={onKeyDown}
    />
  );
}

function Rows() {
  const rows = useGoto(useShallow(rowsOf));
  const cursor = useGoto(cursorOf);
  return (
    <>
      {cursor === undefined ? (
        <div className="goto-nothing muted">
          <Nothing />
        </div>
      ) : (
        <MatchList rows={rows} cursor={cursor} />
      )}
      <Status rowCount={rows.length} />
    </>
  );
}

export function GoToFile({ close }: { close: () => void }) {
  return (
    <Dialog title="Go to file" className="goto" scope="goto" isBare closesOnOutsideClick onClose={close}>
      <Field />
      <Rows />
      <KeyBar commandIds={['goto.reveal', 'goto.view', 'goto.feed', 'goto.copy-path', 'goto.refresh']} />
    </Dialog>
  );
}
