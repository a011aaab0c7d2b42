import type { Page } from '@playwright/test';
import { replayOf, startRun } from '@shared/games/arcade/run';
import { seal } from '@shared/games/arcade/seal';
import { actionGames } from '../support/action-games';
import { type App, expect, test } from '../support/app';
import { chooseEntry, currentRun, openGame } from '../support/arcade';
import { playDemo } from '../support/arcade-rules';
import { writeTree } from '../support/folders';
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

async function reportFrames({ page, electron }: App, title: string) {
  // Unlike the frame rate, the time of all the app's processes says something on a busy machine too.
  const processorMs = () =>
    electron.evaluate(({ app }) =>
      app.getAppMetrics().reduce((total, { cpu }) => total + 1000 * (cpu.cumulativeCPUUsage ?? NaN), 0),
    );
  const beforeMs = await processorMs();
  const timesMs = await frameTimesMs(page, frameCount);
  report(`${title}: processor time a frame`, ((await processorMs()) - beforeMs) / frameCount, ' ms', {
    atMost: 16,
  });
  const { width, height } = (await page.locator('.arcade-stage canvas').boundingBox())!;
  const rate = (1000 * frameCount) / timesMs.reduce((total, time) => total + time);
  report(`${title}: frame rate`, rate, ' fps', { atLeast: 59 }, `(${Math.round(width)}×${height})`);
  report(`${title}: 99th-percentile frame`, percentile(timesMs, 99), ' ms', { atMost: 20 });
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
    await reportFrames(app, title);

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

const shortModes = [
  { id: 'arkanoid', mode: 'coin-op', startLevel: 33, title: 'Arkanoid’s DOH, full screen' },
  { id: 'battle-city', mode: 'survival', startLevel: 1, title: 'Battle City’s survival, full screen' },
  { id: 'pac-man', mode: 'attack', startLevel: 1, title: 'Pac-Man’s score attack, full screen' },
] as const;

for (const { id, mode, startLevel, title } of shortModes) {
  test(`${id} frames in full screen`, async ({ launch, sandbox }) => {
    // A replay puts the demo player at the controls of any mode, with sound and music.
    const { rules, createPlayer } = actionGames[id];
    const run = startRun(rules, 1, { mode, options: {}, startLevel, rulesVersion: rules.version });
    const replay = seal(replayOf(playDemo(rules, run, createPlayer(), 6000)), rules.version);
    const scores = { points: [{ name: 'Demo', score: 1, detail: '', timeMs: 0, replaySlot: 0 }] };
    writeTree(sandbox, {
      [`data/game-scores.${id}.json`]: JSON.stringify({ version: 1, data: scores }),
      [`data/game-replay.${id}-0.json`]: JSON.stringify({ version: 1, data: replay }),
    });
    const app = await openGame(launch, id);
    const { page } = app;
    await chooseEntry(page, 'Top ten');
    await page.getByRole('button', { name: 'Watch replay 1' }).click();
    await page.keyboard.press('F11');
    await expect(page.getByRole('navigation')).toBeHidden();
    await app.resize(1440, 900);
    await expect.poll(async () => (await currentRun(page)).ticks, { timeout: 60_000 }).toBeGreaterThan(900);
    await reportFrames(app, title);
    await expect(page.getByRole('region', { name: 'Replay over' })).toBeHidden();
  });
}
