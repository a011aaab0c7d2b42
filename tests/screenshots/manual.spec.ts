// The pictures in docs/. Their folder has a fixed, short name, because paths show in them.
import { symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../scripts/setup/project.mjs';
import { linuxTree } from '../bench/corpus';
import { type App, test as base, expect } from '../support/app';
import { currentRun, openGame } from '../support/arcade';
import { removeFolder, writeTree } from '../support/folders';
import { largeSheet } from '../support/gradebooks';
import { jumpTo, paneOf, press } from '../support/panes';

const test = base.extend({
  sandbox: async ({}, use) => {
    const sandbox = writeTree(join(tmpdir(), 'twindeck-pictures'), { 'home/': '' });
    symlinkSync(linuxTree(), join(sandbox, 'home/linux'));
    await use(sandbox);
    removeFolder(sandbox);
  },
});

async function save({ page }: App, name: string, colorScheme: 'light' | 'dark') {
  await page.emulateMedia({ colorScheme });
  await page.screenshot({ path: join(root, 'docs/pictures', `${name}.png`), animations: 'disabled' });
}

test('find', async ({ launch }) => {
  const app = await launch({ args: ['--view', 'find'] });
  const { page } = app;
  await page.getByLabel('In', { exact: true }).fill('~/linux');
  await page.getByLabel('Find', { exact: true }).fill('kthread_park');
  await press(page, 'Enter');
  await expect(page.getByRole('group', { name: 'Search progress' })).toContainText('Searched');
  await page.getByLabel('Order of files').selectOption('path');
  await page.getByRole('treeitem').nth(6).click();
  await expect(page.getByRole('region', { name: 'Preview' }).locator('mark').first()).toBeVisible();
  await save(app, 'find', 'dark');
});

test('files', async ({ launch, sandbox }) => {
  const app = await launch({ args: [join(sandbox, 'home/linux'), join(sandbox, 'home/linux/kernel')] });
  const { page } = app;
  await expect(paneOf(page, 'right').row('bpf')).toBeVisible();
  await jumpTo(page, 'crypto');
  await press(page, 'Escape', 'Insert', 'Insert', 'Insert');
  await expect(paneOf(page, 'left').marked).toHaveCount(3);
  await save(app, 'files', 'light');
});

test('grades', async ({ launch, sandbox }) => {
  writeTree(sandbox, { 'class.csv': largeSheet(24, 6) });
  const app = await launch({ args: ['--view', 'grades'] });
  await app.answerPickers(join(sandbox, 'class.csv'));
  await app.page.getByRole('button', { name: 'Open or import…' }).click();
  await app.page.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(app.page.getByRole('grid')).toBeFocused();
  await press(app.page, 'ArrowRight');
  await save(app, 'grades', 'light');
});

test('play', async ({ launch }) => {
  const app = await launch({ args: ['--view', 'arcade'] });
  await expect(app.page.getByText('Prize Path')).toBeVisible();
  await save(app, 'play', 'dark');
});

for (const id of ['arkanoid', 'battle-city', 'pac-man'] as const) {
  test(id, async ({ launch }) => {
    const app = await openGame(launch, id);
    await press(app.page, 'Enter');
    await expect(app.page.getByRole('group', { name: 'Title menu' })).toBeHidden();
    await expect.poll(async () => (await currentRun(app.page)).ticks).toBeGreaterThan(420);
    await save(app, id, 'dark');
  });
}
