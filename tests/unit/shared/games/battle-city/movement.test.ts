import { expect, test } from 'vitest';
import { drive, feelers } from '@shared/games/battle-city/movement';
import { Ground, setPiece } from '@shared/games/battle-city/terrain';
import { arena, dummy, go, playerTank, run } from './arena';

test('a keeper drives three quarters of a pixel a tick', () => {
  const state = arena();
  const tank = playerTank(state, 32, 96);
  run(state, 40, go('right'));
  expect(tank).toMatchObject({ x: 62, y: 96, facing: 'right' });
});

test.each([
  ['nipper', 5],
  ['skitter', 10],
  ['spitter', 5],
  ['hermit', 5],
] as const)('a %s drives %i pixels in ten ticks', (kind, pixels) => {
  const state = arena();
  const tank = dummy(state, 0, 0, kind);
  for (let tick = 0; tick < 10; tick++) drive(state, tank, 'down', []);
  expect(tank.y).toBe(pixels);
});

test('the feelers are the two front corners', () => {
  expect(feelers({ x: 16, y: 32 }, 'up')).toEqual([
    { x: 16, y: 32 },
    { x: 31.75, y: 32 },
  ]);
  expect(feelers({ x: 16, y: 32 }, 'right')).toEqual([
    { x: 31.75, y: 32 },
    { x: 31.75, y: 47.75 },
  ]);
});

test.each([
  ['up', 32, 0],
  ['left', 0, 32],
  ['down', 32, 192],
  ['right', 192, 32],
] as const)('the border stops a tank driving %s', (direction, x, y) => {
  const state = arena();
  const tank = playerTank(state, 32, 32);
  run(state, 300, go(direction));
  expect(tank).toMatchObject({ x, y });
});

test.each([
  ['#', 16],
  ['@', 16],
  ['~', 16],
  ['^', 16],
  ['u', 16],
  ['>', 24],
  ['%', 192],
  ['_', 192],
])('driving at %s ends at x = %i', (stamp, x) => {
  const state = arena(['', `..${stamp}`]);
  const tank = playerTank(state, 0, 16);
  run(state, 300, go('right'));
  expect(tank.x).toBe(x);
});

test('one piece of coral between the feelers still stops a tank', () => {
  const state = arena();
  setPiece(state.terrain, 8, 5, Ground.brick);
  const tank = playerTank(state, 0, 16);
  run(state, 60, go('right'));
  expect(tank.x).toBe(16);
});

test.each([
  [0, 48],
  [15.75, 48],
  [-15.75, 48],
  [16, 75],
])('a tank %d px to the side leaves room to x = %i', (offset, x) => {
  const state = arena();
  dummy(state, 64, 32 + offset);
  const tank = playerTank(state, 0, 32);
  run(state, 100, go('right'));
  expect(tank.x).toBe(x);
});

test.each([12.25, 19.75])('a quarter turn at x = %d snaps into the corridor', (x) => {
  const state = arena(['', '@.@']);
  const tank = playerTank(state, x, 32, { facing: 'right' });
  run(state, 20, go('up'));
  expect(tank).toMatchObject({ x: 16, y: 17 });
});

test('turning about does not snap', () => {
  const state = arena();
  const tank = playerTank(state, 19, 32, { facing: 'right' });
  run(state, 1, go('left'));
  expect(tank.x).toBe(18.25);
});

test('a snap never goes into another tank', () => {
  const state = arena();
  const tank = playerTank(state, 22, 32, { facing: 'right' });
  dummy(state, 38, 32);
  const behind = dummy(state, 5, 32);
  run(state, 1, go('up'));
  expect(tank).toMatchObject({ x: 22, y: 32, facing: 'up' });
  behind.x = 0;
  run(state, 1, go('up'));
  expect(tank).toMatchObject({ x: 16, y: 31.25 });
});

test('on slick a keeper slides on for 28 px, and cannot steer at first', () => {
  const state = arena(['', '________', '________']);
  const tank = playerTank(state, 16, 16);
  run(state, 1, go('right'));
  run(state, 10, go('down'));
  expect(tank).toMatchObject({ y: 16, facing: 'right' });
  run(state, 100);
  expect(tank.x - 16).toBeGreaterThanOrEqual(28);
  expect(tank.x - 16).toBeLessThan(30);
});

test('a slide ends on sand', () => {
  const state = arena(['', '__']);
  const tank = playerTank(state, 16, 16);
  run(state, 1, go('right'));
  run(state, 100);
  expect(tank.x).toBe(24.25);
});
