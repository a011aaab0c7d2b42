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
  const value = name === 'arcade' ? { ...file.data, musicPercent: 35 } : file.data;
  expect(parseStored<unknown>(format, JSON.stringify(file))).toEqual({ kind: 'ok', value });
});

test.each([
  [0, 0],
  [100, 50],
])(
  'settings from before there was music, at a volume of %i, play it at %i',
  (volumePercent, musicPercent) => {
    const data = { volumePercent, isMuted: false, playerName: 'Zoë' };
    expect(parseStored(gamesStored.arcade, JSON.stringify({ version: 1, data }))).toEqual({
      kind: 'ok',
      value: { ...data, musicPercent },
    });
  },
);

test('an Arkanoid replay from the first release still leads to the game that was saved with it', () => {
  const saved = unseal(files['game-save'].data, rules.version, 'The saved game') as Run;
  const replay = unseal(files['game-replay'].data, rules.version, 'The replay') as Replay;
  const run = startRun(rules, replay.seed, replay.setup);
  for (const input of recordedInputs(replay)) stepRun(rules, run, input);
  expect(JSON.stringify(run)).toBe(JSON.stringify(saved));
});
