import { expect, test } from 'vitest';
import { generatePlan } from '@shared/games/pac-man/generator';
import { buildMaze } from '@shared/games/pac-man/maze';
import { mazeProblem } from '@shared/games/pac-man/maze-rules';
import { mazeNames, plans } from '@shared/games/pac-man/plans';
import { boardOf, ghostsOf } from '@shared/games/pac-man/state';
import { createRandom } from '@shared/games/random';
import { clearLevel, hidePacMan, playing, playOn, run, tick } from './staging';

/** The rules again, worked out from the finished maze without the generator's own checker. */
function measure(plan: string) {
  const maze = buildMaze(plan);
  const open = new Set(maze.corridors.map(({ x, y }) => y * 28 + x));
  const next = (cell: number) => {
    const rowStart = cell - (cell % 28);
    const sides = [rowStart + ((cell + 1) % 28), rowStart + ((cell + 27) % 28)];
    return [cell - 28, cell + 28, ...sides].filter((one) => open.has(one));
  };
  const reached = new Set([26 * 28 + 13]);
  for (const cell of reached) for (const one of next(cell)) reached.add(one);
  const dots = new Set(maze.dots.map(({ x, y }) => y * 28 + x));
  const isSymmetric = (cells: Set<number>) =>
    [...cells].every((cell) => cells.has(cell + 27 - 2 * (cell % 28)));
  return {
    isSymmetric: isSymmetric(open) && isSymmetric(dots),
    unreached: open.size - reached.size,
    deadEnds: [...open].filter((cell) => next(cell).length < 2).length,
    dots: [...dots].filter((cell) => reached.has(cell)).length,
    energizers: maze.energizers.length,
    hasTunnel: [...open].some((cell) => cell % 28 === 0),
    reachesDoor: reached.has(14 * 28 + 13),
  };
}

const sound = {
  isSymmetric: true,
  unreached: 0,
  deadEnds: 0,
  dots: 240,
  energizers: 4,
  hasTunnel: true,
  reachesDoor: true,
};

test.each(mazeNames)('%s meets the maze rules', (name) => {
  expect(mazeProblem(plans[name])).toBeUndefined();
  expect(measure(plans[name])).toEqual(sound);
});

test.each(mazeNames)('in %s, scattering ghosts settle in their own corners', (mazes) => {
  const state = hidePacMan(playing(3, { mazes }));
  state.round.waveTicks = -2000;
  run(state, 1200);
  const quarters = ghostsOf(state).map(() => new Set<string>());
  for (let count = 0; count < 600; count++, tick(state))
    ghostsOf(state).forEach(({ x, y }, index) =>
      quarters[index]?.add(`${y < 140 ? 'top' : 'bottom'} ${x < 112 ? 'left' : 'right'}`),
    );
  expect(quarters.map((seen) => [...seen].join())).toEqual([
    'top right',
    'top left',
    'bottom right',
    'bottom left',
  ]);
});

test('1,000 generated mazes meet the maze rules, and differ', () => {
  const generated = Array.from({ length: 1000 }, (_, seed) => generatePlan(createRandom(seed)));
  for (const plan of generated) expect(measure(plan), plan).toEqual(sound);
  expect(new Set(generated).size).toBeGreaterThan(990);
});

function altered(mark: string, ...tiles: [x: number, y: number][]) {
  const lines = plans.harbour.split('\n').map((line) => line.split(''));
  for (const [x, y] of tiles) lines[y - 3]?.splice(x, 1, mark);
  return lines.map((line) => line.join('')).join('\n');
}

// prettier-ignore
const sealedPassage: [number, number][] = [[9, 27], [9, 28], [9, 29], [10, 29], [11, 29], [12, 29], [12, 30], [12, 31]];

test.each([
  ['31 lines', plans.harbour.slice(15)],
  ['gap in the outer wall at column 2, row 3', altered('.', [2, 3])],
  ['through the ghost house', altered('.', [11, 17])],
  ['against the ghost house', altered('#', [9, 15])],
  ['wall at the start', altered('#', [13, 26])],
  ['dead end', altered('#', [1, 8])],
  ['cut off', altered('#', [3, 27], [3, 28], ...sealedPassage)],
  ['two tiles wide', altered('.', [2, 5])],
  ['too thin', altered('.', [3, 30], [3, 31])],
  ['no tunnel', plans.harbour.replace('..........####', '######....####')],
  ['4 energizers', altered('.', [1, 6])],
])('the checker reports "%s"', (problem, plan) => {
  expect(mazeProblem(plan)).toContain(problem);
});

function firstPlans(settings: Parameters<typeof playing>[1]) {
  const state = playing(1, settings);
  return Array.from({ length: 5 }, () => {
    const { plan } = boardOf(state);
    clearLevel(state);
    playOn(state);
    return plan;
  });
}

test('the tour takes the four mazes in turn, and a chosen maze stays', () => {
  const { harbour, lantern, orchard, citadel } = plans;
  expect(firstPlans({ mazes: 'tour' })).toEqual([harbour, lantern, orchard, citadel, harbour]);
  expect(new Set(firstPlans({ mazes: 'orchard' }))).toEqual(new Set([orchard]));
});

test('endless mazes are new on each level and follow from the seed', () => {
  const first = firstPlans({ mode: 'generated', seed: 7 });
  expect(firstPlans({ mode: 'generated', seed: 7 })).toEqual(first);
  expect(new Set([...first, ...firstPlans({ mode: 'generated', seed: 8 })]).size).toBe(10);
});
