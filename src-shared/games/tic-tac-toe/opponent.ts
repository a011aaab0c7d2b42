import { type Random, pick } from '../random';
import { type Position, legalMoves, ticTacToeRules, winningLines } from './rules';

export const opponents = ['human', 'easy', 'medium', 'unbeatable'] as const;
export type Opponent = (typeof opponents)[number];
export type Skill = Exclude<Opponent, 'human'>;

const knownValues = new Map<number, number>();

function after(position: Position, cell: number): Position {
  return ticTacToeRules.play(position, cell) ?? position;
}

/** With best play, for the player to move: above 0 wins and below 0 loses. Quicker wins count for more. */
function valueOf(position: Position): number {
  const key = position.moves.reduce((sum, cell, turn) => sum + (1 + (turn % 2)) * 3 ** cell, 0);
  let value = knownValues.get(key);
  if (value === undefined) {
    const replies = legalMoves(position).map((cell) => -valueOf(after(position, cell)));
    const atTheEnd = winningLines(position).length > 0 ? position.moves.length - 10 : 0;
    knownValues.set(key, (value = replies.length > 0 ? Math.max(...replies) : atTheEnd));
  }
  return value;
}

/** Every move that `skill` might make. Easy only takes a win; medium also blocks, but sees no fork coming. */
export function candidateMoves(position: Position, skill: Skill): number[] {
  const moves = legalMoves(position);
  if (skill === 'unbeatable')
    return moves.filter((cell) => -valueOf(after(position, cell)) === valueOf(position));

  const winningMoves = (from: Position) =>
    legalMoves(from).filter((cell) => winningLines(after(from, cell)).length > 0);
  const wins = winningMoves(position);
  if (wins.length > 0) return wins;
  const safe = moves.filter((cell) => winningMoves(after(position, cell)).length === 0);
  if (skill === 'easy') return moves;
  // Facing two threats, it still blocks one.
  return safe.length > 0 ? safe : moves.flatMap((cell) => winningMoves(after(position, cell)));
}

export function chooseMove(position: Position, skill: Skill, random: Random): number {
  return pick(random, candidateMoves(position, skill));
}

/** A best move, and where best play leads. Of equal moves it takes the one with the most losing replies. */
export function adviceFor(
  position: Position,
): { cell: number; outlook: 'win' | 'draw' | 'loss' } | undefined {
  const traps = (cell: number) => {
    const next = after(position, cell);
    return legalMoves(next).filter((reply) => valueOf(after(next, reply)) > 0).length;
  };
  // When every move loses, a block still looks less like giving up.
  const sensible = candidateMoves(position, 'medium');
  const [cell] = candidateMoves(position, 'unbeatable')
    .filter((move) => sensible.includes(move))
    .sort((a, b) => traps(b) - traps(a));
  const value = valueOf(position);
  return cell === undefined ? undefined : { cell, outlook: value > 0 ? 'win' : value < 0 ? 'loss' : 'draw' };
}
