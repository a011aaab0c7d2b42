// The score attack: one maze against the clock. Each quarter of it refills once eaten, and the pace keeps rising.
import type { Point } from '../grid/direction';
import { ticksPerSecond } from '../rules';
import { columns, houseMiddle, tileOf } from './geometry';
import { type Fruit, frightTicks, fruitOf, speeds } from './levels';
import type { Maze } from './maze';
import { type Attack, type State, boardOf, hasFood, mazeIn, toggleFood } from './state';

export const ticksPerPace = 30 * ticksPerSecond;
export const longestChain = 9;
const middleRow = tileOf(houseMiddle).y;

export function newAttack(minutes: number, pace: number): Attack {
  const lengthTicks = minutes * 60 * ticksPerSecond;
  return { lengthTicks, ticksLeft: lengthTicks, pace, chain: 0 };
}

/** Returns whether the pace has just risen. */
export function runAttackClock(attack: Attack): boolean {
  const isDue = --attack.ticksLeft % ticksPerPace === 0 && attack.ticksLeft > 0;
  if (isDue) attack.pace++;
  return isDue;
}

export function speedsIn(state: State): ReturnType<typeof speeds> {
  if (!state.attack) return speeds(boardOf(state).level);
  const player = 86 + 4 * state.attack.pace;
  return {
    player,
    playerEnergized: player + 5,
    ghost: player - 8,
    frightened: player - 38,
    tunnel: player - 45,
  };
}

export function frightTicksIn(state: State): number {
  return state.attack ? 384 - 24 * state.attack.pace : frightTicks(boardOf(state).level);
}

export function fruitIn(state: State): Fruit {
  return fruitOf(state.attack?.pace ?? boardOf(state).level);
}

export function dotPoints({ attack }: State): number {
  return 10 + 5 * Math.min(longestChain, attack?.chain ?? 0);
}

const quarterOf = ({ x, y }: Point) => (x < columns / 2 ? 0 : 1) + (y <= middleRow ? 0 : 2);
const foodByMaze = new WeakMap<Maze, Point[][]>();

function foodByQuarter(maze: Maze): Point[][] {
  let quarters = foodByMaze.get(maze);
  if (!quarters) {
    const food = [...maze.dots, ...maze.energizers];
    quarters = [0, 1, 2, 3].map((quarter) => food.filter((tile) => quarterOf(tile) === quarter));
    foodByMaze.set(maze, quarters);
  }
  return quarters;
}

/** Fills a bare quarter that the eater has left, and returns its tiles. So the maze is never empty. */
export function refill(state: State): readonly Point[] | undefined {
  const board = boardOf(state);
  const own = quarterOf(tileOf(state.round.pacMan));
  const bare = foodByQuarter(mazeIn(state)).find(
    (tiles, quarter) => quarter !== own && tiles.length > 0 && !tiles.some((tile) => hasFood(board, tile)),
  );
  for (const tile of bare ?? []) toggleFood(board, tile);
  return bare;
}
