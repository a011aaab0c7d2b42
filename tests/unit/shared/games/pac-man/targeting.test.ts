import { describe, expect, test } from 'vitest';
import { moved, opposites, type Direction, type Point } from '@shared/games/grid/direction';
import { samePoint, tileOf } from '@shared/games/pac-man/geometry';
import { routeOf } from '@shared/games/pac-man/route';
import { ghostNames, mazeIn, type GhostName, type State } from '@shared/games/pac-man/state';
import { createRandom, pick } from '@shared/games/random';
import { eat, hidePacMan, leaveFood, loseLife, playing, putGhost, putPacMan } from './staging';
import { shutGhostsIn, tick, ticksUntil } from './staging';

const ways: Direction[] = ['up', 'left', 'down', 'right'];

function chasing(level = 1) {
  const state = shutGhostsIn(playing(level));
  state.round.wave = 1;
  return state;
}

/** Walks the ghost up to a junction, and says which way it leaves. */
function exitTaken(state: State, name: GhostName, junction: Point, heading: Direction, eachTick = () => {}) {
  const ghost = putGhost(state, name, moved(junction, heading, -1), heading);
  Object.assign(ghost, moved(ghost, heading, -1));
  let hasArrived = false;
  ticksUntil(state, () => {
    eachTick();
    state.phase = 'playing';
    state.round.pacMan.haltTicks = 1;
    const isThere = samePoint(tileOf(ghost), junction);
    hasArrived ||= isThere;
    return hasArrived && !isThere;
  });
  return ghost.direction;
}

interface Scene {
  prey: Point;
  facing: Direction;
  blinky: Point;
  /** Where the ghost is as it decides: one tile short of the junction. */
  own: Point;
}

const ahead = ({ prey, facing }: Scene, tiles: number) =>
  ({
    up: { x: prey.x - tiles, y: prey.y - tiles },
    down: { x: prey.x, y: prey.y + tiles },
    left: { x: prey.x - tiles, y: prey.y },
    right: { x: prey.x + tiles, y: prey.y },
  })[facing];

const corners = {
  blinky: { x: 25, y: 0 },
  pinky: { x: 2, y: 0 },
  inky: { x: 27, y: 34 },
  clyde: { x: 0, y: 34 },
};
const chaseTargets: Record<GhostName, (scene: Scene) => Point> = {
  blinky: ({ prey }) => prey,
  pinky: (scene) => ahead(scene, 4),
  inky: (scene) => ({ x: 2 * ahead(scene, 2).x - scene.blinky.x, y: 2 * ahead(scene, 2).y - scene.blinky.y }),
  clyde: ({ prey, own }) => (Math.hypot(prey.x - own.x, prey.y - own.y) >= 8 ? prey : corners.clyde),
};

describe.each(['chase', 'scatter'])('in %s', (mode) => {
  test.each(ghostNames)('%s takes the exit nearest to the target in 400 random scenes', (name) => {
    const random = createRandom(3);
    const start = chasing();
    const maze = mazeIn(start);
    const isBanned = ({ x, y }: Point) => [12, 15].includes(x) && [14, 26].includes(y);
    const junctions = maze.corridors.filter((tile) => maze.exits(tile).length > 2 && !isBanned(tile));
    const places = maze.corridors.filter((tile) => !maze.isEnergizer(tile));
    for (let round = 0; round < 400; round++) {
      const state = structuredClone(start);
      state.round.wave = mode === 'chase' ? 1 : 0;
      const junction = pick(random, junctions);
      const heading = opposites[pick(random, maze.exits(junction))];
      const [prey, blinky] = [pick(random, places), pick(random, places)];
      const scene = { prey, blinky, facing: pick(random, ways), own: moved(junction, heading, -1) };
      const target = mode === 'chase' ? chaseTargets[name](scene) : corners[name];
      const distance = (way: Direction) =>
        (moved(junction, way).x - target.x) ** 2 + (moved(junction, way).y - target.y) ** 2;
      const [nearest] = ways
        .filter((way) => way !== opposites[heading] && maze.isOpen(moved(junction, way)))
        .sort((one, other) => distance(one) - distance(other));
      putPacMan(state, prey, scene.facing);
      const holdBlinky = () => void (name === 'inky' && putGhost(state, 'blinky', blinky, 'left'));
      expect(exitTaken(state, name, junction, heading, holdBlinky), JSON.stringify(scene)).toBe(nearest);
    }
  });
});

test.each<[Direction, string, Direction, Point]>([
  ['up', 'left', 'left', { x: 9, y: 8 }],
  ['up', 'down', 'right', { x: 3, y: 11 }],
  ['left', 'down', 'down', { x: 9, y: 14 }],
  ['left', 'right', 'down', { x: 12, y: 4 }],
  ['down', 'right', 'down', { x: 15, y: 14 }],
])('%s wins a tie with %s', (winner, _loser, heading, prey) => {
  const state = chasing();
  putPacMan(state, prey, 'left');
  expect(exitTaken(state, 'blinky', { x: 12, y: 11 }, heading)).toBe(winner);
});

test('a turn is decided one tile early, and kept though the target then moves', () => {
  const state = chasing();
  putPacMan(state, { x: 12, y: 4 }, 'left');
  const { blinky } = state.round.ghosts;
  const moveAway = () => void (blinky.x > 11 * 8 + 5 && putPacMan(state, { x: 12, y: 32 }, 'left'));
  expect(exitTaken(state, 'blinky', { x: 12, y: 11 }, 'right', moveAway)).toBe('up');
});

test.each([
  { x: 12, y: 14 },
  { x: 15, y: 14 },
  { x: 12, y: 26 },
  { x: 15, y: 26 },
])('at %o only a frightened ghost turns up', (junction) => {
  const hunted = chasing();
  putPacMan(hunted, { x: junction.x, y: 4 }, 'left');
  expect(exitTaken(hunted, 'blinky', junction, 'left')).toBe('left');

  const exits = Array.from({ length: 30 }, (_, seed) => {
    const state = shutGhostsIn(playing(1, { seed }));
    eat(state, 'energizers');
    return exitTaken(state, 'blinky', junction, 'left');
  });
  expect(new Set(exits)).toEqual(new Set(['up', 'left']));
});

test('a frightened ghost that draws a barred way tries the next one clockwise', () => {
  const state = shutGhostsIn(playing());
  eat(state, 'energizers');
  const counts = { up: 0, left: 0, down: 0, right: 0 };
  for (let round = 0; round < 1000; round++) {
    state.round.frightTicksLeft = 100;
    counts[exitTaken(state, 'blinky', { x: 12, y: 11 }, 'right')]++;
  }
  // Left is the way back, and clockwise from left is up.
  expect(counts.left).toBe(0);
  expect(counts.up / 1000).toBeCloseTo(0.5, 1);
  expect(counts.down / 1000).toBeCloseTo(0.25, 1);
});

test('Elroy hunts during scatter; after a lost life, not until Clyde is leaving', () => {
  const state = playing();
  const exit = () => {
    state.round.wave = 0;
    putPacMan(state, { x: 12, y: 32 }, 'left');
    return exitTaken(state, 'blinky', { x: 12, y: 11 }, 'right');
  };
  leaveFood(state, 21);
  expect(exit()).toBe('right');
  leaveFood(state, 20);
  expect(exit()).toBe('down');
  loseLife(state);
  expect(exit()).toBe('right');
  ticksUntil(hidePacMan(state), () => state.round.ghosts.clyde.activity === 'leaving');
  expect(exit()).toBe('down');
});

test.each(ghostNames)('the route shown for %s is the one then taken', (name) => {
  const state = hidePacMan(playing(3));
  const ghost = state.round.ghosts[name];
  ticksUntil(state, () => ghost.activity === 'roaming');
  tick(state);
  state.round.waveTicks = 0;
  const route = routeOf(state, ghost).slice(0, 26);
  const walked: Point[] = [];
  ticksUntil(state, () => {
    const tile = tileOf(ghost);
    if (!samePoint(tile, walked.at(-1) ?? { x: -1, y: -1 })) walked.push(tile);
    return walked.length > 26;
  });
  expect(route).toHaveLength(26);
  expect([walked.slice(0, 26), walked.slice(1)]).toContainEqual(route);
});
