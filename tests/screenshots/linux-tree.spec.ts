// The pictures that need many real files.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { linuxTree } from '../bench/corpus';
import { expect } from '../support/app';
import { jumpTo, paneOf, press } from '../support/panes';
import { save, test } from './camera';

test.beforeEach(({ sandbox }) => symlinkSync(linuxTree(), join(sandbox, 'home/linux')));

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
  await save(app, 'find.webp', 'dark');
});

test('files', async ({ launch, sandbox }) => {
  const app = await launch({ args: [join(sandbox, 'home/linux'), join(sandbox, 'home/linux/kernel')] });
  const { page } = app;
  await expect(paneOf(page, 'right').row('bpf')).toBeVisible();
  await jumpTo(page, 'crypto');
  await press(page, 'Escape', 'Insert', 'Insert', 'Insert');
  await expect(paneOf(page, 'left').marked).toHaveCount(3);
  await save(app, 'files.webp', 'light');
});

test('disk-usage', async ({ launch, sandbox }) => {
  const app = await launch({ args: [join(sandbox, 'home/linux')] });
  await expect(paneOf(app.page, 'left').row('arch')).toBeVisible();
  await press(app.page, 'Alt+U');
  await expect(app.page.getByRole('dialog').getByRole('grid')).toContainText('drivers');
  await save(app, 'disk-usage.webp', 'dark');
});

test('viewer', async ({ launch, sandbox }) => {
  const app = await launch({ args: [join(sandbox, 'home/linux/kernel/kthread.c')] });
  const { page } = app;
  await expect(paneOf(page, 'left').cursor).toContainText('kthread');
  await press(page, 'F3');
  await expect(page.getByRole('dialog')).toContainText('#include');
  await press(page, 'Control+F');
  await page
    .getByRole('dialog')
    .getByLabel('Find', { exact: true })
    .and(page.locator('input'))
    .fill('should_stop(');
  await expect(page.getByRole('dialog')).toContainText(/1 of \d/);
  await save(app, 'viewer.webp', 'light');
});
