import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { createHandlers } from '@main/programs/handlers';
import { maxOutputCharacters } from '@shared/programs/output';
import { app } from '../../../support/handlers';
import { folderWith } from '../../../support/unit';

async function start(line: string, names: string[] = []) {
  const { services, last } = app();
  const folder = folderWith({ a: 'one\n', c: 'three\n' });
  const commands = [{ id: 'x', title: 'Mine', line, showsOutput: true }];
  services.store.write('programs', { editor: '', viewer: '', commands });
  const handlers = createHandlers(services);
  await handlers['programs:run']({ id: 'x', folder, files: names.map((name) => `${folder}/${name}`) });
  const job = last();
  const output = () => handlers['programs:last-output']();
  return { job, output, ended: () => job.ended().then(output) };
}

describe.skipIf(process.platform === 'win32')('a command of the user’s', () => {
  test('runs for each file, goes on past a failure, and counts it', async () => {
    const { text, ending } = await (await start('cat {name}', ['a', 'b', 'c'])).ended();
    expect(text).toMatch(/^one\ncat: b: .*\ncat b: cat ended with status 1.\nthree\n$/);
    expect(ending).toEqual({ isGood: false, words: '1 of 3 runs failed.' });
  });

  test('says when its program is missing', async () => {
    const { ending } = await (await start('no-such-program')).ended();
    expect(ending.words).toContain('no-such-program was not found');
  });

  test('keeps the end of a long output, and says so', async () => {
    const { text, isCut } = await (await start('seq 100000')).ended();
    expect([text.length, text.slice(-7), isCut]).toEqual([maxOutputCharacters, '100000\n', true]);
  });

  test('is stopped with all that it has started', async () => {
    const { job, output, ended } = await start(`sh -c 'sleep 600 & echo $!; wait'`);
    await expect.poll(() => output()?.text, { timeout: 30_000 }).toMatch(/^\d+\n/);
    const pid = parseInt(output().text);
    job.cancel();
    expect((await ended()).ending.words).toBe('Stopped.');
    await expect.poll(() => isRunning(pid), { timeout: 30_000 }).toBe(false);
  });
});

/** One that has ended but waits to be collected is not. */
function isRunning(pid: number): boolean {
  return /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout);
}
