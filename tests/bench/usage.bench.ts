// Sizing the Linux tree in the running app against `du`, with a warm cache.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/app';
import { linuxTree } from './corpus';
import { alternate, median, note, reportRatio, timeProgram } from './measure';

test('sizing the Linux tree', async ({ launch, sandbox }) => {
  const tree = linuxTree();
  const output = join(sandbox, 'du.txt');
  const { page, electron } = await launch();
  const runs: { elapsedMs: number; bytes: number }[] = [];
  const processorMs: number[] = [];
  const usedMs = () => electron.evaluate(() => (process.cpuUsage().user + process.cpuUsage().system) / 1000);

  /** From the window's request until the window has the list and the map's data. */
  async function inApp() {
    const beforeMs = await usedMs();
    const run = await page.evaluate<(typeof runs)[number]>(`(async () => {
      const start = performance.now();
      await twindeck.invoke('usage:scan', ${JSON.stringify(tree)});
      const { value } = await twindeck.invoke('usage:view', ${JSON.stringify(tree)});
      return { elapsedMs: performance.now() - start, bytes: value.bytes };
    })()`);
    runs.push(run);
    processorMs.push((await usedMs()) - beforeMs);
    return run.elapsedMs;
  }

  const result = await alternate(inApp, () => timeProgram('du', ['-sxB1', tree], { output }), 15);
  expect(new Set(runs.map(({ bytes }) => bytes))).toEqual(new Set([parseInt(readFileSync(output, 'utf8'))]));
  reportRatio('Size the tree ÷ du -sx', result, 1.2);
  note('Its processor time, on all threads', median(processorMs), ' ms');
  const firstMs = runs[0]?.elapsedMs ?? NaN;
  reportRatio(
    'Size the tree, directly after launch ÷ du -sx',
    { ...result, oursMs: firstMs, ratio: firstMs / result.peerMs },
    1.2,
  );
  note('Its processor time, on all threads', processorMs[0] ?? NaN, ' ms');
});
