// Finding the Linux tree's duplicates in the running app against `jdupes -r`, with a warm cache.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePrograms } from '../../scripts/setup/system-packages.mjs';
import { expect, test } from '../support/app';
import { linuxTree } from './corpus';
import { alternate, reportRatio, timeProgram } from './measure';

test('finding duplicates in the Linux tree', async ({ launch, sandbox }) => {
  ensurePrograms({ jdupes: 'jdupes' });
  const tree = linuxTree();
  const output = join(sandbox, 'jdupes.txt');
  const { page } = await launch();
  const query = { roots: [tree], mask: '', minSizeBytes: 1, includesHidden: true };
  let groups: string[][] = [];

  /** From the window's request until the window has the groups. */
  async function inApp() {
    const outcome = await page.evaluate<{ elapsedMs: number; groups: string[][] }>(`(async () => {
      const start = performance.now();
      const search = await twindeck.invoke('duplicates:start', ${JSON.stringify(query)});
      const { value } = await twindeck.invoke('duplicates:findings', search.value.jobId);
      const elapsedMs = performance.now() - start;
      return { elapsedMs, groups: value.groups.map(({ copies }) => copies.map(({ path }) => path)) };
    })()`);
    groups = outcome.groups;
    return outcome.elapsedMs;
  }

  const result = await alternate(inApp, () => timeProgram('jdupes', ['-r', '-q', tree], { output }));
  const theirs = readFileSync(output, 'utf8').trim().split('\n\n');
  const inOrder = (all: string[][]) => all.map((paths) => paths.toSorted().join('\n')).sort();
  expect(inOrder(groups)).toEqual(inOrder(theirs.map((group) => group.split('\n'))));
  reportRatio('Find the tree’s duplicates ÷ jdupes -r', result, 1.5, `(${groups.length} groups)`);
});
