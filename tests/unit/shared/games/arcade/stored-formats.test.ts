// version-1.json holds one of each document as the first release wrote it. It is never regenerated.
import { expect, test } from 'vitest';
import { type Replay, type Run, recordedInputs, startRun, stepRun } from '@shared/games/arcade/run';
import { unseal } from '@shared/games/arcade/seal';
import { rules } from '@shared/games/arkanoid/rules';
import { gamesStored } from '@shared/games/stored';
import { parseStored } from '@shared/stored-format';
import files from './version-1.json';

test.each(Object.entries(files))('version 1 of %s opens', (name, file) => {
  const format = gamesStored[name as keyof typeof files];
  expect(parseStored<unknown>(format, JSON.stringify(file))).toEqual({ kind: 'ok', value: file.data });
});

test('an Arkanoid replay from the first release still leads to the game that was saved with it', () => {
  const saved = unseal(files['game-save'].data, rules.version, 'The saved game') as Run;
  const replay = unseal(files['game-replay'].data, rules.version, 'The replay') as Replay;
  const run = startRun(rules, replay.seed, replay.setup);
  for (const input of recordedInputs(replay)) stepRun(rules, run, input);
  expect(JSON.stringify(run)).toBe(JSON.stringify(saved));
});
