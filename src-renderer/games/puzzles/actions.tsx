// Undo, hint and new game are the same commands in every puzzle, so that keys and the palette reach them.
import { Lightbulb, RotateCcw, Undo2 } from 'lucide-react';
import { commandsFor, useActions } from '../../commands/actions';
import { keysOf, registerCommands, useCommands } from '../../commands/registry';
import { Button } from '../../ui/Button';

const actions = {
  undo: ['Undo', 'Ctrl+Z', 'U', 'Backspace'],
  hint: ['Hint', 'H'],
  next: ['New game', 'N'],
} as const;
const icons = { undo: Undo2, hint: Lightbulb, next: RotateCcw };

type ActionName = keyof typeof actions;

registerCommands('arcade', 'Puzzle', commandsFor('puzzle', actions));

interface ActionButtonProps {
  readonly action: ActionName;
  readonly label?: string;
  readonly isPrimary?: boolean;
  /** Undefined while the action is not possible. */
  readonly run: (() => void) | undefined;
}

/** A button whose command, and so its keys, work for as long as it is shown. */
export function ActionButton({ action, label = actions[action][0], isPrimary, run }: ActionButtonProps) {
  const command = useCommands().find(({ id }) => id === `puzzle.${action}`);
  const keys = command ? keysOf(command) : [];
  useActions({ [`puzzle.${action}`]: run });
  return (
    // It is never truly disabled, since that would drop the focus on the last undo.
    <Button
      className="puzzle-action"
      variant={isPrimary ? 'primary' : undefined}
      icon={icons[action]}
      title={keys.length > 0 ? `${label} (${keys.join(', ')})` : label}
      aria-disabled={!run}
      // A click leaves the focus on the board, where the arrow keys work.
      onMouseDown={(event) => event.preventDefault()}
      onClick={run}
    >
      {label}
    </Button>
  );
}
