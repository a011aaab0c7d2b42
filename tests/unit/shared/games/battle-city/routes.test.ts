import { expect, test } from 'vitest';
import { clearanceAt, measureClearance, searchRoutes } from '@shared/games/battle-city/clearance';
import { routesTo, tracePath } from '@shared/games/battle-city/routes';
import { difficulties, type Difficulty } from '@shared/games/battle-city/state';
import { cheapestPlan } from '@shared/games/battle-city/strategies/goals';
import { demoCommand } from '@shared/games/battle-city/strategies/guard';
import { fire } from '@shared/games/battle-city/shells';
import { tileOf } from '@shared/games/battle-city/tanks';
import { distanceAt } from '@shared/games/grid/distance-field';
import { createRandom, nextFraction } from '@shared/games/random';
import { arena, dummy, enemy, playerTank, never, playerOf, run, runUntil, shoot } from './arena';

const [width, height] = [17, 14];
const cells = Array.from({ length: width * height }, (_, index) => ({
  x: index % width,
  y: Math.floor(index / width),
}));

/** Knows nothing of clearance or queues: tests the whole footprint, and relaxes until nothing improves. */
function bruteForce(blocked: boolean[], size: number, pickGoal: number) {
  const fits = cells.map(
    ({ x, y }) =>
      x + size <= width &&
      y + size <= height &&
      !cells.some(
        (cell, index) =>
          blocked[index] && cell.x >= x && cell.x < x + size && cell.y >= y && cell.y < y + size,
      ),
  );
  const places = cells.filter((_, index) => fits[index]);
  const goal = places[Math.floor(pickGoal * places.length)];
  let lengths = cells.map((cell) => (cell === goal ? 0 : Infinity));
  for (let isSettled = false; !isSettled;) {
    const at = (x: number, y: number) =>
      x < 0 || x >= width ? Infinity : (lengths[y * width + x] ?? Infinity);
    const next = cells.map(({ x, y }, index) =>
      fits[index]
        ? Math.min(at(x, y), 1 + Math.min(at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)))
        : Infinity,
    );
    isSettled = next.every((length, index) => length === lengths[index]);
    lengths = next;
  }
  return { goals: goal ? [goal] : [], lengths };
}

test.each([1, 2, 3])(
  'route lengths for a unit of %i tiles equal a brute-force search on 100 maps',
  (size) => {
    let routeCount = 0;
    for (let seed = 0; seed < 100; seed++) {
      const random = createRandom(seed);
      const density = (0.5 * nextFraction(random)) / size ** 1.5;
      const blocked = cells.map(() => nextFraction(random) < density);
      const { goals, lengths } = bruteForce(blocked, size, nextFraction(random));
      const field = searchRoutes(
        measureClearance({ width, height }, (x, y) => blocked[y * width + x] === true),
        goals,
        size,
      );
      expect(cells.map((cell) => distanceAt(field, cell))).toEqual(lengths);
      routeCount += lengths.filter(Number.isFinite).length;
    }
    expect(routeCount).toBeGreaterThan(5000);
  },
);

test('clearance is the largest free square to the bottom right', () => {
  const map = measureClearance({ width: 4, height: 3 }, (x, y) => x === 3 && y === 1);
  expect([0, 1, 2].map((y) => [0, 1, 2, 3].map((x) => clearanceAt(map, x, y)).join(''))).toEqual([
    '3211',
    '2210',
    '1111',
  ]);
});

test('a route passes by a gap narrower than a tank', () => {
  const { terrain } = arena(['', '[@@@@.@@@@@@@']);
  const path = tracePath(routesTo(terrain, [{ x: 0, y: 4 }]).open, { x: 0, y: 0 }, 'down');
  expect(path).toHaveLength(25);
  expect(path).toContainEqual({ x: 10, y: 2 });
});

test('clearance follows a wall as it breaks', () => {
  const state = arena(['', '^@@@@@@@@@@@@']);
  playerTank(state, 0, 32);
  const length = () => distanceAt(routesTo(state.terrain, [{ x: 0, y: 0 }]).open, { x: 0, y: 4 });
  shoot(state);
  expect(length()).toBe(Infinity);
  shoot(state);
  expect(length()).toBe(4);
});

test.each(difficulties)('on %s the nearer goal wins, tick by tick', (difficulty) => {
  const state = arena([], { difficulty });
  const tank = enemy(state, 96, 64);
  const player = playerTank(state, 0, 192);
  run(state, 1);
  expect(tank.goal).toBe('lighthouse');
  player.y = 48;
  run(state, 1);
  expect(tank.goal).toBe('player');
  player.y = 192;
  run(state, 1);
  expect(tank.goal).toBe('lighthouse');
});

test('near means near by road', () => {
  const state = arena(['', '..@', '..@', '..@', '..@', '..@', '..@', '@@@']);
  playerTank(state, 16, 64);
  expect(cheapestPlan(state, enemy(state, 48, 96))?.goal).toBe('lighthouse');
});

test.each(difficulties)('on %s an enemy shoots through coral that closes every route', (difficulty) => {
  const state = arena(['', '', '@@@#@@@@@@@@@'], { difficulty });
  const tank = enemy(state, 96, 0);
  runUntil(state, () => tank.y >= 48);
  expect(tank.x).toBe(48);
});

test('only hard takes a short cut through coral when there is a way round', () => {
  const crossing = (difficulty: Difficulty) => {
    const state = arena(['', '', '.############'], { difficulty });
    const tank = enemy(state, 96, 0);
    const plan = cheapestPlan(state, tank);
    return plan && tracePath(plan.field, tileOf(tank), 'down').find(({ y }) => y === 4)?.x;
  };
  expect(difficulties.map(crossing)).toEqual([0, 0, 12]);
});

test('easy strays from its route more than normal, and hard never does', () => {
  const strayTicks = difficulties.map((difficulty) => {
    let ticks = 0;
    for (let seed = 0; seed < 20; seed++) {
      const state = arena([], { difficulty }, seed);
      const tank = enemy(state, 0, 0);
      runUntil(state, () => {
        if (tank.roamTicks > 0) ticks++;
        return state.phaseTicks === 300;
      });
    }
    return ticks;
  });
  expect(strayTicks).toEqual([...new Set(strayTicks)].sort((a, b) => b - a));
  expect(strayTicks[2]).toBe(0);
});

test('only hard turns round to shoot down a shell from behind', () => {
  const parries = difficulties.map((difficulty) => {
    const state = arena(['@.@', '@.@', '@.@', '@.@', '@.@', '@.@', '@.@', '@.@'], { difficulty });
    enemy(state, 16, 64);
    fire(state, playerTank(state, 16, 0, { facing: 'down', entryTicks: never }), []);
    return run(state, 60).some((event) => event.type === 'impact' && event.on === 'shell');
  });
  expect(parries).toEqual([false, false, true]);
});

test('the ally fights by itself', () => {
  const state = arena([], { crew: 'ally' });
  playerTank(state, 128, 192, { seat: 1, strategy: 'guard' });
  dummy(state, 16, 32);
  runUntil(state, () => state.tanks.length === 1);
  expect(playerOf(state, 1).kills.nipper).toBe(1);
});

test('the computer’s keeper holds fire where a miss would hit the lighthouse', () => {
  const firesAt = (x: number) => {
    const state = arena();
    playerTank(state, x, 32);
    dummy(state, x, 96);
    return demoCommand(state).fire;
  };
  expect([firesAt(32), firesAt(96)]).toEqual([true, false]);
});

test.each([
  [8, null],
  [120, 'left'],
])('with a player at x = %i, the ally’s way to a pickup is %s', (x, direction) => {
  const state = arena([], { crew: 'ally' });
  state.pickup = { kind: 'pearl', x: 24, y: 72 };
  playerTank(state, x, 40);
  playerTank(state, 88, 72, { seat: 1, strategy: 'guard' });
  expect(demoCommand(state, 1).direction).toBe(direction);
});
