// The daily round: five positions, each played out against the unbeatable computer, with a win to force or a draw to hold.
import { type Challenge, seedOfDay } from '../arcade/daily';
import { type Random, createRandom, shuffled } from '../random';
import { adviceFor, candidateMoves, chooseMove } from './opponent';
import { type Position, allCells, legalMoves, resultOf, ticTacToeRules } from './rules';

export interface Problem {
  /** X is to move. */
  readonly position: Position;
  readonly goal: 'win' | 'draw';
}

export interface DailyRound {
  readonly seed: number;
  /** Where each problem begun so far stands. The last is the one on the board. */
  readonly positions: readonly Position[];
}

/** Each problem's goal, and how many marks it starts with. */
const plan = [
  ['win', 4],
  ['draw', 1],
  ['win', 2],
  ['draw', 3],
  ['win', 4],
] as const;

/** No line is about to be completed by either side, and at least half of the moves throw the goal away. */
function isWorthSolving({ position, goal }: Problem): boolean {
  const moveCount = legalMoves(position).length;
  return (
    adviceFor(position)?.outlook === goal &&
    candidateMoves(position, 'medium').length === moveCount &&
    candidateMoves(position, 'unbeatable').length <= moveCount / 2
  );
}

function drawProblem(random: Random, goal: Problem['goal'], markCount: number): Problem {
  for (;;) {
    const moves = shuffled(random, allCells).slice(0, markCount);
    const problem: Problem = { position: { first: markCount % 2 ? 'O' : 'X', moves }, goal };
    if (isWorthSolving(problem)) return problem;
  }
}

let latest: { seed: number; problems: readonly Problem[] } | undefined;

export function problemsOf(seed: number): readonly Problem[] {
  if (latest?.seed !== seed) {
    const random = createRandom(seed);
    latest = { seed, problems: plan.map(([goal, markCount]) => drawProblem(random, goal, markCount)) };
  }
  return latest.problems;
}

/** Sets up the next problem, or the first. Undefined after the last. */
export function withNextProblem({ seed, positions }: DailyRound): DailyRound | undefined {
  const next = problemsOf(seed)[positions.length];
  return next && { seed, positions: [...positions, next.position] };
}

export function startRound(seed: number): DailyRound {
  return {
    seed,
    positions: problemsOf(seed)
      .slice(0, 1)
      .map(({ position }) => position),
  };
}

export function positionOf({ positions }: DailyRound): Position {
  return positions.at(-1) ?? ticTacToeRules.start(0);
}

/** Undefined: an illegal move. */
export function withMove(round: DailyRound, cell: number): DailyRound | undefined {
  const next = ticTacToeRules.play(positionOf(round), cell);
  return next && { seed: round.seed, positions: round.positions.with(-1, next) };
}

/** A best move for the side whose turn it is. */
export function bestMove(round: DailyRound): number {
  const position = positionOf(round);
  return chooseMove(position, 'unbeatable', createRandom(round.seed + position.moves.length));
}

/** For each problem, whether it was solved; undefined while it is open. */
export function verdictsOf({ seed, positions }: DailyRound): (boolean | undefined)[] {
  return problemsOf(seed).map(({ goal }, index) => {
    const result = positions[index] && resultOf(positions[index]);
    return result && (result === 'X' || result === goal);
  });
}

export function solvedCount(round: DailyRound): number {
  return verdictsOf(round).filter(Boolean).length;
}

export function dailyChallenge(day: string): Challenge {
  const seed = seedOfDay(day);
  let round = startRound(seed);
  for (let next: DailyRound | undefined = round; next;) {
    round = next;
    next = resultOf(positionOf(round)) ? withNextProblem(round) : withMove(round, bestMove(round));
  }
  const marks = { bronze: 3, silver: 4, gold: 5 };
  return { day, seed, task: 'Five problems to solve', provenScore: solvedCount(round), marks };
}
