import { type KeyboardEvent, useState } from 'react';
import { Dialog } from '../ui/Dialog';
import { showOverlay } from '../ui/overlays';
import type { CommandId } from './ids';
import { Keys } from './Keys';
import { type Command, commandsInScope, isEnabled, runCommand } from './registry';

/** Commands that hold every typed word, those whose title starts with the text first. */
function matching(commands: readonly Command[], text: string): Command[] {
  const typed = text.trim().toLowerCase();
  const rank = (command: Command) => (command.title.toLowerCase().startsWith(typed) ? 0 : 1);
  return commands
    .filter(({ group, title }) =>
      typed.split(/\s+/).every((word) => `${group} ${title}`.toLowerCase().includes(word)),
    )
    .toSorted((a, b) => rank(a) - rank(b));
}

function Palette({ commands, close }: { commands: readonly Command[]; close: (id?: CommandId) => void }) {
  const [text, setText] = useState('');
  const [cursor, setCursor] = useState(0);
  const shown = matching(commands, text);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'ArrowDown') setCursor((cursor + 1) % shown.length || 0);
    else if (event.key === 'ArrowUp') setCursor((cursor + shown.length - 1) % shown.length || 0);
    else if (event.key === 'Enter' && shown[cursor]) close(shown[cursor].id);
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
            onClick={() => close(command.id)}
            onKeyDown={onKeyDown}
          >
            <span className="muted">{command.group}:</span>
            <span className="truncate">{command.title}</span>
            <Keys command={command} />
          </div>
        ))}
      </div>
      {shown.length === 0 && <p className="palette-empty muted">No command here matches “{text}”.</p>}
    </Dialog>
  );
}

export async function showPalette(): Promise<void> {
  const commands = commandsInScope().filter((command) => command.id !== 'help.palette' && isEnabled(command));
  const id = await showOverlay<CommandId>((close) => <Palette commands={commands} close={close} />);
  if (id) runCommand(id);
}
