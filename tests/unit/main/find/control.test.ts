import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeEndlessFile } from '../../../support/huge-file';
import { search, startSearch } from '../../../support/search';
import { folderWith } from '../../../support/unit';

const runaway = { text: '(a+)+$', regex: true };
const trap = `${'a'.repeat(40)}!\n`;
const soon = { timeout: 30_000 };

test('pauses, resumes and cancels inside one huge file, and keeps the hits so far', async () => {
  const root = folderWith();
  writeEndlessFile(join(root, 'huge'), 'a needle\n');
  const { job, hits, finished } = await startSearch(root, { text: 'needle' });
  const bytesDone = () => job.snapshot().progress.bytesDone;
  await expect.poll(() => hits.length, soon).toBe(1);
  expect(job.snapshot().progress).toMatchObject({ bytesTotal: 1e12, totalIsFinal: true });

  job.pause();
  // Another search runs to its end meanwhile: a paused job holds up no other, and by then it has come to rest.
  const other = () => search(folderWith({ a: 'needle' }), { text: 'needle' });
  expect((await other()).paths).toEqual(['a']);
  const atRest = bytesDone();
  await other();
  expect([job.status, bytesDone()]).toEqual(['paused', atRest]);

  job.resume();
  await expect.poll(bytesDone, soon).toBeGreaterThan(atRest);
  job.cancel();
  expect(await finished()).toMatchObject({ status: 'cancelled', hits: [{ text: 'a needle' }] });
});

test('a runaway expression costs one file, and the others are searched', async () => {
  const root = folderWith({ 'a.txt': 'banana\n', 'trap.txt': trap, 'z.txt': 'panama\n' });
  const { paths, skipped, progress } = await search(root, runaway, { threads: 1 });
  expect(paths).toEqual(['a.txt', 'z.txt']);
  expect(skipped).toEqual({ 'trap.txt': expect.stringContaining('given up') });
  expect(progress).toMatchObject({ bytesDone: progress.bytesTotal, filesDone: 3, totalIsFinal: true });
});

test('a runaway expression can be cancelled before it is given up', async () => {
  const roots = [folderWith({ 'a.txt': 'banana\n' }), folderWith({ 'trap.txt': trap })];
  const { job, finished } = await startSearch(roots[0], { ...runaway, roots });
  await expect.poll(() => job.snapshot().progress.filesTotal, soon).toBe(2);
  job.cancel();
  const { status, skipped } = await finished();
  expect([status, skipped]).toEqual(['cancelled', {}]);
});
