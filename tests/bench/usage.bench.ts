// Sizing the Linux tree in the running app against `du`, with a warm cache.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/app';
import { linuxTree } from './corpus';
import { alternate, reportRatio, timeProgram } from './measure';

test('sizing the Linux tree', async ({ launch, sandbox }) => {
  const tree = linuxTree();
  const output = join(sandbox, 'du.txt');
  const { page } = await launch();
  const runs: { elapsedMs: number; bytes: number }[] = [];

  /** From the window's request until the window has the list and the map's data. */
  async function inApp() {
    const run = await page.evaluate<(typeof runs)[number]>(`(async () => {
      const start = performance.now();
      await twindeck.invoke('usage:scan', ${JSON.stringify(tree)});
      const { value } = await twindeck.invoke('usage:view', ${JSON.stringify(tree)});
      return { elapsedMs: performance.now() - start, bytes: value.bytes };
    })()`);
    runs.push(run);
    return run.elapsedMs;
  }

  const result = await alternate(inApp, () => timeProgram('du', ['-sxB1', tree], { output }), 15);
  expect(new Set(runs.map(({ bytes }) => bytes))).toEqual(new Set([parseInt(readFileSync(output, 'utf8'))]));
  reportRatio('Sizing the tree ÷ du -sx', result, 1.2);
  const firstMs = runs[0]?.elapsedMs ?? NaN;
  reportRatio('The same, directly after launch', { ...result, oursMs: firstMs, ratio: firstMs / result.peerMs }, 1.2);
});
