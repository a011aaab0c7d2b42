// The pictures in docs/. Their folder has a fixed, short name, because paths show in them.
import { symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startRun } from '@shared/games/arcade/run';
import { root } from '../../scripts/setup/project.mjs';
import { linuxTree } from '../bench/corpus';
import { actionGames } from '../support/action-games';
import { type App, test as base, expect } from '../support/app';
import { currentRun, openGame, plantRun, resumeSaved } from '../support/arcade';
import { playDemo } from '../support/arcade-rules';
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

// These need no Linux tree.
base('games: Play', async ({ launch }) => {
  const app = await launch({ args: ['--view', 'arcade'] });
  await expect(app.page.getByRole('button', { name: /Battle City.*against the clock/ })).toBeVisible();
  await save(app, 'play', 'dark');
});

const moments = {
  arkanoid: { mode: 'coin-op', startLevel: 7, ticks: 900 },
  'battle-city': { mode: 'solo', startLevel: 22, ticks: 1500 },
  'pac-man': { mode: 'attack', startLevel: 1, ticks: 1100 },
};

for (const id of ['arkanoid', 'battle-city', 'pac-man'] as const) {
  base(`games: ${id}`, async ({ launch, sandbox }) => {
    const { rules, createPlayer } = actionGames[id];
    const { ticks, ...setup } = moments[id];
    const run = startRun(rules, 2, { ...setup, options: {}, rulesVersion: rules.version });
    plantRun(sandbox, id, rules.version, playDemo(rules, run, createPlayer(), ticks));
    const app = await openGame(launch, id);
    await app.page.emulateMedia({ colorScheme: 'dark' });
    await resumeSaved(app.page);
    await expect.poll(async () => (await currentRun(app.page)).ticks).toBeGreaterThan(ticks);
    await save(app, id, 'dark');
  });
}
