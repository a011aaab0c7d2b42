import { type KeyboardEvent, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { splitExtension } from '@shared/files/paths';
import { failureOf } from '@shared/failure';
import { renameFile } from '../transfer/operations';
import { TextInput } from '../ui/fields';
import { showError } from '../ui/toasts';
import { reopen } from './loading';
import { updateTab } from './panes';
import { paths } from '../ui/paths';

/** Edits a name in its row. Enter, Tab or a click elsewhere renames; Esc does not. */
export function RenameField({ tabId, path, isFolder }: { tabId: number; path: string; isFolder: boolean }) {
  // A text field drops line breaks, so they are edited as their pictures.
  const oldName = paths.name(path).replaceAll('\n', '␊').replaceAll('\r', '␍');
  const [name, setName] = useState(oldName);
  const [error, setError] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  const isBusy = useRef(false);

  useLayoutEffect(() => {
    field.current?.focus({ preventScroll: true });
    field.current?.setSelectionRange(0, (isFolder ? oldName : splitExtension(oldName)[0]).length);
  }, [oldName, isFolder]);

  const close = () => updateTab(tabId, () => ({ renamingPath: undefined }));

  const wanted = oldName === paths.name(path) ? name : name.replaceAll('␊', '\n').replaceAll('␍', '\r');

  // Not on losing the focus, which a job's question may take while the name is half typed.
  const applyIfElsewhere = useEffectEvent(({ target }: PointerEvent) => {
    if (isBusy.current || name === oldName || field.current?.parentElement?.contains(target as Node)) return;
    isBusy.current = true;
    close();
    renameFile(path, wanted).catch(showError);
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('pointerdown', (event) => applyIfElsewhere(event), {
      capture: true,
      signal: listening.signal,
    });
    return () => listening.abort();
  }, []);

  async function submit() {
    if (name === oldName) return close();
    isBusy.current = true;
    try {
      const renamed = await renameFile(path, wanted);
      if (renamed === undefined) return;
      close();
      await reopen(tabId, { cursorPath: renamed, insists: paths.name(renamed).startsWith('.') });
    } catch (failure) {
      if (field.current) setError(failureOf(failure).message);
      else showError(failure);
    } finally {
      isBusy.current = false;
    }
  }

  /** As in Total Commander, the rename key again steps through the name, the whole and the extension. */
  function selectNextPart(input: HTMLInputElement) {
    const stemEnd = splitExtension(name)[0].length;
    if (input.selectionStart === 0 && input.selectionEnd === stemEnd) input.select();
    else if (input.selectionStart === 0) input.setSelectionRange(stemEnd + 1, name.length);
    else input.setSelectionRange(0, stemEnd);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    // No command may act on a file whose name is half typed.
    event.stopPropagation();
    if (event.nativeEvent.isComposing || isBusy.current) return;
    if (event.key === 'Enter' || event.key === 'Tab') void submit();
    else if (event.key === 'Escape') close();
    else if (event.key === 'F2' || event.key === 'F6') selectNextPart(event.currentTarget);
    else return;
    event.preventDefault();
  }

  return (
    <div className="rename-field">
      <TextInput
        ref={field}
        aria-label="New name"
        aria-invalid={error !== undefined}
        value={name}
        onChange={(value) => {
          setName(value);
          setError(undefined);
        }}
        onKeyDown={onKeyDown}
        onBlur={(event) => !isBusy.current && document.activeElement !== event.target && close()}
      />
      {error && <p role="alert">{error}</p>}
    </div>
  );
}
