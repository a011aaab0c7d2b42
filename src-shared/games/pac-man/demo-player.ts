// Plays by a race on the map. It works out how soon any ghost could be on each tile, whichever way the ghosts
// turn, and explores only the tiles that Pac-Man reaches first. Of the ways that leave room to run, it takes the
// one with the best prize; if none does, the one that leaves the most.
import { opposites, type Direction, type Point } from '../grid/direction';
import { Button, noInput, type DemoPlayer } from '../rules';
import { centreOf, columns, doorstep, fruitSpot, neighbour, rows, samePoint } from './geometry';
import { screenWidth, tileIndex, tileOf, tilePixels } from './geometry';
import type { Maze } from './maze';
import { nextCentreTile } from './route';
import { boardOf, ghostsOf, hasFood, mazeIn, type Ghost, type State } from './state';

// Times and distances are both in pixels, since everyone moves about one a tick.
const marginPixels = 12;
const enoughRoomTiles = 13;
/** Dots slow Pac-Man, so he takes a little longer over a tile than a ghost does. */
const pixelsPerStep = 9;
const safeFrightTicks = 50;

interface Step {
  readonly tile: Point;
  readonly heading: Direction;
  readonly tiles: number;
}

/** Breadth first and never turning back. `visit` says whether to go on from a tile. */
function explore(maze: Maze, start: Step, visit: (step: Step) => boolean): void {
  const seen = new Set([tileIndex(start.tile)]);
  const queue = [start];
  for (const step of queue) {
    if (!visit(step)) continue;
    for (const heading of maze.exits(step.tile)) {
      const tile = neighbour(step.tile, heading);
      if (heading === opposites[step.heading] || seen.has(tileIndex(tile))) continue;
      seen.add(tileIndex(tile));
      queue.push({ tile, heading, tiles: step.tiles + 1 });
    }
  }
}

function pixelsBetween(one: Point, other: Point): number {
  const across = Math.abs(one.x - other.x);
  return Math.min(across, screenWidth - across) + Math.abs(one.y - other.y);
}

const isPrey = ({ round }: State, ghost: Ghost) =>
  ghost.isFrightened && round.frightTicksLeft > safeFrightTicks;

function ghostArrivals(state: State): Float64Array {
  const arrivals = new Float64Array(columns * rows).fill(Infinity);
  const mark = (tile: Point, pixels: number) => {
    const isSooner = pixels < (arrivals[tileIndex(tile)] ?? 0);
    if (isSooner) arrivals[tileIndex(tile)] = pixels;
  };
  const spread = (tile: Point, heading: Direction, headStart: number) =>
    explore(mazeIn(state), { tile, heading, tiles: 0 }, (step) => {
      mark(step.tile, headStart + step.tiles * tilePixels);
      return step.tiles < 2 * enoughRoomTiles;
    });
  for (const ghost of ghostsOf(state)) {
    if (isPrey(state, ghost)) continue;
    if (ghost.activity === 'leaving')
      spread(tileOf(doorstep), 'up', 2 * pixelsBetween(ghost, doorstep) - tilePixels);
    if (ghost.activity !== 'roaming') continue;
    const tile = nextCentreTile(ghost);
    const pixels = pixelsBetween(ghost, centreOf(tile));
    mark(tileOf(ghost), 0);
    spread(tile, ghost.mustReverse ? opposites[ghost.direction] : ghost.direction, pixels);
  }
  return arrivals;
}

/** How many tiles' walk a prize on this tile is worth; undefined if there is none. */
function worthAt(state: State, tile: Point, prey: readonly Point[]): number | undefined {
  if (prey.some((place) => samePoint(place, tile))) return Math.min(20, state.round.frightTicksLeft / 14);
  if (state.round.fruitTicksLeft > 0 && samePoint(tile, tileOf(fruitSpot))) return 12;
  return hasFood(boardOf(state), tile) ? 0 : undefined;
}

function assess(state: State, direction: Direction, arrivals: Float64Array) {
  const maze = mazeIn(state);
  const { pacMan } = state.round;
  const start: Step = { tile: neighbour(tileOf(pacMan), direction), heading: direction, tiles: 0 };
  const headStart = pixelsBetween(pacMan, centreOf(start.tile));
  const prey = ghostsOf(state)
    .filter((ghost) => isPrey(state, ghost))
    .map(tileOf);
  const isSafe = ({ tile, tiles }: Step) =>
    tiles > enoughRoomTiles ||
    headStart + tiles * pixelsPerStep + marginPixels < (arrivals[tileIndex(tile)] ?? 0);
  let room = 0;
  let cost = columns * rows;
  explore(maze, start, (step) => {
    if (!isSafe(step)) return false;
    const isRefuge = maze.isEnergizer(step.tile) && hasFood(boardOf(state), step.tile);
    room = Math.max(room, isRefuge ? enoughRoomTiles : Math.min(step.tiles + 1, enoughRoomTiles));
    cost = Math.min(cost, step.tiles - (worthAt(state, step.tile, prey) ?? -Infinity));
    return true;
  });
  // A slight liking for going on keeps it from dithering between two equal prizes.
  return { direction, room, cost: cost + (direction === opposites[pacMan.direction] ? 2.5 : 0) };
}

function chooseDirection(state: State): Direction {
  const arrivals = ghostArrivals(state);
  return mazeIn(state)
    .exits(tileOf(state.round.pacMan))
    .map((direction) => assess(state, direction, arrivals))
    .reduce((best, way) => ((way.room - best.room || best.cost - way.cost) > 0 ? way : best)).direction;
}

export function createDemoPlayer(): DemoPlayer<State> {
  let decidedAt: Point | undefined;
  let input = noInput;
  return (state) => {
    if (state.phase !== 'playing') return noInput;
    const tile = tileOf(state.round.pacMan);
    if (!decidedAt || !samePoint(tile, decidedAt) || state.phaseTicks % 6 === 0) {
      decidedAt = tile;
      input = { pads: [Button[chooseDirection(state)], 0] };
    }
    return input;
  };
}
