import { statSync, utimesSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createHandlers } from '@main/find/handlers';
import { Results } from '@main/find/results';
import { prepareSearch } from '@main/find/search';
import { tickedIn } from '@main/find/ticked';
import { Job } from '@main/jobs/job';
import { defaultQuery } from '@shared/find/default-query';
import { app } from '../../../support/handlers';
import { readTree } from '../../../support/trees';
import { folderWith } from '../../../support/unit';

const files = { a: 'old one\nold two\rold three\n', b: 'old four\nold two\n', c: 'old five\n' };
const queryFor = (root) => ({ ...defaultQuery, text: 'old', roots: [root], isForReplace: true });

async function preview() {
  const root = folderWith(files);
  const twindeck = app();
  const find = createHandlers(twindeck.services);
  const { jobId } = await find['find:start']({ query: queryFor(root), order: 'path' });
  await twindeck.finished();
  const replace = () => find['find:replace']({ jobId, replacement: 'new', keepsCase: false });
  return { ...twindeck, root, find, replace };
}

test('changes what is ticked and passes the filter, and a redo does the same', async () => {
  const { root, find, replace, undo, revise } = await preview();
  for (const row of [2, 4, 6]) await find['find:tick'](row);
  expect(find['find:rows']({ first: 0, count: 7 }).map(({ tick }) => tick)).toEqual([
    'mixed',
    true,
    false,
    true,
    'mixed',
    false,
    true,
  ]);
  await find['find:filter']('old t');
  await replace();
  const after = { ...files, a: 'old one\nold two\rnew three\n', b: 'old four\nnew two\n' };
  expect(readTree(root)).toEqual(after);
  await undo();
  expect(readTree(root)).toEqual(files);
  await revise('redo');
  expect(readTree(root)).toEqual(after);
});

test('leaves a file that has changed since the preview, even with its size and date kept', async () => {
  const { root, replace, last } = await preview();
  const { mtimeNs } = statSync(`${root}/c`, { bigint: true });
  const seconds = (Number(mtimeNs / 1000n) + 0.5) / 1e6;
  writeFileSync(`${root}/c`, 'old 5555\n');
  utimesSync(`${root}/c`, seconds, seconds);
  await replace();
  expect(last().problems).toEqual([
    { path: `${root}/c`, reason: 'It was left alone: it has changed since it was searched.' },
  ]);
  expect(readTree(root)).toMatchObject({ b: 'new four\nnew two\n', c: 'old 5555\n' });
});

test('takes in the files that the list has no room for', async () => {
  const root = folderWith(files);
  const results = new Results([root], 'path', () => {}, {
    maxFilesKept: 9,
    maxLinesKept: 1,
    maxTextBytesKept: 1e6,
  });
  results.keepsUnlisted = true;
  const search = new Job(1, {
    kind: 'search',
    title: '',
    run: await prepareSearch(queryFor(root), (hits) => results.add(hits)),
  });
  search.start();
  await search.ended();
  const { chosen, outlook } = await tickedIn(results);
  expect(outlook).toEqual({ fileCount: 3, lineCount: 1, hasUnlisted: true, leftCount: 0 });
  expect(chosen.targets.map(({ only, except }) => only ?? except)).toEqual([undefined, undefined, undefined]);
});
