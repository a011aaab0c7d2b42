import { expect, test } from 'vitest';
import { distanceAt, distanceField, downhill } from '@shared/games/grid/distance-field';

const rows = ['..#..', '..#..', '..#.#', '...#.'];
const isOpen = (x: number, y: number) => rows[y]?.[x] === '.';
const grid = { width: 5, height: 4 };

test('counts steps to the nearest goal, and Infinity where there is no way', () => {
  const field = distanceField(
    grid,
    [
      { x: 0, y: 0 },
      { x: 0, y: 3 },
    ],
    isOpen,
  );
  expect(distanceAt(field, { x: 1, y: 1 })).toBe(2);
  expect(distanceAt(field, { x: 2, y: 3 })).toBe(2);
  expect(distanceAt(field, { x: 3, y: 0 })).toBe(Infinity);
  expect(distanceAt(field, { x: -1, y: 1 })).toBe(Infinity);
  expect(downhill(field, { x: 1, y: 1 })).toEqual(['up', 'left']);
  expect(downhill(field, { x: 0, y: 0 })).toEqual([]);
});

test('a wrapping grid joins its sides', () => {
  const field = distanceField({ ...grid, wraps: true }, [{ x: 0, y: 0 }], isOpen);
  expect(distanceAt(field, { x: 3, y: 0 })).toBe(2);
  expect(downhill(field, { x: 4, y: 0 })).toEqual(['right']);
});
