import { expect, test } from 'vitest';
import { recordedInputs, startRun, stepRun, type Run } from '@shared/games/arcade/run';
import { pacManRules } from '@shared/games/pac-man/rules';
import saved from './saved-run-1.json';

// If this fails, the change breaks people's saved games and replays: keep the old way for runs of the old version.
test('a run saved by version 1 of the rules still plays out the same', () => {
  const run = saved as unknown as Run;
  const again = startRun(pacManRules, run.seed, run.setup);
  for (const input of recordedInputs(run)) stepRun(pacManRules, again, input);
  expect(again.state).toEqual(run.state);
});
