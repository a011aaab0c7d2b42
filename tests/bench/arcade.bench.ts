import type { Page } from '@playwright/test';
import { expect, test } from '../support/app';
import { currentRun, openGame } from '../support/arcade';
import { percentile, report } from './measure';

const games = ['arkanoid', 'battle-city', 'pac-man'] as const;
const frameCount = 480;
const entries = 50;

function frameTimesMs(page: Page, count: number) {
  return page.evaluate(async (wanted) => {
    const times: number[] = [];
    while (times.length <= wanted) times.push(await new Promise<number>(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - (times[index] ?? 0));
  }, count);
}

const titleOn = (page: Page) => page.locator('.arcade-toolbar h2').innerText();

for (const id of games) {
  test(`${id} frames`, async ({ launch }) => {
    const app = await openGame(launch, id);
    const { page } = app;
    const title = await titleOn(page);
    await app.resize(1280, 800);
    // The demo player is at the controls. Without the menu beside it, its picture is as large as in play.
    await page.addStyleTag({ content: '.arcade-title { display: none }' });
    await expect.poll(async () => (await currentRun(page)).ticks, { timeout: 30_000 }).toBeGreaterThan(200);
    const timesMs = await frameTimesMs(page, frameCount);
    const size = await page.locator('.arcade-stage canvas').boundingBox();
    const rate = (1000 * frameCount) / timesMs.reduce((total, time) => total + time);
    report(`${title}: frame rate`, rate, ' fps', { atLeast: 59 }, `(${size?.width}×${size?.height})`);
    report(`${title}: 99th-percentile frame`, percentile(timesMs, 99), ' ms', { atMost: 20 });

    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    const busyMs = async () =>
      1000 *
      ((await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
        ?.value ?? NaN);
    await page.keyboard.press('Control+,');
    await page.getByLabel('Theme').waitFor();
    await page.waitForTimeout(500);
    const busyBeforeMs = await busyMs();
    await page.waitForTimeout(1000);
    report(`${title}: work in one second while hidden`, (await busyMs()) - busyBeforeMs, ' ms', {
      atMost: 5,
    });
  });

  test(`${id} memory`, async ({ launch }) => {
    const { page } = await openGame(launch, id);
    const title = await titleOn(page);
    const session = await page.context().newCDPSession(page);
    // Driven from inside the page: Playwright's own handles would keep elements alive.
    const reenter = (times: number) =>
      page.evaluate(async (count) => {
        const found = async (selector: string) => {
          while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
          return document.querySelector<HTMLElement>(selector);
        };
        for (let entry = 0; entry < count; entry++) {
          (await found('.arcade-game .arcade-toolbar button'))?.click();
          (await found('.arcade-card-open[data-autofocus]'))?.click();
          await found('.arcade-stage canvas');
          await new Promise(requestAnimationFrame);
        }
      }, times);
    const measure = async () => {
      for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
      const { usedSize } = await session.send('Runtime.getHeapUsage');
      return { usedSize, ...(await session.send('Memory.getDOMCounters')) };
    };
    // The first entries fill the picture caches and compile the code.
    await reenter(15);
    const before = await measure();
    await reenter(entries);
    const after = await measure();
    const details = `(of ${(before.usedSize / 2 ** 20).toFixed(1)} MB; nodes ${before.nodes} → ${after.nodes}, listeners ${before.jsEventListeners} → ${after.jsEventListeners})`;
    report(
      `${title}: heap growth over ${entries} entries`,
      (after.usedSize - before.usedSize) / 2 ** 20,
      ' MB',
      { atMost: 1 },
      details,
    );
  });
}
