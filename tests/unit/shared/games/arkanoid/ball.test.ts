import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellBox } from '@shared/games/arkanoid/bricks';
import { rules } from '@shared/games/arkanoid/rules';
import { Button } from '@shared/games/rules';
import { advance, arena, cellAt, kinds, launch, startLevel } from './staging';

describe('the Vaus', () => {
  test('moves 10 units a tick and stops at the walls', () => {
    const state = startLevel(1);
    advance(state, 3, Button.left);
    expect(state.vaus.x).toBe(306);
    advance(state, 60, Button.left);
    expect(state.vaus.x).toBe(24 + 48);
    advance(state, 60, Button.right);
    expect(state.vaus.x).toBe(648 - 48);
  });

  test('follows the mouse', () => {
    const state = startLevel(1);
    for (let tick = 0; tick < 10; tick++) rules.step(state, { pads: [0, 0], pointerX: 72 + 50 });
    expect(state.vaus.x).toBe(150);
  });

  test('carries the ball until fire serves it at 200 across and 400 up', () => {
    const state = startLevel(1);
    advance(state, 600);
    advance(state, 5, Button.right);
    expect(state.balls).toMatchObject([{ x: state.vaus.x + 12, y: 654 }]);
    advance(state, 1, Button.fire);
    advance(state, 15);
    expect(state.balls[0]?.x).toBeCloseTo(state.vaus.x + 12 + 200 / 4, 2);
    expect(state.balls[0]?.y).toBeCloseTo(654 - 400 / 4, 2);
  });

  test.each([
    ['normal', 0, 0],
    ['normal', 4, 23],
    ['normal', -24, -30],
    ['normal', 40, 50],
    ['normal', -52, -57],
    ['laser', 24, 30],
    ['long', 36, 30],
    ['long', 70, 57],
  ] as const)('when %s, sends a ball landing at %i off at %i degrees', (form, offset, heading) => {
    const state = arena();
    state.vaus.form = form;
    const ball = launch(state, state.vaus.x + offset, 650, 180);
    expect(kinds(advance(state))).toContain('rebound');
    expect(ball.heading).toBeCloseTo(heading);
    expect(ball.speed).toBe(600);
  });

  test('saves a ball that it runs into from the side', () => {
    const state = arena();
    const ball = launch(state, state.vaus.x + 60, 665, 180, 120);
    advance(state, 1, Button.right);
    expect(ball.heading).toBe(57);
  });
});

describe('the ball', () => {
  test('goes to full speed at the top border, and at no other', () => {
    const state = arena();
    const ball = launch(state, 630, 80, 40, 300);
    advance(state, 5);
    expect(ball).toMatchObject({ heading: -40, speed: 300 });
    advance(state, 10);
    expect(ball).toMatchObject({ heading: -140, speed: 625 });
  });

  const middle = cellAt(6, 8);
  const { left, top, right, bottom } = cellBox(middle);
  test.each([
    ['bottom', left + 24, bottom + 10, 30, 150],
    ['top', left + 24, top - 10, -150, -30],
    ['left', left - 10, top + 12, 60, -60],
    ['right', right + 10, top + 12, -120, 120],
  ])('obeys the law of reflection on the %s of a brick', (_, x, y, before, after) => {
    const state = arena({ [middle]: 'G' });
    const ball = launch(state, x, y, before);
    advance(state);
    expect(ball).toMatchObject({ heading: after, speed: 600 });
  });

  test('spends the rest of the tick on its new course', () => {
    const state = arena({ [middle]: 'G' });
    const ball = launch(state, left + 24, bottom + 6 + 3, 0);
    advance(state);
    expect(ball.y).toBeCloseTo(bottom + 6 + 7);
  });

  test.each([
    [-2, middle],
    [2, middle + 1],
  ])('%i units off a seam breaks only the brick it overlaps most', (offset, cell) => {
    const state = arena({ [middle]: 'r', [middle + 1]: 'r' });
    const ball = launch(state, right + offset, bottom + 10, 0);
    expect(advance(state).filter(({ kind }) => kind === 'brick-broken')).toEqual([
      { kind: 'brick-broken', cell, symbol: 'r' },
    ]);
    expect(ball.heading).toBe(180);
  });

  test('never passes a staircase of gold that touches only at corners, at any speed', () => {
    const stairs = Object.fromEntries(
      Array.from({ length: 13 }, (_, column) => [cellAt(column, 3 + column), 'G']),
    );
    fc.assert(
      fc.property(
        fc.integer({ min: 40, max: 630 }),
        fc.integer({ min: -75, max: 75 }),
        fc.integer({ min: 80, max: 6000 }),
        (x, heading, speed) => {
          const state = arena(stairs);
          const ball = launch(state, x, 500, heading, speed);
          for (let tick = 0; tick < 120; tick++) {
            advance(state);
            expect(ball.y).toBeGreaterThan(24 + (4 + Math.floor((ball.x - 24) / 48)) * 24);
          }
        },
      ),
      { seed: 4, numRuns: 150 },
    );
  });

  test.each([1, 2, 3, 4, 5])(
    'escapes a perfect loop between a gold brick and the ceiling (seed %i)',
    (seed) => {
      const state = arena({ [cellAt(6, 3)]: 'G' });
      state.random.state = seed;
      const ball = launch(state, 336, 60, 0);
      for (let tick = 0; tick < 1800 && ball.y < 200; tick++) advance(state);
      expect(ball.y).toBeGreaterThanOrEqual(200);
    },
  );
});
