import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/setup/project.mjs';
import { expect, test } from '../support/app';
import { writeTree } from '../support/folders';

test('theme, remapped keys and window size survive a restart', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await expect(page).toHaveTitle(/Twindeck$/);
  await app.command('Settings');
  await page.getByLabel('Theme').selectOption('dark');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(23, 25, 30)');
  expect(await app.accessibilityProblems()).toEqual([]);

  await page.getByRole('button', { name: 'Add a key for Switch between light and dark' }).click();
  await page.keyboard.press('F1');
  await page.getByRole('button', { name: 'Reassign' }).click();
  await app.resize(1000, 700);
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(1000);
  await app.quit();

  const again = await launch();
  await expect(again.page.locator('body')).toHaveCSS('background-color', 'rgb(23, 25, 30)');
  expect(await again.page.evaluate(() => innerWidth)).toBe(1000);
  await again.page.keyboard.press('F1');
  await expect(again.page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  expect(readFileSync(join(app.dataFolder, 'twindeck.log'), 'utf8')).toContain('started');
});

test('the menu and the list of keys come from the command registry', async ({ launch }) => {
  const { page } = await launch();
  await page.keyboard.press('Shift+F1');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Command palette Ctrl+Shift+P');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.keyboard.press('F10');
  await page.getByRole('menuitem', { name: 'Window' }).click();
  await page.getByRole('menuitem', { name: 'Switch between light and dark' }).click();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.getByRole('menu')).toHaveCount(0);
});

test('damaged settings are set aside and reported', async ({ launch, sandbox }) => {
  writeTree(sandbox, { 'data/settings.json': '{"version":1,"da' });
  const { page, dataFolder } = await launch();
  await expect(page.getByRole('alert')).toContainText('settings.json is damaged');
  expect(readdirSync(dataFolder).filter((name) => name.startsWith('settings.json.damaged'))).toHaveLength(1);
});

test('the page is sandboxed, and main refuses a malformed request', async ({ launch }) => {
  const { page } = await launch();
  expect(await page.evaluate('[typeof require, typeof process, location.protocol]')).toEqual([
    'undefined',
    'undefined',
    'app:',
  ]);
  expect(await page.evaluate('twindeck.invoke("jobs:pause", "seven")')).toMatchObject({
    ok: false,
    error: { code: 'bad-input' },
  });
  expect(await page.evaluate('twindeck.invoke("constructor")')).toMatchObject({ ok: false });
  expect(await page.evaluate('window.open("about:blank")')).toBeNull();
  const addInlineScript = `document.head.append(Object.assign(document.createElement('script'), { text: 'ran = true' }))`;
  expect(await page.evaluate(`${addInlineScript}; globalThis.ran`)).toBeUndefined();
});

test('a second start hands its arguments to the running window', async ({ launch }) => {
  const app = await launch();
  await app.command('Settings');
  await expect(app.page).toHaveTitle(/^Settings/);
  const second = spawnSync(process.execPath, [join(root, 'scripts/twindeck.mjs'), '--view', 'find'], {
    env: { ...process.env, TWINDECK_HOME: app.dataFolder },
  });
  expect(second.status).toBe(0);
  await expect(app.page.locator('.shell')).toHaveAttribute('data-view', 'find');
});

test('a first start shows how to begin, until the hints are closed', async ({ launch }) => {
  const app = await launch();
  const hints = app.page.getByRole('complementary', { name: 'First steps' });
  await hints.getByRole('button', { name: 'Alt+F7 searches' }).click();
  await expect(app.page.getByLabel('Find', { exact: true })).toBeFocused();
  await app.page.keyboard.press('Control+1');
  await hints.getByRole('button', { name: 'Hide these hints' }).click();
  await app.quit();

  const { page } = await launch();
  await expect(page.locator('.file-list').first()).toBeFocused();
  await expect(page.getByRole('complementary', { name: 'First steps' })).toBeHidden();
});
