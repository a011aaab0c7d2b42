/**
 * The stationary units, as a tile map. Shells wear brick away in 4 px pieces; tanks and routes see 8 px tiles,
 * each blocked while any piece of it stands; stages are drawn in 16 px blocks.
 */
import type { Point } from '../grid/direction';

export const piecePixels = 4;
export const tilePixels = 8;
export const blockPixels = 16;
export const fieldBlocks = 13;
export const fieldPixels = fieldBlocks * blockPixels;
export const fieldTiles = fieldPixels / tilePixels;
export const fieldPieces = fieldPixels / piecePixels;

/** Saved games hold these numbers. */
export const Ground = { sand: 0, brick: 1, steel: 2, water: 3, forest: 4, ice: 5, base: 6 } as const;
export type Ground = (typeof Ground)[keyof typeof Ground];

export interface Terrain {
  /** Row by row. */
  pieces: Ground[];
  /** Rises with every change, so that routes and pictures know when they are stale. */
  revision: number;
}

/** The top left of the base, in tiles. */
export const baseTile: Point = { x: 12, y: 24 };

export function isRingTile(x: number, y: number): boolean {
  return x >= 11 && x <= 14 && y >= 23 && y < fieldTiles && (x === 11 || x === 14 || y === 23);
}

export const allTiles: readonly Point[] = Array.from({ length: fieldTiles ** 2 }, (_, index) => ({
  x: index % fieldTiles,
  y: Math.floor(index / fieldTiles),
}));

export const ringTiles = allTiles.filter(({ x, y }) => isRingTile(x, y));

export function emptyTerrain(): Terrain {
  return { pieces: Array.from({ length: fieldPieces ** 2 }, () => Ground.sand), revision: 0 };
}

export function pieceAt(terrain: Terrain, x: number, y: number): Ground {
  if (x < 0 || x >= fieldPieces || y < 0 || y >= fieldPieces) return Ground.sand;
  return terrain.pieces[y * fieldPieces + x] ?? Ground.sand;
}

export function setPiece(terrain: Terrain, x: number, y: number, ground: Ground): void {
  terrain.pieces[y * fieldPieces + x] = ground;
  terrain.revision++;
}

/** A tile holds one kind of ground, with sand where pieces are gone. Beyond the border all is steel. */
export function tileAt(terrain: Terrain, x: number, y: number): Ground {
  if (x < 0 || x >= fieldTiles || y < 0 || y >= fieldTiles) return Ground.steel;
  const { pieces } = terrain;
  const top = 2 * (y * fieldPieces + x);
  const bottom = top + fieldPieces;
  return pieces[top] || pieces[top + 1] || pieces[bottom] || pieces[bottom + 1] || Ground.sand;
}

export function setTile(terrain: Terrain, x: number, y: number, ground: Ground): void {
  for (let piece = 0; piece < 4; piece++)
    setPiece(terrain, 2 * x + (piece % 2), 2 * y + (piece >> 1), ground);
}

export function tileUnder(terrain: Terrain, pixel: Point): Ground {
  return tileAt(terrain, Math.floor(pixel.x / tilePixels), Math.floor(pixel.y / tilePixels));
}

export function stopsShells(ground: Ground): boolean {
  return ground === Ground.brick || ground === Ground.steel || ground === Ground.base;
}

export function stopsTanks(ground: Ground): boolean {
  return ground === Ground.water || stopsShells(ground);
}
