import { describe, expect, test } from 'vitest';
import { dotPoints, frightTicksIn, speedsIn, ticksPerPace } from '@shared/games/pac-man/attack';
import { createDemoPlayer } from '@shared/games/pac-man/demo-player';
import { pacManRules } from '@shared/games/pac-man/rules';
import { type State, boardOf, hasFood, mazeIn, playerOf, toggleFood } from '@shared/games/pac-man/state';
import { expectReplayAndContinue } from '../../../../support/arcade-rules';
import {
  clearLevel,
  hidePacMan,
  loseLife,
  playOn,
  playing,
  putPacMan,
  run,
  shutGhostsIn,
  tick,
  ticksUntil,
} from './staging';

const quietAttack = (mode = 'attack') => hidePacMan(shutGhostsIn(playing(1, { mode })));

function emptyTopLeft(state: State) {
  const { dots, energizers } = mazeIn(state);
  const tiles = [...dots, ...energizers].filter(({ x, y }) => x < 14 && y <= 17);
  for (const tile of tiles) toggleFood(boardOf(state), tile);
  return tiles;
}

describe('score attack', () => {
  test.for([
    ['attack', 5, 10],
    ['daily', 2, 5],
  ] as const)('%s lasts %i minutes from the first chase, and ends at pace %i', ([mode, minutes, pace]) => {
    const state = quietAttack(mode);
    expect(1 + ticksUntil(state, () => state.phase === 'time-up')).toBe(minutes * 3600);
    ticksUntil(state, () => state.phase === 'over');
    expect(pacManRules.status(state)).toMatchObject({ outcome: 'won', level: pace });
  });

  test('every 30 seconds everyone speeds up, and fright shortens', () => {
    const state = quietAttack();
    const pace = () => [speedsIn(state).player, speedsIn(state).ghost, frightTicksIn(state)];
    expect(pace()).toEqual([90, 82, 360]);
    expect(run(state, ticksPerPace).filter(({ type }) => type === 'pace-up')).toHaveLength(1);
    expect(pace()).toEqual([94, 86, 336]);
  });

  test('a bare quarter refills once the eater has left it, with fruit and dearer dots', () => {
    const state = quietAttack();
    const tiles = emptyTopLeft(state);
    const filled = () => tiles.filter((tile) => hasFood(boardOf(state), tile)).length;
    putPacMan(state, { x: 1, y: 4 }, 'left');
    run(state, 10);
    expect([filled(), dotPoints(state)]).toEqual([0, 10]);

    expect(tick(hidePacMan(state)).map(({ type }) => type)).toEqual(['refilled', 'fruit-appeared']);
    expect([filled(), dotPoints(state)]).toEqual([tiles.length, 15]);
  });

  test('being caught costs time and the bonus, but no life', () => {
    const state = quietAttack();
    emptyTopLeft(state);
    tick(state);
    const { ticksLeft, chain } = state.attack;
    loseLife(state);
    expect([chain, state.attack.chain, playerOf(state).lives]).toEqual([1, 0, 3]);
    expect(ticksLeft - state.attack.ticksLeft).toBeGreaterThanOrEqual(200);
  });

  test.for(['attack', 'daily'])('%s replays and continues to the identical state', (mode) => {
    const setup = { mode, options: {}, startLevel: 1, rulesVersion: pacManRules.version };
    const { state } = expectReplayAndContinue(pacManRules, 1, setup, createDemoPlayer(), 2200);
    expect(playerOf(state).score).toBeGreaterThan(1000);
  });
});

describe('after level 21', () => {
  function afterLastLevel(options: object, rulesVersion: number) {
    const state = playOn(pacManRules.start(1, { mode: 'one', options, startLevel: 21, rulesVersion }));
    clearLevel(state);
    ticksUntil(state, () => state.phase === 'over' || state.phase === 'ready');
    return pacManRules.status(state);
  }

  test('the tour is won, and each life left pays 10,000', () => {
    expect(afterLastLevel({}, 2)).toEqual({ outcome: 'won', level: 21, scores: [30_010] });
  });

  test('Play on, and a run under version 1 of the rules, go on to level 22', () => {
    const goingOn = { outcome: 'playing', level: 22, scores: [10] };
    expect([afterLastLevel({ playsOn: true }, 2), afterLastLevel({}, 1)]).toEqual([goingOn, goingOn]);
  });
});
