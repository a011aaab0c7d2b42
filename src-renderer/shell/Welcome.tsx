import { X } from 'lucide-react';
import { settings } from '../app/appearance';
import { useStored } from '../app/stored';
import type { CommandId } from '../commands/ids';
import { commandButton } from '../commands/KeyBar';
import { firstKeyLabel } from '../commands/menus';
import { findCommand, useCommands } from '../commands/registry';
import { IconButton } from '../ui/Button';

const firstSteps: readonly (readonly [CommandId, effect: string])[] = [
  ['files.find', 'searches this folder for a word'],
  ['files.copy', 'copies to the other pane'],
  ['go.arcade', 'shows the games'],
  ['help.manual', 'opens the manual'],
];

/** Tells a new user where to begin, until they close it. */
export function Welcome() {
  const { showsWelcome } = useStored(settings);
  useCommands();
  if (!showsWelcome) return null;
  return (
    <aside className="welcome" aria-label="First steps">
      <div className="welcome-steps">
        {firstSteps.map(([id, effect]) => {
          const command = findCommand(id);
          return (
            command && (
              <button key={id} type="button" {...commandButton(id)}>
                <kbd>{firstKeyLabel(command) || command.title}</kbd> {effect}
              </button>
            )
          );
        })}
      </div>
      <IconButton label="Hide these hints" icon={X} {...commandButton('help.welcome')} />
    </aside>
  );
}
