// Where each ghost wants to go, and which way it turns to get there.
import { moved, opposites, type Direction, type Point } from '../grid/direction';
import { downhill } from '../grid/distance-field';
import { nextInteger, type Random } from '../random';
import { doorstep, neighbour, tileOf } from './geometry';
import { elroyFoodLeft } from './levels';
import type { Maze } from './maze';
import { boardOf, isEyes, type Ghost, type GhostName, type PacMan, type State } from './state';

const corners: Readonly<Record<GhostName, Point>> = {
  blinky: { x: 25, y: 0 },
  pinky: { x: 2, y: 0 },
  inky: { x: 27, y: 34 },
  clyde: { x: 0, y: 34 },
};

/** Nearer to Pac-Man than this, Clyde heads for his corner. */
export const clydeShyTiles = 8;

const clockwise: readonly Direction[] = ['up', 'right', 'down', 'left'];

const squaredDistance = (one: Point, other: Point) => (one.x - other.x) ** 2 + (one.y - other.y) ** 2;

/** Facing up also counts leftwards: an overflow in the arcade machine that players have come to rely on. */
function tileAhead(pacMan: PacMan, tiles: number): Point {
  const tile = moved(tileOf(pacMan), pacMan.direction, tiles);
  return pacMan.direction === 'up' ? moved(tile, 'left', tiles) : tile;
}

export function isScattering({ round }: State): boolean {
  return round.wave % 2 === 0;
}

/** Blinky's stage as "Cruise Elroy": 0, 1 or 2. */
export function elroyStage(state: State): number {
  const { level, foodLeft } = boardOf(state);
  const threshold = elroyFoodLeft(level);
  if (state.round.isElroySuspended || foodLeft > threshold) return 0;
  return foodLeft > threshold / 2 ? 1 : 2;
}

export function targetOf(state: State, ghost: Ghost): Point {
  if (isEyes(ghost)) return moved(tileOf(doorstep), 'left');
  const { pacMan, ghosts } = state.round;
  const prey = tileOf(pacMan);
  if (ghost.name === 'blinky' && elroyStage(state) > 0) return prey;
  if (isScattering(state)) return corners[ghost.name];
  switch (ghost.name) {
    case 'blinky':
      return prey;
    case 'pinky':
      return tileAhead(pacMan, 4);
    case 'inky': {
      const pivot = tileAhead(pacMan, 2);
      const blinky = tileOf(ghosts.blinky);
      return { x: 2 * pivot.x - blinky.x, y: 2 * pivot.y - blinky.y };
    }
    case 'clyde':
      return squaredDistance(tileOf(ghost), prey) >= clydeShyTiles ** 2 ? prey : corners.clyde;
  }
}

/** Above the house and above the start, a hunting ghost does not turn up unless the corridor does. */
function forbidsUp({ x, y }: Point): boolean {
  return (x === 12 || x === 15) && (y === 14 || y === 26);
}

/** The exit, other than back, whose next tile is nearest to the target as the crow flies. */
export function huntingTurn(maze: Maze, tile: Point, heading: Direction, target: Point): Direction {
  const onward = maze.exits(tile).filter((exit) => exit !== opposites[heading]);
  const allowed = onward.length > 1 && forbidsUp(tile) ? onward.filter((exit) => exit !== 'up') : onward;
  const distance = (exit: Direction) => squaredDistance(moved(tile, exit), target);
  // Exits come in the order that settles ties.
  return allowed.reduce((best, exit) => (distance(exit) < distance(best) ? exit : best));
}

export function frightenedTurn(maze: Maze, tile: Point, heading: Direction, random: Random): Direction {
  const first = nextInteger(random, clockwise.length);
  const tries = [...clockwise.slice(first), ...clockwise.slice(0, first)];
  return tries.find((exit) => exit !== opposites[heading] && maze.isOpen(neighbour(tile, exit))) ?? heading;
}

/**
 * Eyes take a shortest path. Steering as the crow flies happens to lead home in the arcade's maze, but circles
 * for ever in others.
 */
export function homewardTurn(maze: Maze, tile: Point): Direction {
  return downhill(maze.wayHome, tile)[0] ?? (tile.x < tileOf(doorstep).x ? 'right' : 'left');
}
