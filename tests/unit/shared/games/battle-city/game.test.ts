import { expect, test } from 'vitest';
import { damage } from '@shared/games/battle-city/damage';
import { startGame, type Setup } from '@shared/games/battle-city/game';
import { demoPlayer, rules } from '@shared/games/battle-city/rules';
import { award } from '@shared/games/battle-city/score';
import { buildTerrain } from '@shared/games/battle-city/stage';
import { stageNumbered } from '@shared/games/battle-city/stages';
import type { State, Tank } from '@shared/games/battle-city/state';
import { readTally } from '@shared/games/battle-city/tally';
import { Button } from '@shared/games/rules';
import { expectReplayAndContinue } from '../../../../support/arcade-rules';
import { arena, dummy, playerTank, never, playerOf, run, runUntil, shoot } from './arena';

const enemies = (state: State) => state.tanks.filter(({ seat }) => seat === null);

function battle(setup: Setup = {}): State {
  const state = startGame(1, setup);
  runUntil(state, () => state.tanks.length > 0);
  return state;
}

/** Takes each enemy off the field as it enters, and lists them. */
function dismissAll(state: State) {
  const entered: (Tank & { tick: number })[] = [];
  runUntil(state, () => {
    entered.push(...enemies(state).map((tank) => ({ ...tank, tick: state.phaseTicks })));
    state.tanks = state.tanks.filter(({ seat }) => seat !== null);
    return state.phase !== 'battle';
  });
  return entered;
}

test('twenty enemies enter middle, right, left; the 4th, 11th and 18th carry', () => {
  const state = battle();
  const entered = dismissAll(state);
  expect(entered.map(({ kind }) => kind)).toEqual([
    ...Array<string>(18).fill('nipper'),
    'skitter',
    'skitter',
  ]);
  expect(entered.slice(0, 4)).toMatchObject([96, 192, 0, 96].map((x) => ({ x, y: 0 })));
  expect(entered.flatMap(({ isCarrier }, index) => (isCarrier ? index + 1 : []))).toEqual([4, 11, 18]);
  expect(state.phase).toBe('cleared');
});

test.each([
  [1, 'solo', 182, 'campaign'],
  [35, 'solo', 165, 'campaign'],
  [1, 'pair', 162, 'campaign'],
  // Version 1 of the rules.
  [1, 'solo', 186, null],
  [35, 'solo', 50, null],
  [1, 'pair', 166, null],
] as const)('on stage %i, %s, they enter %i ticks apart', (stageNumber, crew, ticks, mode) => {
  expect(dismissAll(battle({ stageNumber, crew, mode }))[1]?.tick).toBe(1 + ticks);
});

test.each([
  ['solo', 4],
  ['pair', 6],
  ['ally', 6],
] as const)('%s faces at most %i at once', (crew, most) => {
  const state = battle({ crew });
  for (let entry = 0; entry < 10; entry++) {
    enemies(state).forEach((tank, index) => Object.assign(tank, { x: 16 * index, y: 32, entryTicks: never }));
    run(state, 190);
  }
  expect(enemies(state)).toHaveLength(most);
});

test('an entering enemy sparkles for 56 ticks and cannot be hit meanwhile', () => {
  const fresh = battle();
  expect(1 + runUntil(fresh, () => enemies(fresh)[0]?.entryTicks === 0)).toBe(56);
  const state = arena();
  playerTank(state, 0, 32);
  dummy(state, 0, 0, 'nipper', { entryTicks: 56 });
  shoot(state);
  expect(enemies(state)).toHaveLength(1);
});

test('a new carrier takes the old pickup away', () => {
  const state = arena();
  Object.assign(state, { enemiesEntered: 3, nextEntryTicks: 0, pickup: { kind: 'pearl', x: 24, y: 24 } });
  run(state, 1);
  expect(state.pickup).toBeNull();
});

test('keepers enter either side of the lighthouse, shielded for 192 ticks', () => {
  const state = battle({ crew: 'pair' });
  expect(state.tanks.slice(0, 2)).toMatchObject([64, 128].map((x) => ({ x, y: 192, shieldTicks: 192 })));
});

test('a taken entry sends a tank to another place', () => {
  const state = arena();
  dummy(state, 64, 192);
  dummy(state, 96, 4);
  playerOf(state).returnTicks = state.nextEntryTicks = 0;
  run(state, 1);
  expect(state.tanks.slice(2)).toMatchObject([
    { seat: 0, x: 64, y: 176 },
    { seat: null, x: 192, y: 0 },
  ]);
});

test.each([
  ['solo', 'defeated'],
  ['ally', 'defeated'],
  ['pair', 'battle'],
] as const)('%s: after the first player’s third loss the phase is %s', (crew, phase) => {
  const state = arena([], { crew });
  playerOf(state).returnTicks = 0;
  for (let life = 0; life < 3; life++) {
    expect(state.phase).toBe('battle');
    runUntil(state, () => state.tanks[0]?.shieldTicks === 0);
    damage(state, state.tanks[0] as Tank, null, []);
  }
  run(state, 100);
  expect(state).toMatchObject({ phase, tanks: [] });
});

test('one extra life comes at 20,000, once', () => {
  const player = playerOf(arena());
  const lives = [19_900, 100, 40_000].map((points) => {
    award(player, points, []);
    return player.lives;
  });
  expect(lives).toEqual([3, 4, 4]);
});

test('the tally counts each kill, then the next stage keeps score, lives and pearls', () => {
  const state = battle();
  Object.assign(playerOf(state), {
    score: 900,
    pearls: 2,
    kills: { nipper: 5, skitter: 2, spitter: 0, hermit: 0 },
  });
  dismissAll(state);
  runUntil(state, () => state.phase === 'tally');
  const events = run(state, readTally(state).totalTicks);
  expect(events.filter(({ type }) => type === 'count')).toHaveLength(7);
  expect(readTally(state).rows.map(({ counts }) => counts)).toEqual([[5], [2], [0], [0]]);
  runUntil(state, () => state.phase === 'intro');
  expect(state).toMatchObject({ stageNumber: 2, terrain: buildTerrain(stageNumbered(2).rows) });
  expect(playerOf(state)).toMatchObject({ score: 900, lives: 3, pearls: 2, kills: { nipper: 0 } });
});

test.each([
  [3, 3, 1000],
  [2, 3, 0],
  [3, 0, 0],
])('%i kills against 2, with %i lives, earn a bonus of %i', (kills, lives, bonus) => {
  const state = arena([], { crew: 'pair' });
  state.phase = 'tally';
  playerOf(state, 0).kills.nipper = 2;
  playerOf(state, 1).kills.hermit = kills;
  playerOf(state, 1).lives = lives;
  runUntil(state, () => state.phase !== 'tally');
  expect(rules.status(state).scores).toEqual([0, bonus]);
});

test('clearing stage 35 wins, and a dark lighthouse loses after the tally', () => {
  const [won, lost] = [battle({ stageNumber: 35 }), battle()];
  dismissAll(won);
  lost.isLighthouseLit = false;
  for (const state of [won, lost]) runUntil(state, () => rules.status(state).outcome !== 'playing');
  expect([won.phase, lost.phase]).toEqual(['won', 'lost']);
});

test('each pad drives its own tank', () => {
  const state = arena([], { crew: 'pair' });
  const tanks = [playerTank(state, 32, 32), playerTank(state, 96, 32, { seat: 1 })];
  rules.step(state, { pads: [Button.left, Button.down | Button.fire] });
  expect(tanks).toMatchObject([{ x: 31.25 }, { y: 32.75 }]);
  expect(state.shells).toMatchObject([{ seat: 1, direction: 'down' }]);
});

test.each([
  ['solo', 'easy', 1],
  ['ally', 'normal', 7],
  ['pair', 'hard', 20],
])('%s on %s replays and continues to the identical state', (mode, difficulty, startLevel) => {
  const played = expectReplayAndContinue(
    rules,
    5,
    { mode, options: { difficulty }, startLevel },
    demoPlayer,
    6000,
  );
  expect(playerOf(played.state).score).toBeGreaterThan(0);
});
