import { appendFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from '../support/app';
import { jumpTo } from '../support/panes';
import { folderIn, launchOn, numberedLines } from '../support/viewer';
import { median, report } from './measure';

/** The time in the page from a key press to the first frame in which the dialog holds `text`. */
async function timeKey(page: Page, key: string, text: string) {
  const timing = await page.evaluateHandle((wanted) => {
    const ms = new Promise<number>((resolve) => {
      const watch = (start: number) =>
        requestAnimationFrame(() =>
          document.querySelector('.viewer-dialog')?.textContent.includes(wanted)
            ? resolve(performance.now() - start)
            : watch(start),
        );
      addEventListener('keydown', (event) => watch(event.timeStamp), { once: true, capture: true });
    });
    return { ms };
  }, text);
  await page.keyboard.press(key);
  return timing.evaluate(({ ms }) => ms);
}

test('viewer and editor', async ({ launch, sandbox }) => {
  const lines = numberedLines(1_250_000);
  const folder = folderIn(sandbox, { 'small.txt': numberedLines(100), 'edit.txt': lines });
  const sparseFiles = { 'lines.txt': numberedLines(20_000), 'one-line.txt': 'entry 1 of '.repeat(40_000) };
  for (const [name, content] of Object.entries(sparseFiles)) {
    writeFileSync(join(folder, name), content);
    truncateSync(join(folder, name), 1e10);
    appendFileSync(join(folder, name), `${content}finish`);
  }
  for (let copy = 0; copy < 16; copy++) appendFileSync(join(folder, 'dense.txt'), lines);
  const app = await launchOn(launch, folder);
  const { page } = app;

  async function timeOpening(name: string, key: string, then?: () => Promise<unknown>) {
    await jumpTo(page, name);
    const ms = await timeKey(page, key, 'entry 1 of');
    await then?.();
    await app.close();
    return ms;
  }
  async function medianOpening(...given: Parameters<typeof timeOpening>) {
    const times: number[] = [];
    for (let round = 0; round < 5; round++) times.push(await timeOpening(...given));
    return median(times);
  }

  report('F3, the first time after launch', await timeOpening('small', 'F3'), ' ms');
  report('F3 on 100 lines', await medianOpening('small', 'F3'), ' ms');
  const endTimes: number[] = [];
  const toEnd = async () => endTimes.push(await timeKey(page, 'End', 'finish'));
  report('F3 on 10 GB', await medianOpening('lines', 'F3', toEnd), ' ms');
  report('End in 10 GB', median(endTimes), ' ms');
  report('F3 on one line of 10 GB', await medianOpening('one-line', 'F3'), ' ms');
  report('F4 on 100 lines', await medianOpening('small', 'F4'), ' ms');
  report('F4 on 30 MB', await timeOpening('edit', 'F4'), ' ms');

  const megabytes = (16 * lines.length) / 1e6;
  await timeOpening('dense', 'F3', async () => {
    const countMs = await timeKey(page, 'End', 'Line 19,999,');
    report('Counting 20 million lines', megabytes / (countMs / 1000), ' MB/s');
    await page.keyboard.press('Control+F');
    await expect(app.findField).toBeFocused();
    // A single key is the whole query, so the time includes the pause that waits for more typing.
    const findMs = await timeKey(page, 'z', 'Not found');
    report('Searching 20 million lines for absent text', megabytes / (findMs / 1000), ' MB/s');
  });
});
