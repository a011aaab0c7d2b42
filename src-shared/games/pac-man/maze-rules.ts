import type { Point } from '../grid/direction';
import { distanceAt } from '../grid/distance-field';
import { bottomRow, columns, isByHouse, isStartTile, mazeTiles, topRow } from './geometry';
import { buildMaze, dotsPerMaze, energizersPerMaze, type Plan } from './maze';

const planShape = /^[#.o]{14}(\n[#.o]{14}){30}$/;

/** The first rule that the plan breaks, as a sentence. */
export function mazeProblem(plan: Plan): string | undefined {
  if (!planShape.test(plan)) return 'A maze is 31 lines of 14 walls, corridors and energizers.';
  const maze = buildMaze(plan);
  const open = (x: number, y: number) => maze.isOpen({ x, y });
  const isInside = ({ x }: Point) => x > 0 && x < columns - 1;
  const tileRules: [string, (tile: Point) => boolean][] = [
    ['A gap in the outer wall', ({ x, y }) => (y === topRow || y === bottomRow) && open(x, y)],
    ['A corridor through the ghost house', (tile) => isByHouse(tile, 0) && maze.isOpen(tile)],
    [
      'A wall against the ghost house',
      (tile) => isByHouse(tile, 1) && !isByHouse(tile, 0) && !maze.isOpen(tile),
    ],
    ['A wall at the start', (tile) => isStartTile(tile) && !maze.isOpen(tile)],
    ['A dead end', (tile) => maze.isOpen(tile) && maze.exits(tile).length < 2],
    ['A corridor cut off', (tile) => maze.isOpen(tile) && distanceAt(maze.wayHome, tile) === Infinity],
    [
      'A corridor two tiles wide',
      ({ x, y }) => open(x, y) && open(x + 1, y) && open(x, y + 1) && open(x + 1, y + 1),
    ],
    [
      'A wall too thin to outline',
      ({ x, y }) =>
        isInside({ x, y }) &&
        !open(x, y) &&
        ((open(x - 1, y) && open(x + 1, y)) || (open(x, y - 1) && open(x, y + 1))),
    ],
  ];
  for (const [problem, isBrokenAt] of tileRules) {
    const tile = mazeTiles.find(isBrokenAt);
    if (tile) return `${problem} at column ${tile.x}, row ${tile.y}.`;
  }
  if (!maze.corridors.some((tile) => maze.isTunnel(tile))) return 'There is no tunnel.';
  if (maze.energizers.length !== energizersPerMaze) return `There must be ${energizersPerMaze} energizers.`;
  if (maze.dots.length !== dotsPerMaze) return `There is no room for ${dotsPerMaze} dots.`;
  return undefined;
}
