import { expect, test } from 'vitest';
import { startRun } from '@shared/games/arcade/run';
import { createDemoPlayer } from '@shared/games/pac-man/demo-player';
import { mazeNames } from '@shared/games/pac-man/plans';
import { pacManRules } from '@shared/games/pac-man/rules';
import { boardOf } from '@shared/games/pac-man/state';
import { noInput } from '@shared/games/rules';
import { expectReplayAndContinue, playDemo } from '../../../../support/arcade-rules';

test.each([...mazeNames, 'generated'])('the demo player clears level 1 of %s', (mazes) => {
  const run = startRun(pacManRules, 1, { mode: 'one', options: { mazes }, startLevel: 1 });
  playDemo(pacManRules, run, createDemoPlayer(), 20_000, ({ phase }) => phase === 'cleared');
  expect(boardOf(run.state)).toMatchObject({ mazeName: mazes, level: 1, foodLeft: 0 });
});

// A demo player that touched the state, or won by anything but its inputs, would not replay either.
test('a replay and a continued run reach the identical state, across an intermission and a new maze', () => {
  const setup = { mode: 'generated', options: {}, startLevel: 2 };
  const { state } = expectReplayAndContinue(pacManRules, 5, setup, createDemoPlayer(), 7000);
  expect(boardOf(state).level).toBeGreaterThan(2);
});

test('so do those of two players, to the end of the game', () => {
  const setup = { mode: 'two', options: {}, startLevel: 1 };
  const { state } = expectReplayAndContinue(pacManRules, 5, setup, () => noInput, 20_000);
  expect(state.phase).toBe('over');
});
