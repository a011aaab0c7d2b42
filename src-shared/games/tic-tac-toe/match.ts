// A series of games between the same two players.
import { createRandom } from '../random';
import { type Opponent, chooseMove } from './opponent';
import { type Mark, type Position, markToMove, otherMark, resultOf } from './rules';

export interface MatchSetup {
  readonly opponent: Opponent;
  /** The player's mark; with two players, the first player's. */
  readonly mark: Mark;
  readonly starter: 'player' | 'opponent' | 'alternate';
}

export interface Match extends MatchSetup {
  readonly seed: number;
  readonly position: Position;
  /** Of the games before this one, so that undoing a last move also takes back its result. */
  readonly earlier: Readonly<Record<Mark | 'draw', number>>;
  /** Unassisted wins in a row, before this game. */
  readonly earlierStreak: number;
  /** A hint or an undo was used in this game. */
  readonly isAssisted: boolean;
}

export function startMatch({ opponent, mark, starter }: MatchSetup, seed: number): Match {
  return {
    opponent,
    mark,
    starter,
    seed,
    position: { first: starter === 'opponent' ? otherMark(mark) : mark, moves: [] },
    earlier: { X: 0, O: 0, draw: 0 },
    earlierStreak: 0,
    isAssisted: false,
  };
}

export function tallyOf({ earlier, position }: Match): Match['earlier'] {
  const result = resultOf(position);
  return result ? { ...earlier, [result]: earlier[result] + 1 } : earlier;
}

export function streakOf({ position, mark, earlierStreak, isAssisted }: Match): number {
  const result = resultOf(position);
  if (!result) return earlierStreak;
  return result === mark && !isAssisted ? earlierStreak + 1 : 0;
}

export function nextGame(match: Match): Match {
  const { first } = match.position;
  return {
    ...match,
    seed: createRandom(match.seed + 1000).state,
    position: { first: match.starter === 'alternate' ? otherMark(first) : first, moves: [] },
    earlier: tallyOf(match),
    earlierStreak: streakOf(match),
    isAssisted: false,
  };
}

/** The computer's move, if it is the computer's turn. The same position gets the same move within one game. */
export function computerMove({ opponent, mark, position, seed }: Match): number | undefined {
  if (opponent === 'human' || resultOf(position) || markToMove(position) === mark) return undefined;
  return chooseMove(position, opponent, createRandom(seed + position.moves.length));
}

/** Takes back a person's last move and any reply by the computer. Undefined if there is none. */
export function undone(match: Match): Match | undefined {
  for (let length = match.position.moves.length - 1; length >= 0; length--) {
    const position = { ...match.position, moves: match.position.moves.slice(0, length) };
    if (match.opponent === 'human' || markToMove(position) === match.mark)
      return { ...match, position, isAssisted: true };
  }
  return undefined;
}
