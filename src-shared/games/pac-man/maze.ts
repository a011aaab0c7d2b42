// A maze is saved as its plan; all else about it is worked out from the plan, here.
import { directions, type Direction, type Point } from '../grid/direction';
import { distanceField, type DistanceField } from '../grid/distance-field';
import {
  columns,
  doorstep,
  houseMiddle,
  isByHouse,
  isStartTile,
  mazeTiles,
  mirrored,
  neighbour,
  rows,
  screenGrid,
  tileIndex,
  tileOf,
  topRow,
} from './geometry';

/**
 * The left half of a maze: 31 lines of 14 characters, `#` for wall, `.` for corridor and `o` for an energizer.
 * The right half is its mirror image. The ghost house is written as wall.
 */
export type Plan = string;

export interface Maze {
  readonly corridors: readonly Point[];
  readonly dots: readonly Point[];
  readonly energizers: readonly Point[];
  /** Steps to the door of the ghost house. */
  readonly wayHome: DistanceField;
  isOpen(tile: Point): boolean;
  isTunnel(tile: Point): boolean;
  isEnergizer(tile: Point): boolean;
  /** In the order up, left, down, right. */
  exits(tile: Point): readonly Direction[];
}

export const dotsPerMaze = 240;
export const energizersPerMaze = 4;
export const foodPerMaze = dotsPerMaze + energizersPerMaze;

/** The stretch from each side of the screen to the first junction. */
function findTunnels(corridors: readonly Point[], exits: Maze['exits']): Set<number> {
  const tunnels = new Set<number>();
  for (const mouth of corridors.filter(({ x }) => x === 0)) {
    let tile = mouth;
    while (tile.x < columns / 2 && exits(tile).join() === 'left,right') {
      tunnels.add(tileIndex(tile)).add(tileIndex(mirrored(tile)));
      tile = neighbour(tile, 'right');
    }
  }
  return tunnels;
}

/**
 * Every maze holds the same number of dots, so that the dot counts for fruit, release and Elroy mean the same
 * in all. The trail grows from a far corner, a whole passage at a time and the farthest from the ghost
 * house first: that leaves the middle bare, and no stray dot for the player to hunt down.
 */
function layDots(candidates: readonly Point[], exits: Maze['exits']): Point[] {
  const middle = tileOf(houseMiddle);
  const remoteness = ({ x, y }: Point) => (middle.x - x) ** 2 + (2 * (middle.y - y)) ** 2;
  const bare = candidates
    .filter((tile) => tile.x < columns / 2 && !isByHouse(tile, 1) && !isStartTile(tile))
    .sort((one, other) => remoteness(other) - remoteness(one));
  const besideTrail = new Set<number>();
  let passageAhead = new Set<number>();
  const dots: Point[] = [];
  while (dots.length < dotsPerMaze) {
    const places = [passageAhead, besideTrail].map((set) =>
      bare.findIndex((tile) => set.has(tileIndex(tile))),
    );
    const [tile] = bare.splice(places.find((place) => place >= 0) ?? 0, 1);
    if (!tile) break;
    dots.push(tile, mirrored(tile));
    const neighbours = exits(tile).map((way) => tileIndex(neighbour(tile, way)));
    for (const index of neighbours) besideTrail.add(index);
    passageAhead = new Set(neighbours.length === 2 ? neighbours : []);
  }
  return dots;
}

export function buildMaze(plan: Plan): Maze {
  const lines = plan.split('\n');
  const marks = Array.from({ length: columns * rows }, () => '#');
  for (const tile of mazeTiles)
    marks[tileIndex(tile)] = lines[tile.y - topRow]?.[Math.min(tile.x, mirrored(tile).x)] ?? '#';

  const isOpen = (tile: Point) => (marks[tileIndex(tile)] ?? '#') !== '#';
  const isEnergizer = (tile: Point) => marks[tileIndex(tile)] === 'o';
  const corridors = mazeTiles.filter(isOpen);
  const exitsByTile = new Map(
    corridors.map((tile) => [tileIndex(tile), directions.filter((way) => isOpen(neighbour(tile, way)))]),
  );
  const exits = (tile: Point) => exitsByTile.get(tileIndex(tile)) ?? [];
  const tunnels = findTunnels(corridors, exits);
  const isTunnel = (tile: Point) => tunnels.has(tileIndex(tile));
  const door = tileOf(doorstep);
  return {
    corridors,
    dots: layDots(
      corridors.filter((tile) => !isTunnel(tile) && !isEnergizer(tile)),
      exits,
    ),
    energizers: corridors.filter(isEnergizer),
    wayHome: distanceField(screenGrid, [door, mirrored(door)], (x, y) => isOpen({ x, y })),
    isOpen,
    isTunnel,
    isEnergizer,
    exits,
  };
}

const built = new Map<Plan, Maze>();
const mostKept = 16;

/** `buildMaze`, remembering recent plans. */
export function mazeOf(plan: Plan): Maze {
  let maze = built.get(plan);
  if (!maze) {
    if (built.size >= mostKept) built.clear();
    maze = buildMaze(plan);
    built.set(plan, maze);
  }
  return maze;
}
