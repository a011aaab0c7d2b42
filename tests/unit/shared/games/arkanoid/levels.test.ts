import { expect, test } from 'vitest';
import { emptyLevel, malformation } from '@shared/games/arcade/levels';
import { createDemoPlayer } from '@shared/games/arkanoid/demo-player';
import { levelFormat, levels } from '@shared/games/arkanoid/levels';
import { rules } from '@shared/games/arkanoid/rules';
import { type State, ballSize, bossBox, boxAround, overlaps } from '@shared/games/arkanoid/state';
import { createRandom, nextInteger } from '@shared/games/random';
import { Button } from '@shared/games/rules';
import { expectReplayAndContinue } from '../../../../support/arcade-rules';
import { cellAt, startLevel } from './staging';

test('there are 32 distinct layouts, each of which can be cleared', () => {
  expect(new Set(levels.map(({ rows }) => rows.join('').replace(/[^.]/g, '#'))).size).toBe(32);
  for (const { name, rows } of levels)
    expect(malformation(levelFormat, rows) ?? levelFormat.problemWith(rows), name).toBeUndefined();
});

test('each eight levels need more hits, and hold more gold, than the eight before', () => {
  const count = (eighth: number, pattern: RegExp) =>
    levels.slice(eighth * 8, eighth * 8 + 8).flatMap(({ rows }) => rows.join('').match(pattern) ?? []).length;
  const hits = (eighth: number) => count(eighth, /[^.G]/g) + count(eighth, /S/g);
  for (const eighth of [1, 2, 3]) {
    expect(hits(eighth)).toBeGreaterThan(hits(eighth - 1));
    expect(count(eighth, /G/g)).toBeGreaterThan(count(eighth - 1, /G/g));
  }
});

test('a level with nothing to break, or with a brick walled in by gold, cannot be played', () => {
  const empty = emptyLevel(levelFormat);
  expect(levelFormat.problemWith(empty.with(0, 'G............'))).toMatch(/at least one brick/);
  expect(levelFormat.problemWith(empty.with(0, 'rG...........').with(1, 'G............'))).toMatch(
    /column 1, row 1/,
  );
});

test.each(Array.from({ length: 33 }, (_, index) => index + 1))('the demo player clears level %i', (level) => {
  const state = startLevel(level, {}, level);
  const player = createDemoPlayer();
  let buttons = 0;
  for (let tick = 0; tick < 60_000 && (state.phase === 'playing' || state.phase === 'ball-lost'); tick++) {
    const input = player(state);
    buttons |= input.pads[0];
    rules.step(state, input);
    // A B pill would end the level with its bricks still standing.
    if (state.pill?.kind === 'B') state.pill = null;
  }
  expect(state.phase).toBe(level === 33 ? 'victory' : 'cleared');
  expect(state.bricks).toMatch(/^[.G]+$/);
  expect(buttons).toBe(Button.left | Button.right | Button.fire);
});

test.each([5, 33])('a replay and a continued run reach the identical state from level %i', (level) => {
  const setup = { mode: 'arcade', options: { enemies: true }, startLevel: level };
  expect(
    expectReplayAndContinue(rules, 9, setup, createDemoPlayer(), level === 33 ? 900 : 6000).state.score,
  ).toBeGreaterThan(0);
});

function faultIn({ balls, bricks, boss }: State): string | undefined {
  for (const ball of balls) {
    const box = boxAround(ball, { width: ballSize.width - 1e-4, height: ballSize.height - 1e-4 });
    if (!(box.left >= 24 && box.right <= 648 && box.top >= 24 && ball.y < 720)) return 'outside the field';
    if (boss && overlaps(box, bossBox)) return 'inside DOH';
    // The ball is smaller than a brick, so any overlap puts one of its corners inside.
    for (const x of [box.left, box.right])
      for (const y of [box.top, box.bottom])
        if ((bricks[cellAt(Math.floor((x - 24) / 48), Math.floor((y - 24) / 24))] ?? '.') !== '.')
          return 'inside a brick';
    if (ball.idleBounces > 1000) return 'in a loop';
  }
  return undefined;
}

test('in a million ticks the ball stays inside the field and outside every brick', () => {
  const random = createRandom(2);
  let bricksStruck = 0;
  for (let round = 0; round < 100; round++) {
    const restart = () =>
      startLevel(1 + (round % 33), { enemies: round % 2 === 1 }, nextInteger(random, 1e9));
    let state = restart();
    for (let tick = 0; tick < 10_000; tick++) {
      // A shaky hand on the mouse, which meets the ball with every part of the Vaus and sometimes misses.
      const pointerX = 72 + Math.round((state.balls[0]?.x ?? 336) / 3) + nextInteger(random, 41) - 20;
      const events = rules.step(state, { pads: [tick % 2 ? Button.fire : Button.start, 0], pointerX });
      bricksStruck += events.filter(({ kind }) => kind.startsWith('brick')).length;
      const fault = faultIn(state);
      if (fault) expect.fail(`Round ${round}, tick ${tick}: a ball is ${fault}.`);
      if (rules.status(state).outcome !== 'playing') state = restart();
    }
  }
  expect(bricksStruck).toBeGreaterThan(20_000);
});
