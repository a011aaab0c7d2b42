// A depth-first search of every complete path. It runs in slices, one for each way to make the first few
// moves, so that whoever drives it can show progress and stop it.
import { UserError } from '../../failure';
import { plural } from '../../text/format';
import { createRandom, pick } from '../random';
import { type Board, directions, limits, neighbour, neighbours, rowCount, scoreOf, walk } from './board';

/** A tally packs a path's numbers of prizes worth 1, 2 and 3 into one integer, as digits of this base. */
const base = 64;
const tallyOf = Int32Array.of(0, 1, base, base ** 2);

/** Each ranks a path by its numbers of prizes worth 1, 2 and 3; the highest rank is the best. */
const rankings = {
  most: (ones, twos, threes) => ones + 2 * twos + 3 * threes,
  least: (ones, twos, threes) => -(ones + 2 * twos + 3 * threes),
  priority3: (ones, twos, threes) => (threes * base + twos) * base + ones,
  priority2: (ones, twos, threes) => (twos * base + threes) * base + ones,
  priority1: (ones, twos, threes) => (ones * base + threes) * base + twos,
  leastEmpty: (ones, twos, threes) => ones + twos + threes,
} satisfies Record<string, (ones: number, twos: number, threes: number) => number>;

export type Objective = keyof typeof rankings;
export const objectives = Object.keys(rankings) as Objective[];
const rankers = Object.values(rankings);

export const objectiveNames: Readonly<Record<Objective, string>> = {
  most: 'Most valuable',
  least: 'Least valuable',
  priority3: 'Priority 3',
  priority2: 'Priority 2',
  priority1: 'Priority 1',
  leastEmpty: 'Fewest empty cells',
};

export const maxTiesKept = 1000;
/** The most partial paths that a search may be expected to try. */
const maxPartialPaths = 2e9;
/** Slices of this depth take a few milliseconds, until openings reach their own limit. */
const sliceSteps = 12;
const maxOpeningSteps = 8;

export interface Best {
  /** The first `maxTiesKept` of the equally good paths, in search order. */
  readonly paths: readonly string[];
  readonly ties: number;
}

export interface Analysis {
  readonly pathCount: number;
  readonly best: Readonly<Record<Objective, Best>>;
  /** The number of paths, by score. */
  readonly histogram: readonly number[];
  /** At `score * cells + cell`: how many paths of that score enter the cell. */
  readonly usage: Float64Array;
}

/** Knuth's estimate of the size of the search: random descents, each weighted by the choices it had. */
function estimatePartialPaths(board: Board): number {
  const descents = 300;
  const random = createRandom(1);
  let total = 0;
  for (let descent = 0; descent < descents; descent++) {
    const cells = [board.start];
    for (let weight = 1; cells.length <= board.steps;) {
      const free = neighbours(board, cells.at(-1)!).filter((cell) => !cells.includes(cell));
      if (free.length === 0) break;
      total += weight *= free.length;
      cells.push(pick(random, free));
    }
  }
  return total / descents;
}

/** Throws a UserError for a search that could not finish in about a minute. */
function checkSearchable(board: Board): void {
  if (board.steps > limits.steps)
    throw new UserError('too-large', `A path can have at most ${limits.steps} moves.`);
  // Even an endless board has under 4 × 3ⁿ⁻¹ paths of n moves.
  if (2 * 3 ** board.steps > maxPartialPaths && estimatePartialPaths(board) > maxPartialPaths) {
    throw new UserError(
      'too-large',
      `${plural(board.steps, 'move')} on ${rowCount(board)} rows and ${board.columns} columns is too much to search: the limit is 2 billion partial paths. Use fewer moves or a smaller board.`,
    );
  }
}

class Search {
  private readonly exits: Int16Array;
  private readonly prizes: Uint8Array;
  private readonly visited: Uint8Array;
  private readonly trail: Int16Array;
  private readonly moves: Uint8Array;
  private readonly histogram: Float64Array;
  private readonly usage: Float64Array;
  /** By tally: set once it trails in every objective. Leaders only improve, so that is final. */
  private readonly isBeaten = new Uint8Array(base ** 3);
  private readonly leaders = objectives.map(() => ({ rank: -Infinity, ties: 0, paths: [] as string[] }));

  constructor(private readonly board: Board) {
    const cells = board.prizes.length;
    // An exit over the edge leads to one extra cell, which always counts as visited.
    this.exits = Int16Array.from(
      board.prizes.flatMap((_, cell) =>
        directions.map((direction) => neighbour(board, cell, direction) ?? cells),
      ),
    );
    this.prizes = Uint8Array.from(board.prizes);
    this.visited = new Uint8Array(cells + 1).fill(1, cells);
    this.trail = new Int16Array(board.steps);
    this.moves = new Uint8Array(board.steps);
    this.histogram = new Float64Array(3 * board.steps + 1);
    this.usage = new Float64Array(this.histogram.length * cells);
  }

  /** Adds every complete path that begins with `opening`, which must be a legal path. */
  explore(opening: string): void {
    const cells = walk(this.board, opening)!;
    let tally = 0;
    cells.slice(1).forEach((cell, step) => {
      this.trail[step] = cell;
      this.moves[step] = directions.findIndex((direction) => direction === opening[step]);
      tally += tallyOf[this.prizes[cell]!]!;
    });
    for (const cell of cells) this.visited[cell] = 1;
    const score = scoreOf(this.board, opening);
    if (opening.length === this.trail.length) this.record(score, tally);
    else this.descend(cells.at(-1)!, opening.length, score, tally);
    for (const cell of cells) this.visited[cell] = 0;
  }

  result(): Analysis {
    const best = this.leaders.map(({ paths, ties }, index) => [objectives[index], { paths, ties }]);
    return {
      pathCount: this.histogram.reduce((sum, count) => sum + count, 0),
      best: Object.fromEntries(best) as Analysis['best'],
      histogram: [...this.histogram],
      usage: this.usage,
    };
  }

  private descend(from: number, step: number, score: number, tally: number): void {
    const { exits, visited, trail } = this;
    for (let move = 0; move < 4; move++) {
      const cell = exits[from * 4 + move]!;
      if (visited[cell]) continue;
      const prize = this.prizes[cell]!;
      trail[step] = cell;
      this.moves[step] = move;
      if (step + 1 === trail.length) {
        this.record(score + prize, tally + tallyOf[prize]!);
      } else {
        visited[cell] = 1;
        this.descend(cell, step + 1, score + prize, tally + tallyOf[prize]!);
        visited[cell] = 0;
      }
    }
  }

  private record(score: number, tally: number): void {
    const { trail, usage } = this;
    const offset = score * this.prizes.length;
    this.histogram[score]!++;
    for (let step = 0; step < trail.length; step++) usage[offset + trail[step]!]!++;
    if (!this.isBeaten[tally]) this.compete(tally);
  }

  private compete(tally: number): void {
    const ones = tally % base;
    const twos = Math.floor(tally / base) % base;
    const threes = Math.floor(tally / base ** 2);
    let path: string | undefined;
    this.isBeaten[tally] = 1;
    for (let index = 0; index < rankers.length; index++) {
      const leader = this.leaders[index]!;
      const rank = rankers[index]!(ones, twos, threes);
      if (rank < leader.rank) continue;
      this.isBeaten[tally] = 0;
      if (rank > leader.rank) Object.assign(leader, { rank, ties: 0, paths: [] });
      if (++leader.ties <= maxTiesKept)
        leader.paths.push((path ??= this.moves.reduce((text, move) => text + directions[move], '')));
    }
  }
}

/** The legal paths of `length` moves that begin with `path`, in search order. */
function* openings(board: Board, path: string, length: number): Generator<string> {
  if (!walk(board, path)) return;
  if (path.length >= length) yield path;
  else for (const direction of directions) yield* openings(board, path + direction, length);
}

/** Yields the fraction done after each slice. Only paths that begin with `opening` count. */
export function* searchInSlices(board: Board, opening = ''): Generator<number, Analysis> {
  checkSearchable(board);
  const search = new Search(board);
  const slices = [...openings(board, opening, Math.min(board.steps - sliceSteps, maxOpeningSteps))];
  for (const [index, slice] of slices.entries()) {
    search.explore(slice);
    yield (index + 1) / slices.length;
  }
  return search.result();
}

export function analyse(board: Board, opening = ''): Analysis {
  const slices = searchInSlices(board, opening);
  for (;;) {
    const next = slices.next();
    if (next.done) return next.value;
  }
}

/** For each cell, how many paths enter it: all paths, or those of one score. */
export function cellUsage({ histogram, usage }: Analysis, score?: number): number[] {
  const cells = usage.length / histogram.length;
  const scores = score === undefined ? [...histogram.keys()] : [score];
  return Array.from({ length: cells }, (_, cell) =>
    scores.reduce((sum, each) => sum + (usage[each * cells + cell] ?? 0), 0),
  );
}

/** The scores from the lowest that any path has to the highest, each with its number of paths. */
export function scoreRange({ histogram }: Analysis): [score: number, paths: number][] {
  const first = histogram.findIndex((count) => count > 0);
  return first < 0
    ? []
    : [...histogram.entries()].slice(first, histogram.findLastIndex((count) => count > 0) + 1);
}

/** Where a score stands among all paths. Equal scores share a rank. */
export function standingOf({ histogram, pathCount }: Analysis, score: number) {
  const better = histogram.slice(score + 1).reduce((sum, count) => sum + count, 0);
  const equal = histogram[score] ?? 0;
  return { rank: better + 1, equal, worse: pathCount - better - equal };
}
