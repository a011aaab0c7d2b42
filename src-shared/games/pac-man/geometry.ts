// What every maze has in common. Tiles count from the top left of the 28×36 screen; pixels are an eighth of a tile.
import { vectors, type Direction, type Point } from '../grid/direction';

export const tilePixels = 8;
export const columns = 28;
export const rows = 36;
export const screenWidth = columns * tilePixels;
export const screenHeight = rows * tilePixels;
export const screenGrid = { width: columns, height: rows, wraps: true };

/** The rows of the outer wall. Scores go above it, lives and fruit below. */
export const topRow = 3;
export const bottomRow = 33;

/** The ghost house with its walls, in tiles. A corridor runs all the way round it. */
export const house = { left: 10, top: 15, right: 17, bottom: 19 };

/** In pixels, all on the line between the two middle columns. */
export const doorstep: Point = { x: 112, y: 116 };
export const houseMiddle: Point = { x: 112, y: 140 };
export const fruitSpot: Point = { x: 112, y: 164 };
export const playerStart: Point = { x: 112, y: 212 };

export function tileOf({ x, y }: Point): Point {
  return { x: Math.floor(x / tilePixels), y: Math.floor(y / tilePixels) };
}

export function centreOf({ x, y }: Point): Point {
  return { x: x * tilePixels + tilePixels / 2, y: y * tilePixels + tilePixels / 2 };
}

export function samePoint(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}

/** The next tile, through the tunnel if need be. */
export function neighbour({ x, y }: Point, direction: Direction): Point {
  const vector = vectors[direction];
  return { x: (x + vector.x + columns) % columns, y: y + vector.y };
}

export function tileIndex({ x, y }: Point): number {
  return y * columns + x;
}

export function mirrored({ x, y }: Point): Point {
  return { x: columns - 1 - x, y };
}

/** Whether the tile is part of the house, or within `margin` tiles of it. */
export function isByHouse({ x, y }: Point, margin: number): boolean {
  return (
    x >= house.left - margin &&
    x <= house.right + margin &&
    y >= house.top - margin &&
    y <= house.bottom + margin
  );
}

/** Whether the tile is one of the two that Pac-Man starts between. */
export function isStartTile(tile: Point): boolean {
  const start = tileOf(playerStart);
  return samePoint(tile, start) || samePoint(tile, mirrored(start));
}

/** Every tile within the outer wall, that wall included, row by row. */
export const mazeTiles: readonly Point[] = Array.from(
  { length: (bottomRow - topRow + 1) * columns },
  (_, index) => ({ x: index % columns, y: topRow + Math.floor(index / columns) }),
);
