// The short modes: each is started from the title screen, and a run of it is taken to its end.
import type { Page } from '@playwright/test';
import { startRun } from '@shared/games/arcade/run';
import { createDemoPlayer } from '@shared/games/arkanoid/demo-player';
import { rules as arkanoid } from '@shared/games/arkanoid/rules';
import { bossLevel } from '@shared/games/arkanoid/state';
import { demoPlayer, rules as tanks } from '@shared/games/battle-city/rules';
import { pacManRules } from '@shared/games/pac-man/rules';
import { noInput } from '@shared/games/rules';
import { expect, test } from '../support/app';
import { chooseEntry, currentRun, openGame, plantRun, playsReplay, resumeSaved } from '../support/arcade';
import { playDemo } from '../support/arcade-rules';

const setupOf = (mode: string, startLevel = 1, options = {}) => ({
  mode,
  options,
  startLevel,
  rulesVersion: 2,
});
const tableShown = (page: Page) => page.getByRole('dialog').locator('option:checked');

async function startFromTitle(page: Page, mode: string) {
  await chooseEntry(page, 'Title screen');
  await chooseEntry(page, mode);
  await expect(page.getByRole('group', { name: 'Title menu' })).toBeHidden();
  return currentRun(page);
}

test('Pac-Man: a score attack fills the window, ends on time and has its own top ten', async ({
  launch,
  sandbox,
}) => {
  const run = startRun(pacManRules, 1, setupOf('attack'));
  playDemo(
    pacManRules,
    run,
    () => noInput,
    20_000,
    ({ phase, phaseTicks }) => phase === 'time-up' && phaseTicks > 100,
  );
  plantRun(sandbox, 'pac-man-short', 2, run);
  const app = await openGame(launch, 'pac-man');
  const { page } = app;
  await resumeSaved(page);
  const result = page.getByRole('region', { name: "Time's up" });
  await expect(result).toContainText('Score attack · Pace 10');

  await chooseEntry(page, 'Enter your name');
  await page.getByLabel('Your name').fill('Gulp');
  await page.keyboard.press('Enter');
  await expect(tableShown(page)).toHaveText('Score attack');
  await expect(page.getByRole('row', { name: /^1 Gulp/ })).toContainText(String(run.state.players[0].score));
  const [resultBox, sheetBox] = [await result.boundingBox(), await page.getByRole('dialog').boundingBox()];
  expect(sheetBox!.x).toBeGreaterThanOrEqual(resultBox!.x + resultBox!.width);
  expect(await app.accessibilityProblems()).toEqual([]);
  await page.keyboard.press('Escape');

  expect(await startFromTitle(page, 'Score attack')).toMatchObject({
    state: { attack: { lengthTicks: 18_000 } },
  });
  const heightShare = async () =>
    (await page.locator('.arcade-stage canvas').boundingBox())!.height /
    (await page.locator('.arcade-cabinet').boundingBox())!.height;
  await expect.poll(heightShare).toBeGreaterThan(0.95);
});

test('Battle City: survival ends in a Game over that the fire keys leave alone', async ({
  launch,
  sandbox,
}) => {
  const run = startRun(tanks, 2, setupOf('survival', 1, { difficulty: 'hard' }));
  playDemo(tanks, run, demoPlayer, 20_000, ({ players }) => players[0].score > 0);
  playDemo(
    tanks,
    run,
    () => noInput,
    20_000,
    ({ phase, phaseTicks }) => phase === 'tally' && phaseTicks > 220,
  );
  plantRun(sandbox, 'battle-city-short', 2, run);
  const { page } = await openGame(launch, 'battle-city');
  await resumeSaved(page);
  const result = page.getByRole('region', { name: 'Game over' });
  await expect(result).toBeFocused();
  for (const key of ['Space', 'KeyF', 'Enter', 'Slash']) await page.keyboard.press(key);
  await expect(result).toBeFocused();

  await chooseEntry(page, /^Top ten/);
  await expect(tableShown(page)).toHaveText('Survival · hard');
  await page.keyboard.press('Escape');
  await playsReplay(page);
  expect(await startFromTitle(page, 'Survival')).toMatchObject({
    isScored: true,
    state: { mode: 'survival' },
  });
});

test('Arkanoid: DOH falls in arcade mode, and the ending plays to music with its own volume', async ({
  launch,
  sandbox,
}) => {
  const run = startRun(arkanoid, 1, setupOf('coin-op', bossLevel));
  playDemo(
    arkanoid,
    run,
    createDemoPlayer(),
    20_000,
    ({ phase, phaseTicks }) => phase === 'victory' && phaseTicks > 150,
  );
  plantRun(sandbox, 'arkanoid', 2, run);
  const { page } = await openGame(launch, 'arkanoid');
  const songs = await page.evaluateHandle(() => {
    const playing = new Set<AudioBufferSourceNode>();
    const { prototype } = AudioBufferSourceNode;
    const watch = (name: 'start' | 'stop', note: (node: AudioBufferSourceNode) => unknown) => {
      prototype[name] = new Proxy(Reflect.get(prototype, name), {
        apply: (method, node, args) => (note(node), Reflect.apply(method, node, args)),
      });
    };
    watch('start', (node) => node.loop && playing.add(node));
    watch('stop', (node) => playing.delete(node));
    return playing;
  });
  const songCount = () => songs.evaluate(({ size }) => size);
  await resumeSaved(page);
  await expect(page.getByRole('region', { name: 'Victory!' })).toContainText('Arcade mode');
  await expect.poll(songCount).toBe(1);
  await page.getByRole('slider', { name: 'Music' }).fill('0');
  await expect.poll(songCount).toBe(0);
  await expect(page.getByRole('slider', { name: 'Volume' })).toHaveValue('60');

  await chooseEntry(page, /^Top ten/);
  await expect(tableShown(page)).toHaveText('Arcade mode');
  await page.keyboard.press('Escape');
  expect(await startFromTitle(page, 'Arcade mode')).toMatchObject({ state: { lives: 3, level: 1 } });
});
