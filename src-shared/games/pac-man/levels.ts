// The arcade machine's difficulty tables, as given in Jamey Pittman's "The Pac-Man Dossier".
import { ticksPerSecond } from '../rules';

export type Fruit = 'cherry' | 'strawberry' | 'peach' | 'apple' | 'grapes' | 'flagship' | 'bell' | 'key';

/** Percentages of 75 pixels a second. */
interface Speeds {
  readonly player: number;
  readonly playerEnergized: number;
  readonly ghost: number;
  readonly frightened: number;
  readonly tunnel: number;
}

/** Rows of [first level, value], in rising order. */
type Table<Value> = readonly [readonly [1, Value], ...(readonly [number, Value])[]];

function byLevel<Value>(table: Table<Value>) {
  return (level: number): Value => (table.findLast(([first]) => level >= first) ?? table[0])[1];
}

export const speeds = byLevel<Speeds>([
  [1, { player: 80, playerEnergized: 90, ghost: 75, frightened: 50, tunnel: 40 }],
  [2, { player: 90, playerEnergized: 95, ghost: 85, frightened: 55, tunnel: 45 }],
  [5, { player: 100, playerEnergized: 100, ghost: 95, frightened: 60, tunnel: 50 }],
  [21, { player: 90, playerEnergized: 90, ghost: 95, frightened: 60, tunnel: 50 }],
]);

/** What each of Elroy's two stages adds to a ghost's speed. */
export const elroyBoostPercent = 5;

const inTicks = (seconds: number[]) => seconds.map((length) => Math.round(length * ticksPerSecond));

/** Scatter and chase by turns; after the last, chase for good. */
export const waveTicks = byLevel([
  [1, inTicks([7, 20, 7, 20, 5, 20, 5])],
  [2, inTicks([7, 20, 7, 20, 5, 1033, 1 / 60])],
  [5, inTicks([5, 20, 5, 20, 5, 1037, 1 / 60])],
]);

const frightTable = inTicks([6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1]);
export const frightTicks = (level: number) => frightTable[level - 1] ?? 0;

/** Food left when Blinky first speeds up. He does so again at half of it. */
export const elroyFoodLeft = byLevel([
  [1, 20],
  [2, 30],
  [3, 40],
  [6, 50],
  [9, 60],
  [12, 80],
  [15, 100],
  [19, 120],
]);

export const fruitOf = byLevel<Fruit>([
  [1, 'cherry'],
  [2, 'strawberry'],
  [3, 'peach'],
  [5, 'apple'],
  [7, 'grapes'],
  [9, 'flagship'],
  [11, 'bell'],
  [13, 'key'],
]);

export const fruitPoints: Readonly<Record<Fruit, number>> = {
  cherry: 100,
  strawberry: 300,
  peach: 500,
  apple: 700,
  grapes: 1000,
  flagship: 2000,
  bell: 3000,
  key: 5000,
};

/** Dots that each ghost must count before it leaves the house. */
export const releaseDots = byLevel([
  [1, { blinky: 0, pinky: 0, inky: 30, clyde: 60 }],
  [2, { blinky: 0, pinky: 0, inky: 0, clyde: 50 }],
  [3, { blinky: 0, pinky: 0, inky: 0, clyde: 0 }],
]);

/** With no dot eaten for this long, the next ghost leaves anyway. */
export const releaseTicks = byLevel([
  [1, 4 * ticksPerSecond],
  [5, 3 * ticksPerSecond],
]);

/** Which intermission, from 0, follows a level. */
export const intermissions: Readonly<Record<number, number>> = { 2: 0, 5: 1, 9: 2, 13: 1, 17: 2 };
