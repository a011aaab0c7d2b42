// A folder of 100,000 files: how soon it is on screen, and whether the window stays responsive in it.
// Opening is timed in the page, from the Enter key to the painted frame, in turns with `ls -l` writing to nowhere.
// Long tasks are those that Chromium reports of the page's thread, with and without copies of drivers/ running.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { runStep } from '../../scripts/setup/processes.mjs';
import { expect, test } from '../support/app';
import { jumpTo, paneOf, press } from '../support/panes';
import { cached, linuxTree } from './corpus';
import { alternate, median, report, reportRatio, stolenMs, timeProgram } from './measure';

const fileCount = 100_000;
const keyRepeatMs = 30;

function crowdedFolder() {
  const stems = ['IMG_', 'Report ', 'invoice-', 'scan', 'Übung ', 'track_', 'notes.v'];
  const extensions = ['jpg', 'pdf', 'txt', 'mp3', 'docx'];
  const folder = cached('crowded', (into) => {
    mkdirSync(join(into, 'files'));
    for (let index = 0; index < fileCount; index++) {
      const name = `${stems[index % stems.length]}${(index * 7919) % 1_000_003}.${extensions[index % extensions.length]}`;
      writeFileSync(join(into, 'files', name), '');
    }
  });
  return join(folder, 'files');
}

/** From the next key press until a frame has been painted in which `selector` holds `text`. */
function timeUntilShown(page: Page, selector: string, text: string) {
  return page.evaluateHandle(
    (wanted) => ({
      elapsedMs: new Promise<number>((resolve) => {
        const watch = ({ timeStamp }: Event) => {
          const observer = new MutationObserver(() => {
            if (!document.querySelector(wanted.selector)?.textContent.includes(wanted.text)) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
          });
          observer.observe(document.body, { subtree: true, childList: true, characterData: true });
        };
        addEventListener('keydown', watch, { once: true, capture: true });
      }),
    }),
    { selector, text },
  );
}

/** The durations of the window's tasks of over 50 ms while `act` runs. */
async function longTasksDuring(page: Page, act: () => Promise<unknown>) {
  const seen = await page.evaluateHandle(() => {
    const durations: number[] = [];
    const observer = new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map((task) => task.duration)),
    );
    observer.observe({ type: 'longtask' });
    return { durations, observer };
  });
  await act();
  return seen.evaluate(async ({ durations, observer }) => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    durations.push(...observer.takeRecords().map((task) => task.duration));
    observer.disconnect();
    return durations;
  });
}

async function repeat(page: Page, times: number, act: () => Promise<void>) {
  for (let count = 0; count < times; count++) await Promise.all([act(), page.waitForTimeout(keyRepeatMs)]);
}

function activities(page: Page) {
  const left = paneOf(page, 'left');
  return {
    'holding an arrow key': async () => {
      await press(page, 'Home');
      await repeat(page, 70, () => page.keyboard.down('ArrowDown'));
      await page.keyboard.up('ArrowDown');
      await expect(left.pane.locator('[data-cursor]')).toHaveAttribute('data-row', '70');
    },
    scrolling: async () => {
      await left.list.hover();
      await repeat(page, 30, () => page.mouse.wheel(0, 3000));
      await expect(left.pane.locator('[data-row="100"]')).toHaveCount(0);
    },
    filtering: async () => {
      for (const text of ['report 12', '*7*.pdf']) {
        await press(page, 'Control+s');
        await page.keyboard.type(text, { delay: 60 });
        await expect(left.status).toContainText('filtered out');
        await press(page, 'Escape');
      }
    },
  };
}

async function reportLongTasks(page: Page, name: string, act: () => Promise<unknown>) {
  const stolenBeforeMs = stolenMs();
  const durations = await longTasksDuring(page, act);
  const longest = durations.length > 0 ? `longest ${Math.max(...durations)} ms; ` : '';
  const details = `(${longest}the host took ${stolenMs() - stolenBeforeMs} ms of the cores)`;
  report(
    `Window tasks over 50 ms among 100,000 files: ${name}`,
    durations.length,
    '',
    { atMost: 0 },
    details,
  );
}

test('opening a folder of 100,000 files', async ({ launch }) => {
  const folder = crowdedFolder();
  const { page } = await launch({ args: [dirname(folder)] });
  const left = paneOf(page, 'left');
  const detailsMs: number[] = [];
  await expect(left.row(basename(folder))).toBeVisible();
  const ours = async () => {
    await press(page, 'End');
    const shown = await timeUntilShown(page, '[data-side=left] .file-rows', 'IMG_0.jpg');
    const start = performance.now();
    await press(page, 'Enter');
    const elapsedMs = await shown.evaluate((timer) => timer.elapsedMs);
    await expect(left.status).toContainText('100,000 items');
    await expect(left.row('IMG_0.jpg')).toContainText('0 B');
    await left.list.evaluate((list) => list.scrollTo(0, list.scrollHeight / 2));
    await page.waitForFunction(
      () => document.querySelector('[data-row="50010"] [data-column=size]')?.textContent,
    );
    detailsMs.push(performance.now() - start);
    await press(page, 'Backspace');
    await expect(left.cursor).toHaveText(basename(folder));
    return elapsedMs;
  };
  reportRatio(
    'Open a folder of 100,000 files ÷ ls -l',
    await alternate(ours, () => timeProgram('ls', ['-l', folder]), 5),
    1,
  );
  report('Until all 100,000 rows have their size and date', median(detailsMs), ' ms');
});

test('moving, scrolling and filtering among 100,000 files', async ({ launch, sandbox }) => {
  const drivers = join(linuxTree(), 'drivers');
  const folder = crowdedFolder();
  // Otherwise the disk would still be busy with what earlier benchmarks wrote.
  runStep('sync', []);
  const { page } = await launch({ args: [folder, sandbox] });
  await expect(paneOf(page, 'left').status).toContainText('100,000 items');
  await jumpTo(page, 'report');
  await expect(paneOf(page, 'left').pane.locator('[data-cursor]')).toContainText('0 B');

  const blockFor80Ms =
    'setTimeout(() => { for (const end = performance.now() + 80; performance.now() < end; ); })';
  expect(
    await longTasksDuring(page, () => page.evaluate(blockFor80Ms)),
    'the observer sees a long task',
  ).not.toEqual([]);

  for (const [name, act] of Object.entries(activities(page))) await reportLongTasks(page, name, act);

  let copies = 0;
  const running = async () => {
    const jobs = await page.evaluate<{ value: { status: string }[] }>('twindeck.invoke("jobs:list")');
    return jobs.value.filter(({ status }) => status === 'running' || status === 'queued').length;
  };
  for (const [name, act] of Object.entries(activities(page))) {
    while ((await running()) < 4) {
      const copy = { isMove: false, sources: [drivers], folder: sandbox, name: `copy ${++copies}` };
      expect(await page.evaluate(`twindeck.invoke('transfer:start', ${JSON.stringify(copy)})`)).toMatchObject(
        { ok: true },
      );
    }
    await reportLongTasks(page, `${name} during a copy`, act);
    expect(await running(), 'the copy outlasted the measurement').toBeGreaterThan(0);
  }
});
