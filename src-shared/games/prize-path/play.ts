import { createRandom } from '../random';
import type { TurnRules } from '../rules';
import { type Board, type Direction, dealBoard, directions, neighbours, walk } from './board';
import { analyse } from './search';

export interface Walk {
  readonly board: Board;
  /** The moves so far, such as "ULD". */
  readonly path: string;
}

export const prizePathRules: TurnRules<Walk, Direction> = {
  start: (seed) => ({ board: dealBoard(createRandom(seed)), path: '' }),
  play({ board, path }, direction) {
    return path.length < board.steps && walk(board, path + direction)
      ? { board, path: path + direction }
      : undefined;
  },
  outcome({ board, path }) {
    if (path.length === board.steps) return 'won';
    const cells = walk(board, path) ?? [];
    return neighbours(board, cells.at(-1) ?? board.start).every((cell) => cells.includes(cell))
      ? 'lost'
      : 'playing';
  },
};

/** The same for everyone on one calendar day: "2026-12-25" is board 20261225. */
export function dailySeed(day: string): number {
  return Number(day.replaceAll('-', ''));
}

/** False as soon as the walk has shut itself into too small a pocket, even with moves left to make. */
export function canFinish(state: Walk): boolean {
  return (
    state.path.length === state.board.steps ||
    directions.some((direction) => {
      const next = prizePathRules.play(state, direction);
      return next !== undefined && canFinish(next);
    })
  );
}

/** The next move of the most valuable way to go on. */
export function hintFor({ board, path }: Walk): Direction | undefined {
  return analyse(board, path).best.most.paths[0]?.[path.length] as Direction | undefined;
}
