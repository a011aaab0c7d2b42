export type Direction = 'up' | 'left' | 'down' | 'right';

/** Anticlockwise from up. Searches break ties in this order. */
export const directions: readonly Direction[] = ['up', 'left', 'down', 'right'];

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One step in each direction; y grows downwards. */
export const vectors: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
};

export const opposites: Readonly<Record<Direction, Direction>> = {
  up: 'down',
  left: 'right',
  down: 'up',
  right: 'left',
};

export function isHorizontal(direction: Direction): boolean {
  return direction === 'left' || direction === 'right';
}

export function moved(from: Point, direction: Direction, distance = 1): Point {
  const vector = vectors[direction];
  return { x: from.x + vector.x * distance, y: from.y + vector.y * distance };
}
