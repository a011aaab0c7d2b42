import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defaultQuery } from '@shared/find/default-query';
import { root } from '../../scripts/setup/project.mjs';
import { ensurePrograms } from '../../scripts/setup/system-packages.mjs';
import { type App, expect } from '../support/app';

export const launcher = join(root, 'scripts/twindeck.mjs');

/** path:line of each printed line. Binary files are left out, since each tool words those its own way. */
export function placesIn(file: string) {
  const lines = readFileSync(file, 'latin1').split('\n');
  return lines
    .flatMap((line) => (line.includes('binary file matches') ? [] : (/^[^:]+:\d+/.exec(line)?.[0] ?? [])))
    .toSorted();
}

export function peakMemoryMb(args: string[], env = process.env) {
  ensurePrograms({ time: 'time' });
  const { stderr, status } = spawnSync('time', ['-f', '%M', process.execPath, launcher, ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
    env,
  });
  expect(status).toBe(0);
  return (Number(stderr.trim().split('\n').at(-1)) * 1024) / 1e6;
}

/** Times a search in the app's own main process, from the request until the window hears that it has ended. */
export async function engineIn({ page }: App) {
  await page.evaluate(
    `twindeck.listen((name, summary) => name === 'find:changed' && summary.ending && globalThis.onEnded?.(summary))`,
  );
  return (query) =>
    page.evaluate(
      async (whole) => {
        const start = performance.now();
        const ended = new Promise((resolve) => (globalThis.onEnded = resolve));
        await globalThis.twindeck.invoke('find:start', { query: whole, order: 'found' });
        const { ending } = await ended;
        if (ending.status !== 'done') throw new Error(`The search ended as ${ending.status}`);
        return performance.now() - start;
      },
      { ...defaultQuery, ...query },
    );
}
