import { join } from 'node:path';
import { expect, test } from '../support/app';
import { writeTree } from '../support/folders';
import { press } from '../support/panes';
import { readTree } from '../support/trees';

test('replaces across a project by keyboard, and one Ctrl+Z takes it all back', async ({
  launch,
  sandbox,
}) => {
  const root = writeTree(join(sandbox, 'project'), {
    'a.js': 'const resume = new Resume();\r\nRESUME(); // résumé\r\nresume.keep();',
    'b.bin': '\0\x01resume',
    'c.md': 'resume\n',
    'lib/d.js': 'export class Resume {}\n',
    '.git/HEAD': 'resume\n',
  });
  const before = readTree(root);
  const app = await launch({ args: [root, '--view', 'find'] });
  const { page } = app;
  const rows = page.getByRole('treeitem');
  await expect(page.getByLabel('In', { exact: true })).toHaveValue(root);
  await expect(page.getByLabel('Find', { exact: true })).toBeFocused();
  await page.keyboard.type('resume');
  await press(page, 'Control+Shift+H');
  await expect(page.getByLabel('With', { exact: true })).toBeFocused();
  await page.keyboard.type('profile');
  await press(page, 'Alt+k', 'Enter');
  await expect(page.getByRole('status').filter({ hasText: 'Searched' })).toBeVisible();
  await page.getByLabel('Order of files').selectOption('path');
  await expect(rows.locator('del')).toHaveText(['resume', 'Resume', 'RESUME', 'resume', 'resume', 'Resume']);
  await expect(rows.locator('ins')).toHaveText([
    'profile',
    'Profile',
    'PROFILE',
    'profile',
    'profile',
    'Profile',
  ]);
  await expect(rows.nth(4)).toContainText('left alone');

  await press(
    page,
    'Control+f',
    'ArrowDown',
    'ArrowDown',
    'ArrowDown',
    'ArrowDown',
    'Space',
    'ArrowDown',
    'ArrowDown',
    'Space',
  );
  await expect(rows.nth(0)).toHaveAttribute('aria-checked', 'mixed');
  await expect(rows.nth(6)).toHaveAttribute('aria-checked', 'false');
  expect(await app.accessibilityProblems()).toEqual([]);
  await press(page, 'Control+Enter');
  await expect(page.getByRole('dialog')).toContainText('3 lines in 2 files will change. 1 other file cannot');
  await press(page, 'Enter');
  await expect(page.getByRole('dialog', { name: /1 item left undone/ })).toContainText('it is binary');
  expect(readTree(root)).toEqual({
    ...before,
    'a.js': before['a.js']
      .replace('resume = new Resume', 'profile = new Profile')
      .replace('RESUME', 'PROFILE'),
    'lib/d.js': 'export class Profile {}\n',
  });
  await press(page, 'Escape');
  await expect(rows.locator('del')).toHaveCount(2);

  await press(page, 'Control+z');
  await expect(page.getByRole('dialog')).toContainText('2 files will have the old text again');
  await press(page, 'Enter');
  await expect(rows.locator('del')).toHaveCount(6);
  expect(readTree(root)).toEqual(before);
});
