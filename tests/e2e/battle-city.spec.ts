import type { Page } from '@playwright/test';
import { startRun } from '@shared/games/arcade/run';
import { demoPlayer, rules } from '@shared/games/battle-city/rules';
import type { State } from '@shared/games/battle-city/state';
import { Ground, tileAt } from '@shared/games/battle-city/terrain';
import { noInput } from '@shared/games/rules';
import { expect, test } from '../support/app';
import {
  chooseEntry,
  expectContinues,
  gameState,
  openGame,
  plantRun,
  playsReplay,
  resumeSaved,
} from '../support/arcade';
import { playDemo } from '../support/arcade-rules';

const id = 'battle-city';

async function keeperIn(page: Page, seat: number) {
  return (await gameState<State>(page)).tanks.find((tank) => tank.seat === seat);
}

async function holdUntil(page: Page, key: string, isDone: () => Promise<boolean>) {
  await page.keyboard.down(key);
  await expect.poll(isDone, { intervals: [20], timeout: 30_000 }).toBe(true);
  await page.keyboard.up(key);
}

test('two players drive and fire on one keyboard, and continue after a restart', async ({ launch }) => {
  const app = await openGame(launch, id);
  const { page } = app;
  expect(await app.accessibilityProblems()).toEqual([]);
  // Easy enemies leave a slow machine the most time.
  await chooseEntry(page, 'Options');
  await page.getByLabel('Enemies').selectOption({ label: 'Easy: they drift' });
  await page.keyboard.press('Escape');
  await chooseEntry(page, '2 players');
  await expect.poll(async () => (await keeperIn(page, 1))?.entryTicks, { timeout: 30_000 }).toBe(0);

  await holdUntil(page, 'KeyA', async () => ((await keeperIn(page, 0))?.x ?? 64) < 64);
  expect(await keeperIn(page, 1)).toMatchObject({ x: 128, facing: 'up' });
  await holdUntil(page, 'ArrowRight', async () => ((await keeperIn(page, 1))?.x ?? 128) > 128);
  expect(await keeperIn(page, 0)).toMatchObject({ facing: 'left' });

  // Each now faces a block of brick on the bottom row.
  const hasShot = async (tileX: number) =>
    tileAt((await gameState<State>(page)).terrain, tileX, 24) === Ground.sand;
  await holdUntil(page, 'Space', () => hasShot(5));
  expect(await hasShot(20)).toBe(false);
  await holdUntil(page, 'Enter', () => hasShot(20));
  expect((await gameState<State>(page)).difficulty).toBe('easy');
  await expectContinues(app, launch, id);
});

test('a lost game enters the top ten and replays', async ({ launch, sandbox }) => {
  const run = startRun(rules, 2, { mode: 'solo', options: { difficulty: 'hard' }, startLevel: 3 });
  playDemo(rules, run, demoPlayer, 20_000, ({ players }) => players.some(({ score }) => score > 0));
  playDemo(
    rules,
    run,
    () => noInput,
    20_000,
    ({ phase, phaseTicks }) => phase === 'tally' && phaseTicks > 200,
  );
  expect(run.state.players[0]?.score).toBeGreaterThan(0);
  plantRun(sandbox, id, rules.version, run);
  const { page } = await openGame(launch, id);
  await resumeSaved(page);

  await playsReplay(page);
  expect((await gameState<State>(page)).phase).toBe('lost');
});

test('a constructed stage is played as painted, once it leaves a way in', async ({ launch }) => {
  const app = await openGame(launch, id);
  const { page } = app;
  await chooseEntry(page, /editor/);
  await page.getByText('Water', { exact: true }).click();
  await page.getByRole('application').focus();
  for (const key of ['ArrowRight', 'Space', 'ArrowDown', 'ArrowLeft', 'Space'])
    await page.keyboard.press(key);
  expect(await app.accessibilityProblems()).toEqual([]);
  await expect(page.getByRole('button', { name: 'Test play' })).toBeDisabled();
  await expect(page.getByText(/cuts the left enemy entry off/).first()).toBeVisible();

  await page.getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('button', { name: 'Test play' }).click();
  await expect.poll(async () => (await gameState<State>(page)).isCustom).toBe(true);
  const { terrain } = await gameState<State>(page);
  expect([tileAt(terrain, 2, 0), tileAt(terrain, 0, 2)]).toEqual([Ground.water, Ground.sand]);
});
