import { expect, test } from 'vitest';
import { recordedInputs, startRun, stepRun, type Run } from '@shared/games/arcade/run';
import { unseal } from '@shared/games/arcade/seal';
import { rules } from '@shared/games/battle-city/rules';
import type { State } from '@shared/games/battle-city/state';
import sealed from './save-version-1.json' with { type: 'json' };

test('a version 1 save opens, and its inputs still lead to its state', () => {
  const saved = unseal(sealed, rules.version, 'The save') as Run<State>;
  const replayed = startRun(rules, saved.seed, saved.setup);
  for (const input of recordedInputs(saved)) stepRun(rules, replayed, input);
  expect(replayed.ticks).toBe(1500);
  expect(replayed.state).toEqual(saved.state);
});
