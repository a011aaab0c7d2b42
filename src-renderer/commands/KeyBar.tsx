import './commands.css';
import type { ComponentProps } from 'react';
import type { CommandId } from './ids';
import { firstKeyLabel } from './menus';
import { findCommand, runCommand, useCommands } from './registry';

/** The command acts on whatever has the focus, so its button must not take it. */
export const commandButton = (id: CommandId): ComponentProps<'button'> => ({
  tabIndex: -1,
  onMouseDown: (event) => event.preventDefault(),
  onClick: () => runCommand(id),
});

export function KeyBar({ commandIds }: { commandIds: readonly CommandId[] }) {
  useCommands();
  return (
    <div className="key-bar" role="group" aria-label="Function keys">
      {commandIds
        .flatMap((id) => findCommand(id) ?? [])
        .map((command) => (
          <button key={command.id} type="button" title={command.title} {...commandButton(command.id)}>
            <span className="key-bar-key">{firstKeyLabel(command)}</span>{' '}
            {command.shortTitle ?? command.title}
          </button>
        ))}
    </div>
  );
}
