import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  type Board,
  type Prize,
  collected,
  dealBoard,
  resized,
  scoreOf,
  walk,
} from '@shared/games/prize-path/board';
import { histogramCsv, pathsCsv, usageCsv } from '@shared/games/prize-path/report';
import {
  analyse,
  cellUsage,
  maxTiesKept,
  objectives,
  searchInSlices,
  standingOf,
} from '@shared/games/prize-path/search';
import { createRandom } from '@shared/games/random';

const dealt = dealBoard(createRandom(7));

function everyPath(board: Board, path = ''): string[] {
  if (!walk(board, path)) return [];
  return path.length === board.steps
    ? [path]
    : ['U', 'D', 'L', 'R'].flatMap((move) => everyPath(board, path + move));
}

function naiveBest(board: Board, paths: string[], objective: string): string[] {
  const merit = (path: string) => {
    const [empty, ones, twos, threes] = collected(board, path);
    const criteria: Record<string, number[]> = {
      most: [scoreOf(board, path)],
      least: [99 - scoreOf(board, path)],
      priority3: [threes, twos, ones],
      priority2: [twos, threes, ones],
      priority1: [ones, threes, twos],
      leastEmpty: [99 - empty],
    };
    return criteria[objective]!.map((value) => String(value).padStart(2, '0')).join();
  };
  const top = paths.map(merit).sort().at(-1);
  return paths.filter((path) => merit(path) === top);
}

function expectAgreesWithNaiveSearch(board: Board) {
  const paths = everyPath(board);
  const analysis = analyse(board);
  expect(analysis.pathCount).toBe(paths.length);
  for (const objective of objectives) {
    const best = naiveBest(board, paths, objective);
    expect(analysis.best[objective]).toEqual({ paths: best.slice(0, maxTiesKept), ties: best.length });
  }
  const walks = paths.map((path) => ({ score: scoreOf(board, path), cells: walk(board, path)!.slice(1) }));
  for (const score of [undefined, ...analysis.histogram.keys()]) {
    const chosen = walks.filter((each) => score === undefined || each.score === score);
    if (score !== undefined) expect(analysis.histogram[score]).toBe(chosen.length);
    expect(cellUsage(analysis, score)).toEqual(
      board.prizes.map((_, cell) => chosen.filter(({ cells }) => cells.includes(cell)).length),
    );
  }
}

test('the standard board has 507,328 paths', () => {
  expect(analyse(dealt).pathCount).toBe(507_328);
});

test('far from any edge, the counts are those of self-avoiding walks', () => {
  const counts = [1, 2, 3, 4, 5, 6, 7].map(
    (steps) => analyse({ ...resized(dealt, 15, 15), steps }).pathCount,
  );
  expect(counts).toEqual([4, 12, 36, 100, 284, 780, 2172]);
});

test('every figure agrees with a naive search on boards of any shape', () => {
  const boards = fc
    .tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 5 }))
    .chain(([columns, rows]) =>
      fc.record({
        columns: fc.constant(columns),
        prizes: fc.array(fc.constantFrom<Prize>(0, 1, 2, 3), {
          minLength: columns * rows,
          maxLength: columns * rows,
        }),
        start: fc.nat(columns * rows - 1),
        steps: fc.integer({ min: 1, max: 7 }),
      }),
    );
  fc.assert(fc.property(boards, expectAgreesWithNaiveSearch), { seed: 1, numRuns: 80 });
});

test('a search made in several slices agrees too, and its progress rises to 1', () => {
  const board = { ...resized(dealt, 4, 4), steps: 14 };
  expectAgreesWithNaiveSearch(board);
  const fractions = [...searchInSlices(board)];
  expect(fractions.length).toBeGreaterThan(4);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
});

test('all ties are counted, though only the first are kept', () => {
  const { best } = analyse({ ...dealt, prizes: dealt.prizes.map(() => 0) });
  expect(best.most.ties).toBe(507_328);
  expect(best.most.paths).toHaveLength(maxTiesKept);
});

test('a search that would take too long is refused, but a long path on a small board is not', () => {
  expect(() => analyse({ ...resized(dealt, 15, 15), steps: 30 })).toThrow(/too much to search/);
  // The known number of paths through every cell of a 5×5 grid from a corner.
  expect(analyse({ ...resized(dealt, 5, 5), start: 0, steps: 24 }).pathCount).toBe(824);
});

const tiny: Board = { columns: 3, prizes: [1, 2, 3, 0, 1, 0], start: 1, steps: 1 };

test('a rank is one more than the number of better paths', () => {
  expect(standingOf(analyse(tiny), 3)).toEqual({ rank: 1, equal: 1, worse: 2 });
  expect(standingOf(analyse(tiny), 1)).toEqual({ rank: 2, equal: 2, worse: 0 });
});

test('the CSV tables hold every tie, score and cell', () => {
  const analysis = analyse(tiny);
  expect(histogramCsv(analysis)).toBe('\uFEFFPoints,Paths\r\n1,2\r\n2,0\r\n3,1\r\n');
  expect(pathsCsv(tiny, analysis)).toContain(
    '\r\nLeast valuable,1,2,D,1,0,1,0,0\r\nLeast valuable,2,2,L,1,0,1,0,0\r\n',
  );
  expect(usageCsv(tiny, analysis).split('\r\n').slice(1, 4)).toEqual([
    '1,1,1,1,1,0,0',
    '1,2,2,0,0,0,0',
    '1,3,3,1,0,0,1',
  ]);
});
