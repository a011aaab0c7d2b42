import { describe, expect, test } from 'vitest';
import { hitBoss } from '@shared/games/arkanoid/boss';
import { phaseOf } from '@shared/games/arkanoid/boss-phases';
import { generateWall } from '@shared/games/arkanoid/daily-wall';
import { createDemoPlayer } from '@shared/games/arkanoid/demo-player';
import { levelFormat } from '@shared/games/arkanoid/levels';
import { parSeconds } from '@shared/games/arkanoid/par';
import { rules } from '@shared/games/arkanoid/rules';
import { type State, addPoints, bossLevel } from '@shared/games/arkanoid/state';
import { createRandom } from '@shared/games/random';
import { expectReplayAndContinue } from '../../../../support/arcade-rules';
import { advance, cellAt, feed, hover, kinds, strike, withBricks } from './staging';

const setupOf = (mode: string, startLevel = 1) => ({
  mode,
  options: {},
  startLevel,
  rulesVersion: rules.version,
});
const start = (mode: string, startLevel = 1) => rules.start(1, setupOf(mode, startLevel));

test.for([
  ['coin-op', [3, 3, 4, 4, 5]],
  ['arcade', [5, 7, 8, 37, 38]],
] as const)('%s: lives at 0, 29,999, 30,000, 329,999 and 330,000 points', ([mode, wanted]) => {
  const state = start(mode);
  const lives = [0, 29_999, 1, 299_999, 1].map((points) => {
    addPoints(state, points, []);
    return state.lives;
  });
  expect(lives).toEqual(wanted);
});

test('pills fall 180 units a second and pay 200', () => {
  const state = start('coin-op');
  hover(state);
  state.pill = { kind: 'E', x: 600, y: 100 };
  advance(state, 60);
  expect(state.pill.y).toBe(280);
  feed(state, 'E');
  expect([state.score, state.vaus.form]).toEqual([200, 'long']);
});

test.for([
  [10, 5000],
  [61, 0],
])('clearing level 1 in %i seconds pays %i, and waiting to serve is free', ([seconds, bonus]) => {
  const cell = cellAt(6, 5);
  const state = withBricks(start('coin-op'), { [cell]: 'w' });
  expect(parSeconds(state)).toBe(60);
  advance(state, 600);
  hover(state);
  advance(state, seconds * 60);
  strike(state, cell);
  expect([state.phase, state.score]).toEqual(['cleared', 50 + bonus]);
});

describe('DOH', () => {
  function hit(state: State, times: number) {
    const events = [];
    for (let count = 0; count < times; count++) hitBoss(state, { x: 0, y: 0 }, events);
    return kinds(events).filter((kind) => kind === 'boss-enraged').length;
  }
  const shield = (state: State) => state.bricks.replaceAll('.', '');

  test('fights in three phases of eight hits, with a new shield and a sway after the first', () => {
    const state = start('coin-op', bossLevel);
    hover(state);
    advance(state, 20);
    expect([hit(state, 7), shield(state), state.boss.sway.shift]).toEqual([0, '', 0]);
    expect([hit(state, 1), shield(state), phaseOf(state.boss).name]).toEqual([1, 'ppppppppp', 'DOH shields']);
    advance(state, 130);
    expect([state.boss.shots.length, state.boss.sway.shift]).toEqual([3, 97.5]);
    expect([hit(state, 8), shield(state), phaseOf(state.boss).name]).toEqual([1, 'rrrrrrr', 'DOH rages']);
    hit(state, 8);
    advance(state);
    expect(state.phase).toBe('victory');
  });

  test('keeps to one way under the report’s rules', () => {
    const state = start('arcade', bossLevel);
    expect([hit(state, 20), shield(state), state.boss.health]).toEqual([0, '', 0]);
  });
});

test('daily walls can be played, and differ', () => {
  const walls = Array.from({ length: 200 }, (_, seed) => generateWall(createRandom(seed)));
  expect(walls.flatMap((rows) => levelFormat.problemWith(rows) ?? [])).toEqual([]);
  expect(new Set(walls.map(String)).size).toBe(walls.length);
});

test.for([
  ['coin-op', 1],
  ['coin-op', bossLevel],
  ['daily', 1],
] as const)('%s from level %i replays and continues to the identical state', ([mode, level]) => {
  const { state } = expectReplayAndContinue(rules, 1, setupOf(mode, level), createDemoPlayer(), 3000);
  expect(state.score).toBeGreaterThan(1000);
});
