import type { Point } from '../grid/direction';
import { distanceField, type DistanceField, type Grid } from '../grid/distance-field';

/** For each tile, the side of the largest free square that has it as its top left corner. */
export interface Clearance extends Grid {
  readonly sizes: Uint8Array;
}

export function clearanceAt({ width, height, sizes }: Clearance, x: number, y: number): number {
  return x < 0 || x >= width || y < 0 || y >= height ? 0 : (sizes[y * width + x] ?? 0);
}

/** Works back from the bottom right: a square is one larger than the least of the three squares inside it. */
export function measureClearance(
  { width, height }: Grid,
  isBlocked: (x: number, y: number) => boolean,
): Clearance {
  const map = { width, height, sizes: new Uint8Array(width * height) };
  for (let y = height - 1; y >= 0; y--) {
    for (let x = width - 1; x >= 0; x--) {
      if (isBlocked(x, y)) continue;
      map.sizes[y * width + x] =
        1 + Math.min(clearanceAt(map, x + 1, y), clearanceAt(map, x, y + 1), clearanceAt(map, x + 1, y + 1));
    }
  }
  return map;
}

/** Breadth-first search over the tiles where a unit of `sizeTiles` fits. */
export function searchRoutes(map: Clearance, goals: readonly Point[], sizeTiles: number): DistanceField {
  const fits = (x: number, y: number) => clearanceAt(map, x, y) >= sizeTiles;
  return distanceField(
    map,
    goals.filter(({ x, y }) => fits(x, y)),
    fits,
  );
}
