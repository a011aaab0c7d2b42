import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { benchNames, withFigures } from '../../../scripts/docs/figures.mjs';
import { root } from '../../../scripts/setup/project.mjs';

const path = join(root, 'docs/performance.md');
const first = { run: '2027-01-02T10:00:00Z', bench: 'copy', isMet: true, goal: '' };
const copying = {
  ...first,
  test: 'speed',
  name: 'Copy ÷ cp -a',
  figure: '1.50×',
  goal: '≤ 1×',
  isMet: false,
  oursMs: 1500.4,
  peerMs: 1000,
};
const memory = { ...first, test: 'memory', name: 'Peak | memory', figure: '90 MB' };

async function filled(words: string, old: string, figures: object[]) {
  const page = await withFigures(path, `<!-- figures: ${words} -->\n${old}\n<!-- end -->\n`, figures);
  return page.split('\n').flatMap((line) => (/^(<!--|\| --|$)/.test(line) ? [] : line.replace(/ +/g, ' ')));
}

test('a block gets the figures of its benchmarks, with misses in bold', async () => {
  expect(await filled('copy', 'Stale.', [copying, memory, { ...memory, bench: 'find' }])).toEqual([
    '| Job | Against | Twindeck | The other | Ratio | Target |',
    '| Copy | cp -a | 1,500 ms | 1,000 ms | **1.50×** | ≤ 1× |',
    '| Case | Figure |',
    '| Peak \\| memory | 90 MB |',
  ]);
});

test('a test that is run again replaces its figures, and the page says that there were two runs', async () => {
  const figures = [copying, memory, { ...memory, run: '2027-01-03T09:00:00Z', figure: '80 MB' }];
  expect((await filled('copy', '', figures)).slice(2)).toEqual([
    '| Case | Figure |',
    '| Peak \\| memory | 80 MB |',
  ]);
  expect(await filled('origin', '', figures)).toEqual([
    'The figures are from 2 runs, the last on 2027-01-03.',
  ]);
  expect(await filled('origin', '', [copying, memory])).toEqual([
    'The figures are from one run on 2027-01-02.',
  ]);
});

test('the headline keeps its choice of rows, and refuses one that was not measured', async () => {
  const old = '| Job | Against | Ratio |\n| --- | --- | --- |\n| Copy | cp -a | 9× |';
  expect(await filled('headline', old, [memory, copying])).toEqual([
    '| Job | Against | Ratio |',
    '| Copy | cp -a | 1.50× |',
  ]);
  await expect(filled('headline', old, [memory])).rejects.toThrow('Copy ÷ cp -a');
});

test('performance.md has a block for every benchmark', () => {
  const named = [...readFileSync(path, 'utf8').matchAll(/<!-- figures: (.+?) -->/g)].flatMap(([, words]) =>
    words.split(' '),
  );
  expect(benchNames().filter((name) => !named.includes(name))).toEqual([]);
});
