import type { Point } from '../grid/direction';
import type { EnemyKind } from './state';
import { allTiles, emptyTerrain, Ground, isRingTile, baseTile, setTile, type Terrain } from './terrain';

export interface Stage {
  readonly name: string;
  /** Thirteen rows of thirteen stamps. */
  readonly rows: readonly string[];
  /** In order of entry. */
  readonly waves: readonly { readonly kind: EnemyKind; readonly count: number }[];
}

interface Stamp {
  readonly name: string;
  readonly ground: Ground;
  /** The tiles it fills: 0 and 1 are the top of the block, 2 and 3 the bottom. */
  readonly quarters: readonly number[];
}

const whole = [0, 1, 2, 3];

export const stamps: Readonly<Record<string, Stamp>> = {
  '.': { name: 'Ground', ground: Ground.sand, quarters: whole },
  '#': { name: 'Brick', ground: Ground.brick, quarters: whole },
  '^': { name: 'Brick, top half', ground: Ground.brick, quarters: [0, 1] },
  v: { name: 'Brick, bottom half', ground: Ground.brick, quarters: [2, 3] },
  '<': { name: 'Brick, left half', ground: Ground.brick, quarters: [0, 2] },
  '>': { name: 'Brick, right half', ground: Ground.brick, quarters: [1, 3] },
  '@': { name: 'Steel', ground: Ground.steel, quarters: whole },
  n: { name: 'Steel, top half', ground: Ground.steel, quarters: [0, 1] },
  u: { name: 'Steel, bottom half', ground: Ground.steel, quarters: [2, 3] },
  '[': { name: 'Steel, left half', ground: Ground.steel, quarters: [0, 2] },
  ']': { name: 'Steel, right half', ground: Ground.steel, quarters: [1, 3] },
  '~': { name: 'Water', ground: Ground.water, quarters: whole },
  '%': { name: 'Forest', ground: Ground.forest, quarters: whole },
  _: { name: 'Ice', ground: Ground.ice, quarters: whole },
};

/** In tiles, in the order of use. */
export const enemyEntries: readonly Point[] = [12, 24, 0].map((x) => ({ x, y: 0 }));
export const playerEntries: readonly Point[] = [8, 16].map((x) => ({ x, y: 24 }));

function isInBlock(block: Point, tile: Point): boolean {
  return block.x >> 1 === tile.x >> 1 && block.y >> 1 === tile.y >> 1;
}

function groundOf(rows: readonly string[], tile: Point): Ground {
  const { x, y } = tile;
  if (isInBlock(baseTile, tile)) return Ground.base;
  if (isRingTile(x, y)) return Ground.brick;
  if ([...enemyEntries, ...playerEntries].some((entry) => isInBlock(entry, tile))) return Ground.sand;
  const stamp = stamps[rows[y >> 1]?.[x >> 1] ?? '.'];
  return stamp?.quarters.includes((y % 2) * 2 + (x % 2)) ? stamp.ground : Ground.sand;
}

/** Whatever the rows say, the entries are clear and the base stands in its ring. */
export function buildTerrain(rows: readonly string[]): Terrain {
  const terrain = emptyTerrain();
  for (const tile of allTiles) setTile(terrain, tile.x, tile.y, groundOf(rows, tile));
  return terrain;
}

export function enemyCount(stage: Stage): number {
  return stage.waves.reduce((sum, { count }) => sum + count, 0);
}

export function enemyQueue(stage: Stage): EnemyKind[] {
  return stage.waves.flatMap(({ kind, count }) => Array.from({ length: count }, () => kind));
}

/** Whether `groundOf` overrides the whole block. */
export function isReservedBlock(column: number, row: number): boolean {
  const tile = { x: 2 * column, y: 2 * row };
  return [baseTile, ...enemyEntries, ...playerEntries].some((block) => isInBlock(block, tile));
}
