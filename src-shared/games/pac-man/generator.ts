// Starts from a full lattice of corridors and fills in random passages, each from one junction to the next.
// Taking a whole passage leaves both its junctions two exits or more, so no dead end appears. A limit on the
// size of the wall this makes keeps the pieces small, like tetrominoes. The rare misfit is thrown away.
import { directions, moved, type Point } from '../grid/direction';
import { pick, shuffled, type Random } from '../random';
import { bottomRow, columns, isByHouse, isStartTile, mazeTiles, samePoint, topRow } from './geometry';
import type { Plan } from './maze';
import { mazeProblem } from './maze-rules';

const halfColumns = columns / 2;
const halfTiles = mazeTiles.filter(({ x }) => x < halfColumns);
/** In the left half. It leaves room for the dots. */
const fewestCorridorTiles = 148;
/** One pass for each, so that lone pillars are joined up before any wall grows large. */
const largestWallTiles = [14, 22, 30];

/** The corridor tiles of the left half. */
type Corridors = Set<number>;
const keyOf = ({ x, y }: Point) => y * halfColumns + x;
const around = (tile: Point) => directions.map((direction) => moved(tile, direction));

function lattice(random: Random, tunnelRows: readonly number[]): Corridors {
  const streets = [4, pick(random, [7, 8]), 11, 14, 17, 20, 23, 26, 29, 32];
  // One avenue shifts above and below the house, by two tiles or not at all.
  const choices = pick(random, [[5], [4, 6], [4, 6]]);
  const [upper, middle, lower] = [0, 1, 2].map(() => pick(random, choices));
  const isCorridor = ({ x, y }: Point) => {
    if (y === topRow || y === bottomRow || isByHouse({ x, y }, 0)) return false;
    if (x === 0) return tunnelRows.includes(y);
    if (streets.includes(y)) return true;
    if (x === 1) return !tunnelRows.some((row) => Math.abs(streets.indexOf(row) - bandOf(y)) < 1);
    return x === 9 || x === 12 || x === (y < 14 ? upper : y < 20 ? middle : lower);
  };
  /** Half-way between the numbers of the streets above and below. */
  const bandOf = (y: number) => streets.findIndex((street) => street > y) - 0.5;
  return new Set(halfTiles.filter(isCorridor).map(keyOf));
}

/** Stops early once it has found more than `limit`. */
function flood(start: readonly Point[], includes: (tile: Point) => boolean, limit = Infinity): Point[] {
  const found = new Map(start.map((tile) => [keyOf(tile), tile]));
  for (const tile of found.values())
    for (const next of around(tile))
      if (found.size <= limit && next.x >= 0 && next.x < halfColumns && includes(next))
        found.set(keyOf(next), next);
  return [...found.values()];
}

function fillPassages(random: Random, corridors: Corridors, largestWall: number) {
  // A corridor that reaches either edge of the half goes on in the mirror image.
  const isOpen = ({ x, y }: Point) =>
    corridors.has(keyOf({ x: Math.max(0, Math.min(x, halfColumns - 1)), y }));
  const isPassage = (tile: Point) => isOpen(tile) && around(tile).filter(isOpen).length === 2;
  const isInnerWall = (tile: Point) => tile.x > 0 && tile.y > topRow && tile.y < bottomRow && !isOpen(tile);
  const isCorner = ({ x, y }: Point) => x === 1 && (y === topRow + 1 || y === bottomRow - 1);
  const mustStay = (tile: Point) => tile.x === 0 || isCorner(tile) || isByHouse(tile, 1) || isStartTile(tile);

  const tried = new Set<number>();
  for (const tile of shuffled(random, halfTiles.filter(isOpen))) {
    if (tried.has(keyOf(tile)) || !isPassage(tile)) continue;
    const passage = flood([tile], isPassage);
    for (const part of passage) tried.add(keyOf(part));
    if (passage.some(mustStay) || corridors.size - passage.length < fewestCorridorTiles) continue;
    if (flood(passage, isInnerWall, largestWall).length > largestWall) continue;
    for (const filled of passage) corridors.delete(keyOf(filled));
  }
}

function writePlan(corridors: Corridors): Plan {
  const open = halfTiles.filter((tile) => corridors.has(keyOf(tile)));
  const energizers = [6, 28].map((row) => {
    const distance = ({ x, y }: Point) => Math.abs(x - 1) + Math.abs(y - row);
    return open.reduce((best, tile) => (distance(tile) < distance(best) ? tile : best));
  });
  const mark = (tile: Point) =>
    energizers.some((spot) => samePoint(spot, tile)) ? 'o' : corridors.has(keyOf(tile)) ? '.' : '#';
  return halfTiles
    .map((tile) => (tile.x === 0 ? '\n' : '') + mark(tile))
    .join('')
    .trim();
}

export function generatePlan(random: Random): Plan {
  for (;;) {
    const corridors = lattice(random, pick(random, [[17], [17], [11], [23], [11, 23]]));
    for (const largestWall of largestWallTiles) fillPassages(random, corridors, largestWall);
    const plan = writePlan(corridors);
    if (!mazeProblem(plan)) return plan;
  }
}
