// The frame that all games share, with Arkanoid inside it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { gameIds } from '@shared/app/launch-request';
import { startRun } from '@shared/games/arcade/run';
import { rules } from '@shared/games/arkanoid/rules';
import type { State } from '@shared/games/arkanoid/state';
import { expect, test } from '../support/app';
import { chooseEntry, currentRun, gameState, openGame, plantRun } from '../support/arcade';
import { writeTree } from '../support/folders';

const ticksOn = async (page: Page) => (await currentRun(page)).ticks;
const vausX = async (page: Page) => (await gameState<State>(page)).vaus.x;
const paused = (page: Page) => page.getByRole('region', { name: 'Paused' });

/** Lets ten frames pass, and tells how many the app itself asked for meanwhile. */
function framesRequested(page: Page) {
  return page.evaluate(async () => {
    const request = window.requestAnimationFrame.bind(window);
    let count = 0;
    window.requestAnimationFrame = (callback) => (count++, request(callback));
    for (let frame = 0; frame < 10; frame++) await new Promise(request);
    window.requestAnimationFrame = request;
    return count;
  });
}

test('cards open games; a game runs only while it is in front, and is saved on leaving', async ({
  launch,
}) => {
  const app = await launch({ args: ['--view', 'arcade'] });
  const { page } = app;
  await expect(page.locator('.arcade-card')).toHaveCount(gameIds.length);
  expect(await app.accessibilityProblems()).toEqual([]);
  // A module is fetched once, so a request from here on shows that it was not loaded before.
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));

  await page.getByRole('button', { name: /^Arkanoid/ }).click();
  await expect.poll(() => ticksOn(page)).toBeGreaterThan(5);
  expect(scripts.join()).toMatch(/phaser/i);
  expect(await framesRequested(page)).toBeGreaterThan(0);
  expect(await app.accessibilityProblems()).toEqual([]);

  await page.getByRole('application').click();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('application', { name: 'Arkanoid screen' })).toBeFocused();
  await page.keyboard.press('Control+,');
  await page.getByLabel('Theme').waitFor();
  expect(await framesRequested(page)).toBe(0);
  await page.keyboard.press('Control+4');
  await expect(paused(page).getByRole('button', { name: 'Resume' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(paused(page)).toBeHidden();

  // Playwright makes a page believe that it always has the focus, so its loss has to be staged.
  await page.evaluate(() => {
    document.hasFocus = () => false;
    dispatchEvent(new Event('blur'));
  });
  await expect(paused(page)).toBeVisible();
  expect(await framesRequested(page)).toBe(0);
  const ticks = await ticksOn(page);
  await chooseEntry(page, 'Title screen');
  await page.getByRole('button', { name: 'All games' }).click();
  await page.getByRole('button', { name: 'Continue Arkanoid' }).click();
  await expect(paused(page)).toBeVisible();
  expect(await ticksOn(page)).toBe(ticks);
});

test('keys are remapped and go by their place; practice rewinds; mute silences', async ({ launch }) => {
  const app = await openGame(launch, 'arkanoid');
  const { page } = app;
  await chooseEntry(page, 'Options');
  await page.getByRole('button', { name: /^Left:/ }).click();
  await page.keyboard.press('KeyP');
  await expect(page.getByRole('button', { name: 'Pause: A, ←' })).toBeVisible();
  await page.getByRole('button', { name: 'Reset keys' }).click();
  await page.getByRole('button', { name: /^Left:/ }).click();
  await page.keyboard.press('KeyJ');
  expect(await app.accessibilityProblems()).toEqual([]);
  await page.keyboard.press('Escape');

  const sounds = await page.evaluateHandle(() => {
    const started = { count: 0 };
    AudioBufferSourceNode.prototype.start = new Proxy(Reflect.get(AudioBufferSourceNode.prototype, 'start'), {
      apply: (start, node, args) => (started.count++, Reflect.apply(start, node, args)),
    });
    return started;
  });
  const soundCount = () => sounds.evaluate(({ count }) => count);
  await chooseEntry(page, 'Practice');
  await expect.poll(soundCount).toBeGreaterThan(0);
  // The J key of a Russian layout.
  const session = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp'] as const)
    await session.send('Input.dispatchKeyEvent', { type, code: 'KeyJ', key: 'о' });
  await expect.poll(() => vausX(page)).toBeLessThan(336);
  await page.keyboard.down('Backspace');
  await expect.poll(() => vausX(page)).toBe(336);
  await page.keyboard.press('Control+M');
  await page.keyboard.up('Backspace');
  await page.keyboard.press('KeyT');
  await expect(page.getByText('slow motion on')).toBeVisible();

  const before = await soundCount();
  await page.keyboard.press('Space');
  await expect.poll(async () => (await gameState<State>(page)).isServing).toBe(false);
  expect(await soundCount()).toBe(before);
});

test('a gamepad works the menus and the game', async ({ launch }) => {
  const { page } = await openGame(launch, 'arkanoid');
  const gamepad = await page.evaluateHandle(() => {
    const pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, pad as unknown as Gamepad];
    dispatchEvent(new Event('gamepadconnected'));
    return pad;
  });
  const tap = (index: number) =>
    gamepad.evaluate(async ({ buttons }, button) => {
      for (const pressed of [true, false]) {
        buttons[button] = { pressed };
        for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
      }
    }, index);
  const [a, start, down] = [0, 9, 13];

  await tap(down);
  await expect(page.getByRole('button', { name: 'Arcade mode' })).toBeFocused();
  await tap(a);
  await gamepad.evaluate(({ axes }) => void (axes[0] = 0.9));
  await expect.poll(() => vausX(page)).toBe(600);
  expect((await gameState<State>(page)).isServing).toBe(true);
  await tap(a);
  expect((await gameState<State>(page)).isServing).toBe(false);
  await tap(start);
  await expect(paused(page)).toBeVisible();
  await tap(a);
  await expect(paused(page)).toBeHidden();
});

test('the editor paints, undoes, test-plays, saves, exports and imports', async ({ launch, sandbox }) => {
  const app = await openGame(launch, 'arkanoid');
  const { page } = app;
  await chooseEntry(page, 'Level editor');
  await expect(page.getByRole('button', { name: 'Test play' })).toBeDisabled();
  await page.getByText('Red', { exact: true }).click();
  await page.getByLabel('Mirror').check();
  const box = (await page.getByRole('application', { name: 'Level' }).boundingBox())!;
  const moveTo = (column: number, row: number) =>
    page.mouse.move(box.x + ((column + 0.5) * box.width) / 13, box.y + ((row + 0.5) * box.height) / 18);
  for (const row of [1, 2]) {
    await moveTo(0, row);
    await page.mouse.down();
    await moveTo(3, row);
    await page.mouse.up();
  }
  for (const key of ['Control+Z', 'ArrowRight', 'E', 'Space', 'F5']) await page.keyboard.press(key);
  const painted = ['.............', 'rrrr.....rrrr', '....b...b....', '.............'];
  expect((await gameState<State>(page)).bricks.slice(0, 52)).toBe(painted.join(''));
  await page.getByRole('button', { name: 'Back to editor' }).click();
  await expect(page.getByRole('radio', { name: 'Blue', exact: true })).toBeChecked();
  expect(await app.accessibilityProblems()).toEqual([]);

  await page.keyboard.press('Control+S');
  await page.getByLabel('Name', { exact: true }).fill('Mine');
  await page.keyboard.press('Enter');
  const path = join(sandbox, 'mine.json');
  await app.answerPickers(path);
  await page.getByRole('button', { name: 'Export' }).click();
  await expect(page.getByText('Exported to')).toBeVisible();
  const exported = readFileSync(path, 'utf8');
  expect(JSON.parse(exported).data.rows.slice(0, 4)).toEqual(painted);

  writeTree(sandbox, { 'mine.json': exported.replace('rrrr.', 'rrrr?') });
  await page.getByRole('button', { name: 'Import' }).click();
  await expect(page.getByRole('alert')).toContainText('row 2, column 5 holds “?”');
  writeTree(sandbox, { 'mine.json': exported.replace('Mine', 'Theirs') });
  await page.getByRole('button', { name: 'Import' }).click();
  await expect(page.getByRole('heading', { name: 'Theirs' })).toBeVisible();
  await page.getByRole('button', { name: 'Open' }).click();
  await page.getByRole('menuitem', { name: 'Mine' }).click();
  await expect(page.getByRole('heading', { name: 'Mine' })).toBeVisible();
});

test('a game saved under newer rules is refused and kept', async ({ launch, sandbox }) => {
  plantRun(
    sandbox,
    'arkanoid',
    rules.version + 1,
    startRun(rules, 1, { mode: 'arcade', options: {}, startLevel: 1 }),
  );
  const { page } = await openGame(launch, 'arkanoid');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('newer version');
  await chooseEntry(page, 'New game');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('button', { name: 'Continue' })).toBeVisible();
});
