import { type KeyboardEvent, useState } from 'react';
import { Dialog } from '../ui/Dialog';
import { showOverlay } from '../ui/overlays';
import type { CommandId } from './ids';
import { Keys } from './Keys';
import { matching } from './matching';
import { type Command, commandsInScope, isEnabled, runCommand } from './registry';

interface PaletteProps {
  readonly usable: readonly Command[];
  /** They show only when asked for, so that a command which does not apply is not taken to be missing. */
  readonly unusable: readonly Command[];
  readonly close: (id?: CommandId) => void;
}

function Palette({ usable, unusable, close }: PaletteProps) {
  const [text, setText] = useState('');
  const [cursor, setCursor] = useState(0);
  const shown = matching(text.trim() ? [...usable, ...unusable] : usable, text);
  const choose = (command: Command) => usable.includes(command) && close(command.id);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'ArrowDown') setCursor((cursor + 1) % shown.length || 0);
    else if (event.key === 'ArrowUp') setCursor((cursor + shown.length - 1) % shown.length || 0);
    else if (event.key === 'Enter' && shown[cursor]) choose(shown[cursor]);
    else return;
    event.preventDefault();
  }

  return (
    <Dialog title="Command palette" className="palette" isBare closesOnOutsideClick onClose={close}>
      <input
        className="input"
        role="combobox"
        aria-label="Command"
        aria-expanded
        aria-controls="palette-list"
        aria-activedescendant={shown[cursor] && `palette-${cursor}`}
        placeholder="Type a command"
        value={text}
        onChange={(event) => {
          setText(event.target.value);
          setCursor(0);
        }}
        onKeyDown={onKeyDown}
      />
      <div id="palette-list" role="listbox" aria-label="Commands" tabIndex={-1}>
        {shown.map((command, index) => (
          <div
            key={command.id}
            id={`palette-${index}`}
            ref={index === cursor ? (row) => void row?.scrollIntoView({ block: 'nearest' }) : undefined}
            role="option"
            tabIndex={-1}
            aria-selected={index === cursor}
            aria-disabled={unusable.includes(command) || undefined}
            onClick={() => choose(command)}
            onKeyDown={onKeyDown}
          >
            <span className="muted">{command.group}:</span>
            <span className="truncate">{command.title}</span>
            {unusable.includes(command) && <span className="muted truncate">(does not apply here)</span>}
            <Keys command={command} />
          </div>
        ))}
      </div>
      {shown.length === 0 && <p className="palette-empty muted">No command here matches “{text}”.</p>}
    </Dialog>
  );
}

export async function showPalette(): Promise<void> {
  const commands = commandsInScope().filter((command) => command.id !== 'help.palette');
  const [usable, unusable] = [commands.filter(isEnabled), commands.filter((command) => !isEnabled(command))];
  const id = await showOverlay<CommandId>((close) => <Palette {...{ usable, unusable, close }} />);
  if (id) runCommand(id);
}
