import { appendFileSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defaultQuery } from '@shared/find/default-query';
import { expect, test } from '../support/app';
import { writeEndlessFile } from '../support/huge-file';
import { cached, linuxTree, manyTrees, ripgrep } from './corpus';
import { engineIn, peakMemoryMb, placesIn } from './engine';
import { alternate, median, report, reportRatio, timeProgram } from './measure';

const rare = 'kthread_park';

/** The tree's C files and headers, joined into one file of 1.2 GB. */
function bigFile() {
  const folder = cached('big-file', (into) => {
    const names = readdirSync(linuxTree(), { recursive: true, encoding: 'utf8' }).filter((name) =>
      /\.[chS]$/.test(name),
    );
    for (const name of names.toSorted())
      appendFileSync(join(into, 'big.txt'), readFileSync(join(linuxTree(), name)));
  });
  return join(folder, 'big.txt');
}

const cases = [
  ['the tree for a rare word, matching case', linuxTree, { text: rare, caseSensitive: true }, ['-F'], 1],
  ['the tree for a rare word', linuxTree, { text: rare }, ['-Fi'], 1],
  [
    'the tree for [A-Z]+_SUSPEND',
    linuxTree,
    { text: '[A-Z]+_SUSPEND', regex: true, caseSensitive: true },
    [],
    1.2,
  ],
  ['the tree for “müller”', linuxTree, { text: 'müller' }, ['-Fi'], 1.2],
  [
    'the tree for the whole word “the”',
    linuxTree,
    { text: 'the', wholeWord: true, caseSensitive: true },
    ['-Fw'],
    2,
  ],
  ['one 1.2 GB file', bigFile, { text: rare }, ['-FiH'], 0.7],
] as const;

for (const [name, corpus, query, flags, target] of cases) {
  test(`speed: ${name}`, async ({ launch, sandbox }) => {
    const app = await launch({ args: ['--view', 'files'] });
    const search = await engineIn(app);
    const rgArguments = ['-uuu', '-n', ...flags, query.text, corpus()];
    const result = await alternate(
      () => search({ ...query, roots: [corpus()] }),
      () => timeProgram(ripgrep(), rgArguments),
    );

    const [ours, theirs] = [join(sandbox, 'ours'), join(sandbox, 'theirs')];
    await app.page.evaluate(
      (path) => globalThis.twindeck.invoke('find:export', { path, format: 'text' }),
      ours,
    );
    await timeProgram(ripgrep(), rgArguments, { output: theirs });
    const places = placesIn(ours);
    expect(places.join('\n') === placesIn(theirs).join('\n'), 'both report the same lines').toBe(true);
    reportRatio(`Search ${name} ÷ ripgrep`, result, target, `(${places.length} lines)`);
  });
}

for (const [name, query, plain] of [
  ['a word, ignoring accents', { text: 'resume_early', ignoreAccents: true }, { text: 'resume_early' }],
  ['a name, ignoring accents', { text: 'jose muller', ignoreAccents: true }, { text: 'jose muller' }],
  ['a phrase with an apostrophe', { text: "doesn't matter" }, { text: 'doesnxt matter' }],
] as const) {
  test(`folding: ${name}`, async ({ launch }) => {
    const search = await engineIn(await launch({ args: ['--view', 'files'] }));
    const roots = [linuxTree()];
    const result = await alternate(
      () => search({ ...query, roots }),
      () => search({ ...plain, roots }),
    );
    reportRatio(`Search for ${name} ÷ a plain search`, result, 1.15);
  });
}

test('speed: two workers against one', async ({ launch }) => {
  // A second window idles while the first searches, so they can take turns.
  const query = { text: rare, roots: [linuxTree()] };
  const withThreads = async (threads: number) => {
    const app = await launch({
      args: ['--view', 'files'],
      env: { TWINDECK_HOME: join(test.info().outputDir, `${threads}`) },
    });
    await app.page.evaluate(async (count) => {
      const { value } = await globalThis.twindeck.invoke('store:read', { name: 'find' });
      await globalThis.twindeck.invoke('store:write', { name: 'find', value: { ...value, threads: count } });
    }, threads);
    return engineIn(app);
  };
  const [one, two] = [await withThreads(1), await withThreads(2)];
  const { ratio, oursMs, peerMs } = await alternate(
    () => one(query),
    () => two(query),
  );
  report(
    'Speed-up from a second worker',
    ratio,
    '×',
    { atLeast: 1.6 },
    `(${peerMs.toFixed(0)} ms against ${oursMs.toFixed(0)} ms)`,
  );
});

test('window: first hit, and a million hits', async ({ launch }) => {
  const { page } = await launch({ args: [linuxTree(), '--view', 'find'] });
  await page.getByLabel('Find', { exact: true }).fill('the');
  await page.evaluate(() => {
    globalThis.longestTaskMs = 0;
    new PerformanceObserver((list) =>
      list
        .getEntries()
        .forEach(({ duration }) => (globalThis.longestTaskMs = Math.max(globalThis.longestTaskMs, duration))),
    ).observe({ entryTypes: ['longtask'] });
  });
  const times = [];
  for (let round = 0; round < 6; round++) {
    times.push(
      await page.evaluate(async () => {
        const old = document.querySelector('.find-list');
        const start = performance.now();
        document.querySelector('.find-form').requestSubmit();
        do await new Promise(requestAnimationFrame);
        while (old?.isConnected || !document.querySelector('.find-row mark'));
        return performance.now() - start;
      }),
    );
    await expect(page.getByRole('status').filter({ hasText: 'Searched' })).toBeVisible();
  }
  report('First hit on screen', median(times.slice(1)), ' ms', { atMost: 100 });
  report('First hit on screen, directly after launch', times[0], ' ms', { atMost: 100 });
  await page.keyboard.press('ArrowDown');
  for (const key of ['End', 'PageUp', 'PageUp', 'Home', 'PageDown']) await page.keyboard.press(key);
  report(
    'Longest window task over 50 ms, during a million hits',
    await page.evaluate('longestTaskMs'),
    ' ms',
    {},
    `(${await page.locator('.find-counts').innerText()})`,
  );
});

test('window: pause and cancel inside one huge file', async ({ launch, sandbox }) => {
  writeEndlessFile(join(sandbox, 'huge'), 'needle\n');
  const { page, electron } = await launch({ args: ['--view', 'files'] });
  const invoke = (name, request?) =>
    page.evaluate(([a, b]) => globalThis.twindeck.invoke(a, b).then(({ value }) => value), [name, request]);
  // A second after launch the app starts its spare threads, which is no work of the paused search.
  await expect(page.locator('.file-row').first()).toBeVisible();
  await electron.evaluate(async () => {
    for (let quietSeconds = 0; quietSeconds < 2;) {
      const before = process.cpuUsage();
      await new Promise((resolve) => setTimeout(resolve, 1000));
      quietSeconds = process.cpuUsage(before).user < 20_000 ? quietSeconds + 1 : 0;
    }
  });
  const { jobId } = await invoke('find:start', {
    query: { ...defaultQuery, text: 'needle', roots: [join(sandbox, 'huge')] },
    order: 'found',
  });
  const bytesDone = async () => (await invoke('jobs:list')).at(-1).progress.bytesDone;
  await expect.poll(bytesDone).toBeGreaterThan(1e8);
  await invoke('jobs:pause', jobId);
  // The first second is judged. The later ones tell a late pause from Chromium's own housekeeping.
  const cpuPercents = await electron.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const percents = [];
    for (let second = 0; second < 5; second++) {
      const before = process.cpuUsage();
      await new Promise((resolve) => setTimeout(resolve, 1000));
      const { user, system } = process.cpuUsage(before);
      percents.push((user + system) / 10_000);
    }
    return percents;
  });
  report(
    'Processor use in the second after a pause',
    cpuPercents[0],
    '%',
    { atMost: 2 },
    `(each second: ${cpuPercents.map((percent) => percent.toFixed(1)).join(', ')})`,
  );

  const timeUntil = (name, condition) =>
    page.evaluate<number>(`(async () => {
      const job = async () => (await twindeck.invoke('jobs:list')).value.at(-1);
      const [before, start] = [await job(), performance.now()];
      await twindeck.invoke('${name}', ${jobId});
      for (let now = before; !(${condition}); ) now = await job();
      return performance.now() - start;
    })()`);
  report(
    'Resume inside one huge file',
    await timeUntil('jobs:resume', 'now.progress.bytesDone > before.progress.bytesDone'),
    ' ms',
    { atMost: 100 },
  );
  report('Cancel inside one huge file', await timeUntil('jobs:cancel', 'now.status === "cancelled"'), ' ms', {
    atMost: 100,
  });
});

const tenfoldFile = () =>
  join(
    cached('big-file-times-ten', (into) => {
      const content = readFileSync(bigFile());
      for (let copy = 0; copy < 10; copy++) appendFileSync(join(into, 'big.txt'), content);
    }),
    'big.txt',
  );

for (const [name, corpus] of Object.entries({
  'the tree': linuxTree,
  'one 1.2 GB file': bigFile,
  'ten trees': () => manyTrees(10),
  'one 12 GB file': tenfoldFile,
})) {
  test(`memory: ${name}`, () => {
    const peaks = [[rare], ['-w', 'the']].map((args) => peakMemoryMb(['find', ...args, corpus()]));
    report(
      `Peak memory of twindeck find: ${name}`,
      Math.max(...peaks),
      ' MB',
      { atMost: 300 },
      `(${peaks[0].toFixed(0)} MB for a rare word)`,
    );
  });
}

test('memory: one line of 260 MB with 20 million hits', ({ sandbox }) => {
  writeFileSync(join(sandbox, 'line'), 'a needle and '.repeat(20_000_000));
  report(
    'Peak memory of twindeck find: one 260 MB line with 20 million hits',
    peakMemoryMb(['find', 'needle', join(sandbox, 'line')]),
    ' MB',
    { atMost: 300 },
  );
});
