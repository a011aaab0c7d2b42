import type { Page } from '@playwright/test';
import { startRun } from '@shared/games/arcade/run';
import { rules } from '@shared/games/arkanoid/rules';
import type { State } from '@shared/games/arkanoid/state';
import { Button } from '@shared/games/rules';
import { expect, test } from '../support/app';
import {
  chooseEntry,
  currentRun,
  expectContinues,
  gameState,
  openGame,
  plantRun,
  playsReplay,
  resumeSaved,
} from '../support/arcade';
import { playDemo } from '../support/arcade-rules';

const poll = <T>(page: Page, read: (state: State) => T) =>
  expect.poll(async () => read(await gameState<State>(page)), { intervals: [30] });
const newRun = (startLevel = 1, options = {}) => startRun(rules, 3, { mode: 'arcade', options, startLevel });

test('real keys and the mouse play it, and the run continues after a restart', async ({ launch }) => {
  const app = await openGame(launch, 'arkanoid');
  const { page } = app;
  await page.keyboard.press('Enter');
  await expect(page.getByRole('application', { name: 'Arkanoid screen' })).toBeFocused();
  for (const [key, x] of [
    ['KeyA', 72],
    ['ArrowRight', 600],
  ] as const) {
    await page.keyboard.down(key);
    await poll(page, ({ vaus }) => vaus.x).toBe(x);
    await page.keyboard.up(key);
  }
  const box = (await page.locator('.arcade-stage canvas').boundingBox())!;
  await page.mouse.move(box.x, box.y + 100);
  await page.mouse.move(box.x + box.width / 2, box.y + 100, { steps: 3 });
  await poll(page, ({ vaus }) => vaus.x).toBe(336);

  await page.keyboard.press('KeyN');
  await page.keyboard.press('Space');
  await poll(page, ({ score }) => score).toBeGreaterThan(0);
  await poll(page, ({ phase }) => phase).toBe('ball-lost');
  await page.keyboard.press('KeyR');
  await poll(page, ({ isServing, lives, level }) => ({ isServing, lives, level })).toEqual({
    isServing: true,
    lives: 4,
    level: 1,
  });

  const again = await expectContinues(app, launch, 'arkanoid');
  expect(await again.accessibilityProblems()).toEqual([]);
  const { levelTicks } = await gameState<State>(again.page);
  await again.page.keyboard.press('KeyR');
  await poll(again.page, (state) => state.levelTicks).toBeGreaterThan(levelTicks);
});

test('a finished run enters the top ten with a name and a replay', async ({ launch, sandbox }) => {
  const run = newRun();
  const carelessPlayer = () => ({ pads: [run.ticks % 2 ? Button.fire : Button.start, 0] as const });
  plantRun(
    sandbox,
    'arkanoid',
    rules.version,
    playDemo(rules, run, carelessPlayer, 10_000, ({ phase }) => phase === 'game-over'),
  );
  const score = run.state.score.toLocaleString('en-US');
  const app = await openGame(launch, 'arkanoid');
  const { page } = app;
  await resumeSaved(page);
  await expect(page.getByRole('region', { name: 'Game over' })).toContainText('Number 1 in the top ten');
  await page.keyboard.press('Enter');
  await page.getByLabel('Your name').fill('<b>Zoë</b>');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: /^1 <b>Zoë<\/b>/ })).toContainText(score);
  expect(await app.accessibilityProblems()).toEqual([]);
  await page.keyboard.press('Escape');
  await playsReplay(page);

  await chooseEntry(page, 'Title screen');
  await expect(page.getByRole('button', { name: 'Continue' })).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('list', { name: 'Games' })).toContainText(`Best ${score} · <b>Zoë</b>`);
});

test('debug mode cheats and records no score; R starts again; a level reached can be chosen', async ({
  launch,
  sandbox,
}) => {
  const run = newRun(32, { debug: true });
  run.state.score = 500;
  plantRun(sandbox, 'arkanoid', rules.version, run);
  const { page } = await openGame(launch, 'arkanoid');
  await resumeSaved(page);
  await page.keyboard.press('Numpad1');
  await page.keyboard.press('KeyN');
  await poll(page, ({ level, lives }) => [level, lives]).toEqual([33, 6]);
  await page.keyboard.press('KeyN');
  await expect(page.getByRole('region', { name: 'Victory!' })).toContainText('records no score', {
    timeout: 30_000,
  });

  await page.keyboard.press('KeyR');
  await poll(page, ({ score, lives, isDebug }) => [score, lives, isDebug]).toEqual([0, 5, false]);
  await page.getByRole('button', { name: 'Title screen' }).click();
  await chooseEntry(page, 'Top ten');
  await expect(page.getByRole('dialog')).toContainText('Nothing here yet');
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'From Level 1' }).press('ArrowLeft');
  await chooseEntry(page, 'Practice');
  expect(await currentRun(page)).toMatchObject({ isScored: false, state: { level: 33 } });
});
