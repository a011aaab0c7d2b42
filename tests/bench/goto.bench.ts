// Go to file among a million names, in the running app, beside `plocate` on the same names.
import { linkSync, mkdirSync, readFileSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { isOnPath, runStep } from '../../scripts/setup/processes.mjs';
import { type App, expect, test } from '../support/app';
import { cached, linuxTree } from './corpus';
import { median, note, percentile, report, timeProgram } from './measure';

const prefixes = [
  '',
  '',
  '',
  '',
  'Report ',
  'IMG_2026_',
  'Résumé-',
  'Звіт ',
  'invoice.',
  'My holiday ',
  'backup_',
  'draft',
];
const typed = [
  'makefile',
  'sched core',
  'resume usb',
  'звіт net',
  'ethernet intel main',
  'holdiay',
  'intr',
  'tesr',
  'zzqx',
];

/** The Linux tree's names twelve times, most with a word in front. One copy in twelve counts as lately changed. */
function millionNames() {
  const tree = linuxTree();
  return cached('million-names', (top) => {
    function copy(from: string, to: string, prefix: string, isOld: boolean) {
      mkdirSync(to);
      let first: string | undefined;
      for (const entry of readdirSync(from, { withFileTypes: true })) {
        const file = join(to, prefix + entry.name);
        if (entry.isDirectory()) copy(join(from, entry.name), join(to, entry.name), prefix, isOld);
        else if (first) linkSync(first, file);
        else writeFileSync((first = file), '');
      }
      if (isOld) utimesSync(to, 1e9, 1e9);
    }
    prefixes.forEach((prefix, index) => copy(tree, join(top, `project-${index}`), prefix, index > 0));
  });
}

/** From each key's own time stamp until the frame with its rows has been drawn. */
async function timeKeys(page: Page, text: string) {
  await page.getByRole('combobox').fill('');
  const times: number[] = [];
  for (let length = 1; length <= text.length; length++) {
    await page.evaluate(`void (window.timed = new Promise((resolve) => {
      const dialog = document.querySelector('dialog.goto');
      dialog.addEventListener('beforeinput', ({ timeStamp }) => {
        const observer = new MutationObserver(() => {
          if (dialog.querySelector('[data-found]').dataset.found !== ${JSON.stringify(text.slice(0, length))}) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
        });
        observer.observe(dialog, { subtree: true, attributeFilter: ['data-found'] });
      }, { once: true });
    }))`);
    await page.keyboard.type(text.charAt(length - 1));
    times.push(await page.evaluate<number>('window.timed'));
  }
  return times;
}

/** The resident memory of all the app's processes, without the program's own pages, which they share. */
function memoryMb(pid: number | string): number {
  try {
    const ownKb = Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0);
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    return children.reduce((sum, child) => sum + memoryMb(child), (ownKb * 1024) / 1e6);
  } catch {
    // It has just ended.
    return 0;
  }
}

/** Gives the function that reports the most by which the app has grown since. */
async function watchMemory({ electron, page }: App) {
  await page.getByRole('grid').first().waitFor();
  const pid = Number(electron.process().pid);
  // The app goes on growing for a moment after launch, as it starts to watch folders and loads the other views.
  let beforeMb = 0;
  function growthMb() {
    const earlierMb = beforeMb;
    beforeMb = memoryMb(pid);
    return beforeMb - earlierMb;
  }
  await expect.poll(growthMb, { intervals: [2000] }).toBeLessThan(1);
  let peakMb = beforeMb;
  const timer = setInterval(() => (peakMb = Math.max(peakMb, memoryMb(pid))), 100).unref();
  return (name: string) => {
    clearInterval(timer);
    report(name, peakMb - beforeMb, ' MB', { atMost: 150 }, `(on top of ${beforeMb.toFixed(0)} MB)`);
  };
}

async function timeOpening({ page }: App, name: string) {
  const start = performance.now();
  await page.keyboard.press('Control+K');
  await page.keyboard.type('kconfig');
  await page.locator('.goto-name', { hasText: 'Kconfig' }).first().waitFor();
  note(`${name}: from Ctrl+K to a word's first rows`, performance.now() - start, ' ms');
  return async () => {
    await expect(page.locator('.goto-coverage')).toHaveText(/^1,\d{3},\d{3} names$/, { timeout: 300_000 });
    return performance.now() - start;
  };
}

function reportKeys(name: string, times: number[], target = {}) {
  const details = `(slowest ${Math.max(...times).toFixed(0)} ms, ${times.length} keys)`;
  report(`${name}, median`, median(times), ' ms');
  report(`${name}, 95th percentile`, percentile(times, 95), ' ms', target, details);
}

test('Go to file among a million names', async ({ launch, sandbox }) => {
  const home = millionNames();
  // The app's own files must not land among the names.
  const env = {
    HOME: home,
    XDG_CACHE_HOME: join(sandbox, 'cache'),
    XDG_CONFIG_HOME: join(sandbox, 'config'),
  };
  const first = await launch({ env });
  const reportFirst = await watchMemory(first);
  report('The first walk', await (await timeOpening(first, 'First use'))(), ' ms');
  const times: number[] = [];
  for (const text of typed) times.push(...(await timeKeys(first.page, text)));
  reportKeys('From key to rows', times, { atMost: 50 });
  reportFirst('Peak growth of the app’s memory, at first use');
  report(
    'The remembered names',
    statSync(join(first.dataFolder, 'cache/go-to-file/names')).size / 1e6,
    ' MB',
  );
  await first.quit();

  const second = await launch({ env });
  const reportSecond = await watchMemory(second);
  const walked = await timeOpening(second, 'After a restart');
  const busyTimes: number[] = [];
  for (const text of typed.slice(0, 3)) busyTimes.push(...(await timeKeys(second.page, text)));
  reportKeys('From key to rows while it walks again', busyTimes);
  await walked();
  reportSecond('Peak growth of the app’s memory, after a restart');
  await second.quit();

  if (!isOnPath('plocate')) return console.log('Install plocate to see its figures beside these.');
  const database = join(sandbox, 'plocate.db');
  const start = performance.now();
  runStep('updatedb', [
    '-l',
    '0',
    '--prunepaths',
    '',
    '--prunefs',
    '',
    '--prune-bind-mounts',
    '0',
    '-U',
    home,
    '-o',
    database,
  ]);
  report('plocate’s walk', performance.now() - start, ' ms');
  report('plocate’s database', statSync(database).size / 1e6, ' MB');
  // Ranking needs every match; with a limit, plocate stops at the first that it meets.
  for (const [name, limit] of [
    ['all matches', []],
    ['the first 200, unranked', ['-l', '200']],
  ] as const) {
    const peerTimes: number[] = [];
    for (const text of typed)
      for (let length = 1; length <= text.length; length++) {
        const words = text.slice(0, length).trim().split(' ');
        const options = { env: { ...process.env, LC_ALL: 'C.UTF-8' } };
        peerTimes.push(await timeProgram('plocate', ['-d', database, '-i', ...limit, ...words], options));
      }
    reportKeys(`plocate -i, ${name}`, peerTimes);
  }
});
