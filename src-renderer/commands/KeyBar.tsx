import './commands.css';
import { firstKeyLabel } from './menus';
import { findCommand, runCommand, useCommands } from './registry';

export function KeyBar({ commandIds }: { commandIds: readonly string[] }) {
  useCommands();
  return (
    <div className="key-bar" role="group" aria-label="Function keys">
      {commandIds
        .flatMap((id) => findCommand(id) ?? [])
        .map((command) => (
          <button
            key={command.id}
            type="button"
            tabIndex={-1}
            title={command.title}
            // A click acts on whatever has the focus, so it must not take it.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => runCommand(command.id)}
          >
            <span className="key-bar-key">{firstKeyLabel(command)}</span>{' '}
            {command.shortTitle ?? command.title}
          </button>
        ))}
    </div>
  );
}
