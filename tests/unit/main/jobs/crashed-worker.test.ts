import { existsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { transferJob } from '@main/transfer/unattended';
import { writeEndlessFile } from '../../../support/huge-file';
import { search, startSearch } from '../../../support/search';
import { folderWith } from '../../../support/unit';

const threads: Worker[] = [];
process.on('worker', (thread) => threads.push(thread));

/** Again if need be: a thread that dies between two tasks held no file. */
async function crashOnceBusy({ progress, problems }) {
  const bytesDone = () => progress.read().bytesDone;
  while (problems.length === 0) {
    await expect.poll(bytesDone, { timeout: 60_000, interval: 5 }).toBeGreaterThan(bytesDone() + 1e7);
    // One at a time, or the next task could go to a thread that is about to die too.
    for (const thread of threads.splice(0)) {
      if (problems.length > 0) break;
      await thread.terminate();
      await setImmediate();
    }
  }
}

test('a search names the file that its worker died on, and keeps its hits', async () => {
  const root = folderWith({ 'small.txt': 'a needle\n' });
  writeEndlessFile(`${root}/huge`, 'hay\n');
  const { job, hits, finished } = await startSearch(root, { text: 'needle' }, { threads: 1 });
  await expect.poll(() => hits).toHaveLength(1);
  await crashOnceBusy(job);
  expect(await finished()).toMatchObject({
    status: 'done-with-errors',
    paths: ['small.txt'],
    skipped: { huge: expect.stringContaining('a worker stopped on it') },
  });
});

test('a search loses nothing to a worker that dies between two tasks', async () => {
  const root = folderWith({ large: 'hay\n'.repeat(20_000_000) + 'a needle\n' });
  let deaths;
  // It is told of a task that has ended, before the next is given out.
  const onRead = (bytes) => {
    if (bytes > 1e6) deaths ??= threads.splice(0).map((thread) => thread.terminate());
  };
  const { status, hits, skipped } = await search(root, { text: 'needle' }, { threads: 1, onRead });
  expect(await Promise.all(deaths)).toContain(1);
  expect([status, hits.map(({ line }) => line), skipped]).toEqual(['done', [20_000_001], {}]);
});

test('a copy lists what its worker died on, and goes on with the rest', async () => {
  const [from, to] = [folderWith({ small: 's' }), folderWith()];
  writeEndlessFile(`${from}/huge`, '');
  const job = transferJob(
    { isMove: false, sources: [`${from}/huge`, `${from}/small`], folder: to },
    'skip',
    false,
  );
  job.start();
  await crashOnceBusy(job);
  expect((await job.ended()).status).toBe('done-with-errors');
  expect(job.problems).toEqual([
    { path: `${from}/huge`, reason: expect.stringContaining('a worker stopped') },
  ]);
  expect(existsSync(`${to}/huge`)).toBe(false);
  expect(existsSync(`${to}/small`)).toBe(true);
});
