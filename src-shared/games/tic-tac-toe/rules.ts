import type { TurnRules } from '../rules';

export type Mark = 'X' | 'O';

/** Cells are 0 to 8, row by row from the top left. */
export interface Position {
  readonly first: Mark;
  readonly moves: readonly number[];
}

export const allCells = [0, 1, 2, 3, 4, 5, 6, 7, 8];

export type Line = readonly [number, number, number];

const lines: readonly Line[] = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export function otherMark(mark: Mark): Mark {
  return mark === 'X' ? 'O' : 'X';
}

function markOfTurn({ first }: Position, turn: number): Mark {
  return turn % 2 === 0 ? first : otherMark(first);
}

export function markToMove(position: Position): Mark {
  return markOfTurn(position, position.moves.length);
}

export function markAt(position: Position, cell: number): Mark | undefined {
  const turn = position.moves.indexOf(cell);
  return turn < 0 ? undefined : markOfTurn(position, turn);
}

/** One move can complete two. */
export function winningLines(position: Position): Line[] {
  const { moves } = position;
  let lastPlayersCells = 0;
  for (let turn = moves.length - 1; turn >= 0; turn -= 2) lastPlayersCells |= 1 << moves[turn]!;
  return lines.filter((line) => line.every((cell) => lastPlayersCells & (1 << cell)));
}

/** Undefined while the game goes on. */
export function resultOf(position: Position): Mark | 'draw' | undefined {
  if (winningLines(position).length > 0) return otherMark(markToMove(position));
  return position.moves.length === allCells.length ? 'draw' : undefined;
}

export function describeResult(result: Mark | 'draw'): string {
  return result === 'draw' ? 'It is a draw' : `${result} wins`;
}

export function legalMoves(position: Position): number[] {
  return resultOf(position) ? [] : allCells.filter((cell) => !position.moves.includes(cell));
}

/** The outcome is that of the player who moved first. */
export const ticTacToeRules: TurnRules<Position, number> = {
  start: () => ({ first: 'X', moves: [] }),
  play: (position, cell) =>
    legalMoves(position).includes(cell) ? { ...position, moves: [...position.moves, cell] } : undefined,
  outcome(position) {
    const result = resultOf(position);
    if (!result) return 'playing';
    if (result === 'draw') return 'drawn';
    return result === position.first ? 'won' : 'lost';
  },
};
