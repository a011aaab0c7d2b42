// Drives the arcade's frame in the real window.
import type { Page } from '@playwright/test';
import type { GameId } from '@shared/app/launch-request';
import type { Run } from '@shared/games/arcade/run';
import { seal } from '@shared/games/arcade/seal';
import { type App, type LaunchOptions, expect } from './app';
import { writeTree } from './folders';

type Launch = (options?: LaunchOptions) => Promise<App>;

/** Starts the app on a game's title screen, where Enter starts play. */
export async function openGame(launch: Launch, id: GameId) {
  const app = await launch({ args: ['--view', id] });
  await expect(app.page.getByRole('group', { name: 'Title menu' }).getByRole('button').first()).toBeFocused();
  return app;
}

/** A copy of the run on screen: the demo's, the player's or a replay's. */
export function currentRun<State>(page: Page) {
  return page
    .locator('.arcade-stage canvas')
    .evaluate((canvas) => (canvas as unknown as { run: Run<State> }).run);
}

export async function gameState<State>(page: Page) {
  return (await currentRun<State>(page)).state;
}

/** Clicks an entry of the title, pause or end menu. */
export function chooseEntry(page: Page, name: string | RegExp) {
  return page.locator('.pixel-menu').getByRole('button', { name }).click();
}

/** Before a launch: stores a run, played or arranged without a window, as the game's saved one, long or short. */
export function plantRun(sandbox: string, id: GameId | `${GameId}-short`, rulesVersion: number, run: Run) {
  const data = { ...seal(run, rulesVersion), summary: 'Planted' };
  writeTree(sandbox, { [`data/game-save.${id}.json`]: JSON.stringify({ version: 1, data }) });
}

/** From the title screen: continues the saved run and lets it go. */
export async function resumeSaved(page: Page) {
  await chooseEntry(page, 'Continue');
  await chooseEntry(page, 'Resume');
}

/** Pauses the run in play, restarts the app, and checks that Continue gives the identical run, paused. */
export async function expectContinues(app: App, launch: Launch, id: GameId) {
  await app.page.keyboard.press('KeyP');
  await expect(app.page.getByRole('region', { name: 'Paused' })).toBeVisible();
  const before = JSON.stringify(await currentRun(app.page));
  await app.quit();
  const again = await openGame(launch, id);
  await again.page.keyboard.press('Enter');
  await expect(again.page.getByRole('region', { name: 'Paused' })).toBeVisible();
  expect(JSON.stringify(await currentRun(again.page))).toBe(before);
  return again;
}

/** From the end of a run that took first place: watches its replay at 16× and checks that it ends alike. */
export async function playsReplay(page: Page) {
  await expect(page.getByRole('group', { name: 'End menu' })).toBeVisible({ timeout: 60_000 });
  const played = JSON.stringify(await gameState(page));
  await chooseEntry(page, /^Top ten/);
  await page.getByRole('button', { name: 'Watch replay 1', exact: true }).click();
  await page.getByLabel('Replay speed').selectOption('16');
  await expect(page.getByRole('region', { name: 'Replay over' })).toBeVisible({ timeout: 60_000 });
  expect(JSON.stringify(await gameState(page))).toBe(played);
}
