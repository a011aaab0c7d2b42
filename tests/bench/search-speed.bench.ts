// Find against ripgrep over several words: from the disk, from memory, and with an index.
import { closeSync, openSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import koffi from 'koffi';
import { ensurePrograms } from '../../scripts/setup/system-packages.mjs';
import { expect, test } from '../support/app';
import { linuxTree, manyTrees, ripgrep } from './corpus';
import { engineIn, launcher, peakMemoryMb, placesIn } from './engine';
import { alternate, median, report, reportRatio, timeProgram } from './measure';

const words = [
  'dma_fence_chain',
  'watchdog_ping',
  'hysteresis',
  'nf_conntrack_zone',
  'unfortunately',
  'i2c_smbus_xfer',
];

/** Each round has the next word. */
function overWords(ours, peer, rounds = words.length) {
  const turns = [0, 0];
  const next = (side) => words[turns[side]++ % words.length];
  return alternate(
    () => ours(next(0)),
    () => peer(next(1)),
    rounds,
  );
}

const rg = (word, folder, output?) => timeProgram(ripgrep(), ['-uuu', '-n', '-Fi', word, folder], { output });
const twindeck = (args, home, output?) =>
  timeProgram(process.execPath, [launcher, ...args], {
    output,
    env: { ...process.env, TWINDECK_HOME: home },
  });
const filesOf = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).flatMap((entry) =>
    entry.isFile() ? join(entry.parentPath, entry.name) : [],
  );

async function expectSameLines(home) {
  const [ours, theirs] = [join(home, 'ours'), join(home, 'theirs')];
  for (const word of words) {
    await twindeck(['find', word, linuxTree()], home, ours);
    await rg(word, linuxTree(), theirs);
    expect(placesIn(ours)).toEqual(placesIn(theirs));
  }
}

test('whole process, files evicted from memory', async ({ sandbox }) => {
  const advise = koffi.load('libc.so.6').func('int posix_fadvise(int, long, long, int)');
  const [files, dontNeed] = [filesOf(linuxTree()), 4];
  const evicted = (run) => (word) => {
    for (const path of files) {
      const descriptor = openSync(path, 'r');
      advise(descriptor, 0, 0, dontNeed);
      closeSync(descriptor);
    }
    return run(word);
  };
  const result = await overWords(
    evicted((word) => twindeck(['find', word, linuxTree()], sandbox)),
    evicted((word) => rg(word, linuxTree())),
  );
  reportRatio('Search the tree from the disk, on the command line ÷ ripgrep', result, 0.6);
});

test('whole process, in memory', async ({ sandbox }) => {
  await expectSameLines(sandbox);
  const ours = (folder) => (word) => twindeck(['find', word, folder], sandbox);
  reportRatio(
    'Search the tree, on the command line ÷ ripgrep',
    await overWords(ours(linuxTree()), (word) => rg(word, linuxTree())),
    1.5,
  );
  reportRatio(
    'Search ten trees, on the command line ÷ one tree',
    await overWords(ours(manyTrees(10)), ours(linuxTree()), 3),
    10,
  );
});

for (const [name, corpus] of Object.entries({ 'the tree': linuxTree, 'three trees': () => manyTrees(3) }))
  test(`in the app, in memory: ${name}`, async ({ launch }) => {
    const search = await engineIn(await launch({ args: ['--view', 'files'] }));
    const result = await overWords(
      (text) => search({ text, roots: [corpus()] }),
      (word) => rg(word, corpus()),
    );
    reportRatio(`Search ${name}, in the app ÷ ripgrep`, result, 1);
  });

test('index: building', async ({ sandbox }) => {
  ensurePrograms({ cindex: 'codesearch' });
  const [home, theirs] = [join(sandbox, 'home'), join(sandbox, 'csearch')];
  const anew = (path, run) => () => (rmSync(path, { recursive: true, force: true }), run());
  const add = ['index', 'add', linuxTree()];
  const result = await alternate(
    anew(home, () => twindeck(add, home)),
    anew(theirs, () =>
      timeProgram('sh', ['-c', 'cindex "$0" 2>&1', linuxTree()], {
        env: { ...process.env, CSEARCHINDEX: theirs },
      }),
    ),
    3,
  );
  reportRatio('Index the tree ÷ cindex', result, 0.5);
  const peakMb = anew(home, () => peakMemoryMb(add, { ...process.env, TWINDECK_HOME: home }))();
  report('Peak memory while indexing', peakMb, ' MB', { atMost: 400 });
  const sizeOf = (folder) => filesOf(folder).reduce((sum, path) => sum + statSync(path).size, 0);
  report('Size of the index, as a share of the tree', (100 * sizeOf(home)) / sizeOf(linuxTree()), '%', {
    atMost: 6,
  });
  report('Updating the index, with nothing changed', await twindeck(['index', 'update'], home), ' ms');
  await expectSameLines(home);
});

test('index: searching in the app', async ({ launch, sandbox }) => {
  const home = join(sandbox, 'indexed');
  await twindeck(['index', 'add', linuxTree()], home);
  const { page } = await launch({ args: [linuxTree(), '--view', 'find'], env: { TWINDECK_HOME: home } });
  await page.evaluate(
    `twindeck.listen((name, summary) => name === 'find:changed' && summary.ending && globalThis.onEnded?.())`,
  );
  const shownMs = [];
  // The text is set and the form sent in one go, so that the search does not start with the typing.
  const search = async (word) => {
    const times = await page.evaluate(async (text) => {
      const field = document.querySelector('#find-text');
      Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(field, text);
      field.dispatchEvent(new Event('input', { bubbles: true }));
      const start = performance.now();
      const ended = new Promise((resolve) => (globalThis.onEnded = () => resolve(performance.now() - start)));
      field.form.requestSubmit();
      do await new Promise(requestAnimationFrame);
      while (document.querySelector('.find-row mark')?.textContent.toLowerCase() !== text);
      return [performance.now() - start, await ended];
    }, word);
    shownMs.push(times[0]);
    return times[1];
  };
  const done = await overWords(search, (word) => rg(word, linuxTree()));
  const oursMs = median(shownMs.slice(1));
  reportRatio(
    'Search the indexed tree, until hits show ÷ ripgrep',
    { ...done, oursMs, ratio: oursMs / done.peerMs },
    0.1,
  );
  reportRatio('Search the indexed tree, until done ÷ ripgrep', done, 0.6);
});
