// Undo, hint and new game are the same commands in every puzzle, so that keys and the palette reach them.
import { Lightbulb, RotateCcw, Undo2 } from 'lucide-react';
import { useEffect } from 'react';
import { keysOf, registerCommands, useCommands } from '../../commands/registry';
import { Button } from '../../ui/Button';

const actions = {
  undo: { title: 'Undo', icon: Undo2, keys: ['Ctrl+Z', 'U', 'Backspace'] },
  hint: { title: 'Hint', icon: Lightbulb, keys: ['H'] },
  next: { title: 'New game', icon: RotateCcw, keys: ['N'] },
};

type ActionName = keyof typeof actions;
const offered: Partial<Record<ActionName, () => void>> = {};

registerCommands(
  'arcade',
  'Puzzle',
  Object.entries(actions).map(([name, { title, keys }]) => ({
    id: `puzzle.${name as ActionName}` as const,
    title,
    keys,
    isEnabled: () => offered[name as ActionName] !== undefined,
    run: () => offered[name as ActionName]?.(),
  })),
);

interface ActionButtonProps {
  readonly action: ActionName;
  readonly label?: string;
  readonly isPrimary?: boolean;
  /** Undefined while the action is not possible. */
  readonly run: (() => void) | undefined;
}

/** A button whose command, and so its keys, work for as long as it is shown. */
export function ActionButton({ action, label = actions[action].title, isPrimary, run }: ActionButtonProps) {
  const command = useCommands().find(({ id }) => id === `puzzle.${action}`);
  const keys = command ? keysOf(command) : [];
  useEffect(() => {
    offered[action] = run;
    return () => void delete offered[action];
  }, [action, run]);
  return (
    // It is never truly disabled, since that would drop the focus on the last undo.
    <Button
      className="puzzle-action"
      variant={isPrimary ? 'primary' : undefined}
      icon={actions[action].icon}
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
