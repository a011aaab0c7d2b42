import { existsSync, mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { defaultColumns } from '../../src-shared/files/columns';
import { expect, test } from '../support/app';
import { writeTree } from '../support/folders';
import { paneOf, press } from '../support/panes';

function partsOf(page: Page) {
  const dialog = page.getByRole('dialog', { name: 'Go to file' });
  return {
    dialog,
    field: dialog.getByRole('combobox'),
    rows: dialog.getByRole('option'),
    names: dialog.locator('.goto-name'),
    coverage: dialog.locator('.goto-coverage'),
  };
}

test('Go to file finds by parts of a name from any view, goes there, and keeps up with the disk', async ({
  launch,
  sandbox,
}) => {
  const home = writeTree(join(sandbox, 'home'), {
    'Documents/Taxes/Résumé 2026.txt': 'a'.repeat(1500),
    'Documents/Taxes/invoice-march.txt': 'in march',
    'Documents/old/invoice-april.txt': 'april',
    '.config/tool/.secret-settings': 'hidden',
  });
  const date = new Date(2026, 2, 9, 14, 5);
  utimesSync(join(home, 'Documents/Taxes/Résumé 2026.txt'), date, date);
  const shared = writeTree(join(sandbox, 'shared'), { 'invoice-team.txt': 'team' });
  mkdirSync(join(sandbox, 'data'));
  const bookmarks = [shared, join(sandbox, 'unplugged')];
  const data = { leftShare: 0.5, showsHidden: false, columns: defaultColumns, bookmarks, terminal: '' };
  writeFileSync(join(sandbox, 'data/files-settings.json'), JSON.stringify({ version: 1, data }));

  const app = await launch({ args: ['--view', 'find'] });
  const { page } = app;
  const { dialog, field, rows, names, coverage } = partsOf(page);
  const left = paneOf(page, 'left');

  await test.step('Find shows sizes and dates, and sorts by them', async () => {
    await page.locator('#find-text').fill('a');
    await press(page, 'Enter');
    const files = page.locator('.find-row.file');
    await expect(files.filter({ hasText: 'Résumé' })).toContainText(/1\.5 KB.*2026-03-09/);
    await page.getByLabel('Order of files').selectOption('Largest');
    await expect(files).toHaveText([/Résumé/, /march/, /april/]);
    await page.getByLabel('Order of files').selectOption('Smallest');
    await expect(files).toHaveText([/april/, /march/, /Résumé/]);
  });

  await test.step('typing straight after the key loses nothing', async () => {
    await press(page, 'Control+K');
    await page.keyboard.type('2026 resume');
    await expect(field).toHaveValue('2026 resume');
    await expect(rows).toHaveText([/Résumé 2026\.txt.*Taxes1\.5 KB2026-03-09 14:05$/]);
    await expect(rows.locator('mark')).toHaveText(['Résumé', '2026']);
    expect(await app.accessibilityProblems()).toEqual([]);
  });

  await test.step('a bookmark that cannot be read is told', async () => {
    await dialog.getByRole('button', { name: '1 skipped' }).click();
    await expect(page.getByRole('dialog', { name: 'Folders that were not searched' })).toContainText(
      'unplugged',
    );
    await press(page, 'Escape');
  });

  await test.step('Enter shows a file in its folder, and enters a folder', async () => {
    await field.press('Enter');
    await expect(left.cursor).toContainText('Résumé 2026');
    await expect(left.list).toBeFocused();
    await press(page, 'Control+K');
    await expect(names.first()).toHaveText('Résumé 2026.txt');
    await page.keyboard.type('secret\n');
    await expect(left.cursor).toContainText('.secret-settings');
    await press(page, 'Control+K');
    await page.keyboard.type('old\n');
    await expect(left.folder).toHaveText('old');
  });

  await test.step('a typo is forgiven, near ones come first, and changes show', async () => {
    rmSync(join(home, 'Documents/Taxes/invoice-march.txt'));
    writeTree(home, { 'Documents/invoice-may.txt': 'may' });
    await app.command('Go to file');
    await field.fill('invocie');
    await expect(names).toHaveText(['invoice-april.txt', 'invoice-may.txt', 'invoice-team.txt']);
    await expect(dialog.getByRole('status')).toHaveText('3 matches, allowing for a typo');
    await press(page, 'ArrowDown', 'F3');
    await expect(page.locator('dialog[data-scope=viewer]')).toContainText('invoice-may.txt');
    await press(page, 'Escape', 'Control+L');
    await expect(left.tabs.last()).toContainText('invocie');
    await expect(left.names.filter({ hasText: 'invoice' })).toHaveCount(3);
  });

  await test.step('nothing found says where it looked', async () => {
    await press(page, 'Control+K');
    await field.fill('zebra');
    await expect(dialog).toContainText('No name in your home folder or your bookmarks matches “zebra”');
    await expect(coverage).toHaveText(/^\d+ names$/);
    expect(await app.accessibilityProblems()).toEqual([]);
    await press(page, 'Escape');
  });

  await test.step('the names are kept for their owner alone, until they are forgotten', async () => {
    const file = join(app.dataFolder, 'cache/go-to-file/names');
    expect(readFileSync(file, 'latin1')).toContain('invoice-may.txt');
    if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
    await press(page, 'Control+,');
    await page.getByRole('button', { name: 'Forget', exact: true }).click();
    await expect.poll(() => existsSync(file)).toBe(false);
  });
});
