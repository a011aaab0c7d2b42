import { describe, expect, test } from 'vitest';
import { addLifeButton, rules, skipLevelButton } from '@shared/games/arkanoid/rules';
import { bossBox } from '@shared/games/arkanoid/state';
import { Button } from '@shared/games/rules';
import {
  advance,
  arena,
  cellAt,
  feed,
  hover,
  kinds,
  launch,
  startLevel,
  strike,
  withBricks,
} from './staging';

const target = cellAt(6, 8);

describe('bricks', () => {
  test.each(Object.entries({ w: 50, o: 60, c: 70, g: 90, r: 100, b: 110, p: 120, y: 50 }))(
    '%s breaks at once for %i points',
    (symbol, points) => {
      const state = arena({ [target]: symbol });
      strike(state, target);
      expect([state.bricks[target], state.score]).toEqual(['.', points]);
    },
  );

  test('silver takes two hits and pays 50 times the level', () => {
    const state = arena({ [target]: 'S' }, 7);
    strike(state, target);
    expect([state.bricks[target], state.score]).toEqual(['s', 0]);
    strike(state, target);
    expect([state.bricks[target], state.score]).toEqual(['.', 350]);
  });

  test('gold never breaks, and need not for the level to end', () => {
    const state = withBricks(startLevel(1), { [target]: 'G', 0: 'w' });
    for (let hit = 0; hit < 10; hit++) strike(state, target);
    expect([state.bricks[target], state.score]).toEqual(['G', 0]);
    expect(kinds(strike(state, 0))).toContain('cleared');
    advance(state, 110);
    expect(state).toMatchObject({ level: 2, isServing: true, score: 50, lives: 5 });
  });
});

describe('pills', () => {
  test('fall one at a time, at 50 units a second', () => {
    const state = arena({ [cellAt(1, 8)]: 'r', [cellAt(3, 8)]: 'r', [target]: 'r' });
    strike(state, cellAt(1, 8));
    expect(state.pill).toMatchObject({ x: 96, y: 228 });
    strike(state, cellAt(3, 8));
    hover(state);
    advance(state, 59);
    expect(state.pill?.x).toBe(96);
    expect(state.pill?.y).toBeCloseTo(278);
    advance(state, 600);
    expect([state.pill, state.score]).toEqual([null, 200]);
    strike(state, target);
    expect(state.pill?.x).toBe(336);
  });

  test('come in the stated shares', () => {
    const counts: Record<string, number> = {};
    const { random } = arena();
    for (let draw = 0; draw < 4000; draw++) {
      const state = { ...arena({ [target]: 'r' }), random };
      strike(state, target);
      const kind = state.pill?.kind ?? 'none';
      counts[kind] = (counts[kind] ?? 0) + 1;
    }
    for (const [kind, percent] of Object.entries({ E: 25, L: 25, D: 20, C: 10, S: 10, P: 5, B: 5 }))
      expect(Math.abs((counts[kind] ?? 0) / 40 - percent)).toBeLessThan(2);
  });

  test.each([
    ['E', 'long'],
    ['L', 'laser'],
    ['C', 'catch'],
    ['D', 'normal'],
    ['S', 'long'],
    ['P', 'long'],
  ] as const)('%s pays 1,000 and leaves a long Vaus %s', (kind, form) => {
    const state = arena();
    state.vaus.form = 'long';
    hover(state);
    feed(state, kind);
    expect(state).toMatchObject({ score: 1000, pill: null, vaus: { form }, lives: kind === 'P' ? 6 : 5 });
  });

  test('B pays 10,000 and breaks into the next level', () => {
    const state = startLevel(3);
    feed(state, 'B');
    advance(state, 110);
    expect(state).toMatchObject({ level: 4, score: 10_000, lives: 6 });
  });

  test('D adds two balls 15 degrees either side, and a life lasts until the last is lost', () => {
    const state = arena();
    launch(state, 300, 500, 30);
    feed(state, 'D');
    expect(state.balls.map(({ heading }) => heading)).toEqual([30, 15, 45]);
    for (const ball of state.balls.slice(1)) Object.assign(ball, { y: 715, heading: 180 });
    advance(state);
    expect([state.balls.length, state.lives]).toEqual([1, 5]);
  });

  test('S takes a quarter off the speed, down to 80', () => {
    const state = arena();
    const ball = launch(state, 300, 500, 0, 400);
    feed(state, 'S');
    expect(ball.speed).toBe(300);
    for (let pill = 0; pill < 6; pill++) feed(state, 'S');
    expect(ball.speed).toBe(80);
  });

  test('C holds the ball until fire, or until another pill ends it', () => {
    const state = arena();
    const ball = launch(state, 336 - 24, 630, 180);
    feed(state, 'C');
    advance(state, 500);
    advance(state, 2, Button.right);
    expect(ball).toMatchObject({ x: 356 - 24, y: 654 });
    advance(state, 2, Button.fire);
    expect(ball).toMatchObject({ heldAt: null, heading: -30 });

    const second = launch(state, state.vaus.x, 650, 180);
    expect(kinds(advance(state))).toEqual(['caught']);
    feed(state, 'P');
    expect([second.heldAt, state.vaus.form]).toEqual([null, 'normal']);
  });

  test('L fires twin shots every 150 ms, which break bricks and stop at gold', () => {
    const state = arena({ [cellAt(5, 8)]: 'r', [cellAt(7, 8)]: 'G', [cellAt(7, 7)]: 'r' });
    hover(state);
    expect(kinds(advance(state, 5, Button.fire))).not.toContain('laser');
    feed(state, 'L');
    expect(kinds(advance(state, 90, Button.fire)).filter((kind) => kind === 'laser')).toHaveLength(10);
    advance(state, 60);
    expect([cellAt(5, 8), cellAt(7, 8), cellAt(7, 7)].map((cell) => state.bricks[cell])).toEqual([
      '.',
      'G',
      'r',
    ]);
    expect(state.lasers).toEqual([]);
  });
});

describe('lives', () => {
  test('one is earned at every 10,000 points', () => {
    const state = arena();
    hover(state);
    const lives = Array.from({ length: 20 }, () => (feed(state, 'E'), state.lives));
    expect([lives[8], lives[9], lives[18], lives[19]]).toEqual([5, 6, 6, 7]);
  });

  test('a lost ball costs one and the power, and the game waits for R', () => {
    const state = arena();
    state.vaus.form = 'laser';
    launch(state, 60, 715, 180);
    advance(state, 1000);
    expect(state).toMatchObject({ lives: 4, phase: 'ball-lost' });
    advance(state, 1, Button.start);
    expect(state).toMatchObject({
      phase: 'playing',
      isServing: true,
      vaus: { form: 'normal' },
      balls: [{ heldAt: 12 }],
    });
  });

  test('the fifth lost ball ends the game', () => {
    const state = arena();
    for (let life = 0; life < 5; life++) {
      expect(rules.status(state).outcome).toBe('playing');
      advance(state, 1, Button.start);
      launch(state, 60, 715, 180);
      advance(state, 200);
    }
    expect(rules.status(state).outcome).toBe('lost');
  });
});

describe('DOH', () => {
  test('falls to the twentieth hit, and its damage outlasts a lost life', () => {
    const state = startLevel(33);
    const hit = () => {
      launch(state, 336, bossBox.bottom + 10, 0);
      advance(state);
    };
    for (let count = 0; count < 19; count++) hit();
    launch(state, 60, 715, 180);
    advance(state);
    advance(state, 1, Button.start);
    expect(state).toMatchObject({ lives: 5, score: 19_000, phase: 'playing', boss: { health: 1 } });
    hit();
    advance(state, 300);
    expect(rules.status(state).outcome).toBe('won');
  });

  test('fires five shots 400 ms apart, then rests for two seconds', () => {
    const state = startLevel(33);
    hover(state);
    const firedAt: number[] = [];
    for (let tick = 1; tick <= 360; tick++) {
      if (kinds(advance(state)).includes('boss-fired')) firedAt.push(tick);
      state.boss?.shots.pop();
    }
    expect(firedAt).toEqual([120, 144, 168, 192, 216, 336, 360]);
  });

  test('aims at the Vaus, and a hit costs a life', () => {
    const state = startLevel(33);
    advance(state, 20, Button.right);
    hover(state);
    advance(state, 240);
    expect(state).toMatchObject({ lives: 4, phase: 'ball-lost' });
  });
});

describe('drifting enemies', () => {
  test.each([
    [false, 3, 0],
    [true, 1, 1],
    [true, 2, 2],
    [true, 9, 3],
  ])('with the option %s, level %i has at most %i', (enemies, level, most) => {
    const shelf = Object.fromEntries(Array.from({ length: 13 }, (_, column) => [cellAt(column, 4), 'G']));
    const state = arena(shelf, level, { enemies });
    hover(state);
    advance(state, 2000);
    expect(state.enemies).toHaveLength(most);
  });

  test('enter by the door further from the Vaus, and creep around bricks', () => {
    const state = arena({ [cellAt(9, 4)]: 'G', [cellAt(10, 4)]: 'G' }, 1, { enemies: true });
    hover(state);
    advance(state, 301, Button.left);
    expect(state.enemies).toMatchObject([{ x: 504 }]);
    advance(state, 300);
    expect(state.enemies[0]?.y).toBeGreaterThan(180);
  });

  test.each([
    ['ball', 100, 300],
    ['laser', 500, 300],
    ['Vaus', 336, 650],
  ])('fall to the %s for 100 points, and do no harm', (weapon, x, y) => {
    const state = arena({}, 1, { enemies: true });
    const ball = launch(state, 100, 320, 30);
    state.lasers = [{ x: 500, y: 330 }];
    state.enemies = [{ x, y, side: 1, ageTicks: 0 }];
    advance(state);
    expect(state).toMatchObject({ enemies: [], score: 100, lives: 5 });
    expect(ball.heading !== 30).toBe(weapon === 'ball');
  });
});

test.each([
  [true, 2, 6],
  [false, 1, 5],
])('with debug mode %s, its keys lead to level %i and %i lives', (debug, level, lives) => {
  const state = startLevel(1, { debug });
  advance(state, 10, skipLevelButton | addLifeButton);
  expect(state).toMatchObject({ level, lives });
});

test('clearing a level from the editor wins the run', () => {
  const customLevel = Array.from({ length: 18 }, (_, row) => (row === 8 ? '......r......' : '.'.repeat(13)));
  const state = rules.start(1, { mode: 'arcade', options: {}, startLevel: 1, customLevel });
  strike(state, target);
  advance(state, 110);
  expect(rules.status(state)).toEqual({ scores: [100], level: 1, outcome: 'won' });
});
