import { describe, expect, test } from 'vitest';
import { damage } from '@shared/games/battle-city/damage';
import { startGame } from '@shared/games/battle-city/game';
import { pressureOf, strategyFor } from '@shared/games/battle-city/pressure';
import { demoPlayer, rules } from '@shared/games/battle-city/rules';
import { enemyCount } from '@shared/games/battle-city/stage';
import { stages } from '@shared/games/battle-city/stages';
import { type State, difficulties } from '@shared/games/battle-city/state';
import { respiteTicks, survivalWave } from '@shared/games/battle-city/survival';
import { Ground, ringTiles, setTile, tileAt } from '@shared/games/battle-city/terrain';
import { expectReplayAndContinue } from '../../../../support/arcade-rules';
import { arena, dummy, playerOf, playerTank, run, runUntil } from './arena';

/** Takes each enemy off the field as it enters, until `isDone`. */
function dismissUntil(state: State, isDone: () => boolean): void {
  runUntil(state, () => {
    state.tanks = state.tanks.filter(({ seat }) => seat !== null);
    return isDone();
  });
}

describe('the climb', () => {
  test.for(difficulties)('on %s, no stage presses less than the one before', (difficulty) => {
    const climb = stages.map((_, index) => pressureOf(startGame(1, { difficulty, stageNumber: index + 1 })));
    for (const [index, later] of climb.slice(1).entries()) {
      expect(later.cunning).toBeGreaterThan(climb[index].cunning);
      expect(later.entryTicks).toBeLessThanOrEqual(climb[index].entryTicks);
    }
    expect(climb.at(-1).entryTicks).toBeLessThan(climb[0].entryTicks);
  });

  test.for([
    [0.25, { easy: 15, normal: 5 }],
    [1, { normal: 20 }],
    [1.5, { normal: 10, hard: 10 }],
  ] as const)('a cunning of %d mixes the two nearest strategies', ([cunning, wanted]) => {
    const counts = {};
    for (let enemy = 0; enemy < 20; enemy++) {
      const strategy = strategyFor({ cunning, entryTicks: 0, mostOnField: 4 }, enemy);
      counts[strategy] = (counts[strategy] ?? 0) + 1;
    }
    expect(counts).toEqual(wanted);
  });

  test.for([
    ['campaign', 90],
    [null, 0],
  ] as const)('in mode %s a hit jams a heavy tank for %i ticks', ([mode, ticks]) => {
    const state = arena([], { mode });
    const heavy = dummy(state, 0, 0, 'hermit');
    expect(damage(state, heavy, 0, [])).toBe('armour');
    expect(heavy.reloadTicks).toBe(ticks);
  });
});

describe('practice', () => {
  test('costs no tanks', () => {
    const state = arena([], { mode: 'practice' });
    damage(state, playerTank(state, 0, 0), null, []);
    expect([state.tanks, playerOf(state).lives]).toEqual([[], 3]);
  });

  test('begins the stage again when the base falls', () => {
    const state = startGame(1, { mode: 'practice', stageNumber: 12 });
    state.isLighthouseLit = false;
    runUntil(state, () => state.phase === 'tally');
    runUntil(state, () => state.phase !== 'tally');
    expect(state).toMatchObject({ phase: 'intro', stageNumber: 12, isLighthouseLit: true });
  });
});

describe('survival', () => {
  test('every wave has twelve tanks, and later ones are better, sooner and more cunning', () => {
    for (let wave = 1; wave <= 40; wave++) expect(enemyCount(survivalWave(wave))).toBe(12);
    expect([1, 8].map((wave) => survivalWave(wave).waves.map(({ count }) => count))).toEqual([
      [11, 1, 0, 0],
      [0, 4, 4, 4],
    ]);
    const [first, late] = [1, 15].map((stageNumber) =>
      pressureOf(startGame(1, { mode: 'survival', stageNumber })),
    );
    expect([first, late]).toEqual([
      { entryTicks: 180, mostOnField: 4, cunning: 0.8 },
      { entryTicks: 60, mostOnField: 7, cunning: 2 },
    ]);
  });

  test('a wave held pays, mends only the ring, and gives a rest', () => {
    const state = startGame(1, { mode: 'survival' });
    const [ring] = ringTiles;
    const wall = { x: 2, y: 2 };
    expect(tileAt(state.terrain, wall.x, wall.y)).toBe(Ground.brick);
    for (const { x, y } of [ring, wall]) setTile(state.terrain, x, y, Ground.sand);
    dismissUntil(state, () => state.stageNumber === 2);

    expect([state.phase, playerOf(state).score]).toEqual(['battle', 500]);
    expect([ring, wall].map(({ x, y }) => tileAt(state.terrain, x, y))).toEqual([Ground.brick, Ground.sand]);
    expect(runUntil(state, () => state.enemiesEntered > 0)).toBe(respiteTicks);
  });
});

test('the daily stage pays for time and tanks left, and is the whole game', () => {
  const state = startGame(1, { mode: 'daily', stageNumber: 7 });
  dismissUntil(state, () => state.phase === 'cleared');
  run(state, 1000);
  // Twenty entries, 182 ticks apart, take 57 seconds.
  expect([state.phase, playerOf(state).score]).toEqual(['won', 30 * (180 - 57) + 3 * 1000]);
});

test.for(['survival', 'daily', 'practice'])('%s replays and continues to the identical state', (mode) => {
  const setup = { mode, options: { difficulty: 'easy' }, startLevel: 1, rulesVersion: rules.version };
  const { state } = expectReplayAndContinue(rules, 1, setup, demoPlayer, 4000);
  expect(state.mode).toBe(mode);
  expect(playerOf(state).score).toBeGreaterThan(0);
});
