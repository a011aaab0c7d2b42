import { createStore } from 'zustand';
import { type NamedLevel, emptyLevel, malformation } from '@shared/games/arcade/levels';
import type { EditorDefinition, Game } from '../definition';
import { levelsOf } from '../records';

const maxUndoSteps = 200;

interface History {
  readonly level: NamedLevel;
  readonly past: readonly NamedLevel[];
  readonly future: readonly NamedLevel[];
}

export type Draft = ReturnType<typeof createDraft>;

/** The level in the editor, its history and the tools in hand. All outlive test play, and the level a restart. */
export function createDraft(game: Game, format: EditorDefinition) {
  const library = levelsOf(game);
  const kept = library.get().draft;
  const level = kept && !malformation(format, kept.rows) ? kept : { name: '', rows: emptyLevel(format) };
  const history = createStore<History>(() => ({ level, past: [], future: [] }));
  history.subscribe((now) => library.patch({ draft: now.level }));

  return {
    game,
    format,
    history,
    tools: createStore(() => ({ brushIndex: 1, isMirrored: false })),
    /** `joinsLastStep` makes a whole stroke one step of undo. */
    change: (changes: Partial<NamedLevel>, joinsLastStep = false): void => {
      history.setState(({ level, past }) => ({
        level: { ...level, ...changes },
        past: joinsLastStep ? past : [...past, level].slice(-maxUndoSteps),
        future: [],
      }));
    },
    undo: () =>
      history.setState(({ level, past, future }) => {
        const previous = past.at(-1);
        return previous ? { level: previous, past: past.slice(0, -1), future: [level, ...future] } : {};
      }),
    redo: () =>
      history.setState(({ level, past, future: [next, ...future] }) =>
        next ? { level: next, past: [...past, level], future } : {},
      ),
  };
}
