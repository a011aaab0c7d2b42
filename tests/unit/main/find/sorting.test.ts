import { rmSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { Results } from '@main/find/results';
import { prepareSearch } from '@main/find/search';
import { Job } from '@main/jobs/job';
import { defaultQuery } from '@shared/find/default-query';
import { type Order, addressOf } from '@shared/find/results';
import { shell } from '../../../support/archives';
import { folderWith } from '../../../support/unit';

/** From the oldest to the newest. The third is then packed, and the last is deleted once it has been found. */
const sizes = { middle: 200, small: 10, packed: 300, large: 4000, gone: 50 };

async function searched(order: Order) {
  const root = folderWith(
    Object.fromEntries(Object.entries(sizes).map(([name, size]) => [name, 'marmot'.padEnd(size)])),
  );
  Object.keys(sizes).forEach((name, index) => utimesSync(join(root, name), 1e9, 1e9 + index * 1e6));
  shell(root, 'tar cf box.tar packed; rm packed');
  const results = new Results([root], order, () => {});
  const run = await prepareSearch({ ...defaultQuery, text: 'marmot', roots: [root] }, (hits) =>
    results.add(hits),
  );
  const job = new Job(1, { kind: 'search', title: 'Test', run });
  job.start();
  await job.ended();
  const names = async () => (await results.shownFiles()).map(({ first }) => basename(addressOf(first).path));
  return { root, results, names };
}

test('a search that is sorted by size from its start ends up in that order', async () => {
  const { results, names } = await searched('largest');
  expect(await names()).toEqual(['large', 'packed', 'middle', 'gone', 'small']);
  expect(results.summary.unsortedFiles).toBe(0);
});

test('only the rows in sight get a size, until the order needs all; a file that has gone comes last', async () => {
  const { root, results, names } = await searched('path');
  rmSync(join(root, 'gone'));
  results.setCollapsed(undefined, true);
  results.rowsInSight(2, 1);
  const shownSizes = () => results.rows(0, 5).map((row) => row.kind !== 'line' && row.glance?.sizeBytes);
  await expect.poll(shownSizes, { timeout: 30_000 }).toEqual([300, undefined, 4000, undefined, undefined]);

  results.setOrder('smallest');
  expect(await names()).toEqual(['small', 'middle', 'packed', 'large', 'gone']);
  results.setOrder('oldest');
  expect(await names()).toEqual(['middle', 'small', 'packed', 'large', 'gone']);
  results.setOrder('newest');
  expect(await names()).toEqual(['large', 'packed', 'small', 'middle', 'gone']);
});
