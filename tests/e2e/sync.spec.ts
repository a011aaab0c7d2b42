import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from '../support/app';
import { writeTree } from '../support/folders';
import { jumpTo, paneOf, press } from '../support/panes';
import { readTree, writeEndlessFile } from '../support/trees';

function twoSides(sandbox: string) {
  const left = writeTree(join(sandbox, 'left'), {
    'mine.txt': 'mine',
    'notes.txt': 'one\ntwo\nthree\n',
    'old.txt': 'old',
    'same.txt': 'same',
    'docs/a.md': 'a',
    'empty/': '',
  });
  const right = writeTree(join(sandbox, 'right'), {
    'notes.txt': 'one\n2\nthree\n',
    'old.txt': 'fresh',
    'same.txt': 'same',
    'theirs.log': 'theirs',
    'docs/': '',
  });
  const dates = { 'left/old.txt': 0, 'right/notes.txt': 0, 'left/same.txt': 0, 'right/same.txt': 2 };
  for (const [path, seconds] of Object.entries(dates))
    utimesSync(join(sandbox, path), 1.7e9, 1.7e9 + seconds);
  return { left, right };
}

function syncView(page: Page) {
  const view = page.getByRole('dialog', { name: 'Compare and sync' });
  const list = view.getByRole('grid', { name: 'Differences' });
  return { view, list, items: list.locator('.sync-path'), actions: list.locator('.sync-action') };
}

test('Shift+F2 marks what is newer or missing, and Shift+F3 shows two files side by side', async ({
  launch,
  sandbox,
}) => {
  const { left, right } = twoSides(sandbox);
  const lines = Array.from({ length: 5000 }, (_, index) => `строка ${index}`);
  writeTree(left, { 'docs/long.txt': lines.join('\n') });
  const edited = lines.with(10, 'first edit').with(4000, 'second edit').join('\r\n');
  writeTree(right, { 'docs/long.txt': Buffer.from(`\uFEFF${edited}`, 'utf16le') });
  const app = await launch({ args: [left, right] });
  const { page } = app;
  const [leftPane, rightPane] = [paneOf(page, 'left'), paneOf(page, 'right')];
  await expect(leftPane.row('mine.txt')).toBeVisible();
  await press(page, 'Shift+F2');
  await expect(leftPane.marked).toHaveText(['empty', 'mine.txt', 'notes.txt']);
  await expect(rightPane.marked).toHaveText(['old.txt', 'theirs.log']);

  await press(page, 'Tab', 'Control+B', 'Control+Shift+A', 'Tab', 'Control+B', 'Control+Shift+A');
  for (const pane of [leftPane, rightPane]) await expect(pane.row('long.txt')).toBeVisible();
  await jumpTo(page, 'long');
  await press(page, 'Shift+F3');
  const comparison = page.getByRole('dialog', { name: 'Compare two files' });
  await expect(comparison).toContainText('Difference 1 of 2');
  await expect(comparison.locator('.cm-changedLine')).toHaveText(['строка 10', 'first edit']);
  await expect(comparison.locator('.viewer-badge')).toHaveText(['UTF-8 · LF', 'UTF-16 LE · BOM · CRLF']);
  await press(page, 'F3');
  await expect(comparison.getByText('second edit')).toBeInViewport();
  await press(page, 'Alt+U');
  await expect(comparison.getByText('first edit')).toBeInViewport();
  expect(await app.accessibilityProblems()).toEqual([]);
  await press(page, 'Escape');
  await expect(leftPane.list).toBeFocused();
});

test('changes directions, mirrors and undoes by keyboard', async ({ launch, sandbox }) => {
  const { left, right } = twoSides(sandbox);
  const [leftBefore, rightBefore] = [readTree(left), readTree(right)];
  const app = await launch({ args: [left, right] });
  const { page } = app;
  const { view, list, items, actions } = syncView(page);
  await expect(paneOf(page, 'left').row('mine.txt')).toBeVisible();
  await press(page, 'Control+Shift+S');
  await expect(items).toHaveText(['mine.txt', 'notes.txt', 'old.txt', 'theirs.log', 'docs/a.md', 'empty']);
  const copy = 'Copy to right';
  await expect(actions).toHaveText([copy, 'Overwrite right', 'Overwrite left', 'Copy to left', copy, copy]);
  await expect(list).toBeFocused();

  await press(page, 'ArrowLeft', 'ArrowDown', 'Enter');
  await expect(page.locator('.cm-changedLine')).toHaveText(['two', '2']);
  await press(page, 'Escape');
  await expect(list).toBeFocused();
  await press(
    page,
    'Space',
    'ArrowDown',
    'ArrowRight',
    'ArrowDown',
    'Delete',
    'ArrowDown',
    'Shift+End',
    'Backspace',
  );
  await expect(actions).toHaveText([
    copy,
    'Overwrite left',
    'Overwrite right',
    'Trash right',
    'Skip',
    'Skip',
  ]);
  await expect(view.getByRole('group', { name: 'Totals' }).getByRole('button')).toHaveText([
    '2 to the right 7 B',
    '1 to the left 12 B',
    '1 to the trash 6 B',
    '2 skipped',
  ]);
  expect(await app.accessibilityProblems()).toEqual([]);

  await press(page, 'Alt+D', 'M');
  await expect(actions).toHaveText([copy, 'Overwrite right', 'Overwrite right', 'Trash right', copy, copy]);
  await press(page, 'Control+Enter');
  await expect(page.getByRole('dialog', { name: 'Sync the folders?' })).toContainText(
    '2 files will be overwritten, 1 by an older one. What is overwritten goes to the trash, so Ctrl+Z can bring it back.',
  );
  await press(page, 'Enter');
  await expect(view).toBeHidden();
  await expect(paneOf(page, 'right').names).toHaveText([
    '..',
    'docs',
    'empty',
    'mine.txt',
    'notes.txt',
    'old.txt',
    'same.txt',
  ]);
  await press(page, 'Control+Shift+S');
  await expect(async () => {
    await press(page, 'Control+R');
    await expect(view.getByText('No differences')).toBeVisible({ timeout: 2000 });
  }).toPass();
  expect(readTree(right)).toEqual(leftBefore);
  expect(readdirSync(join(app.home, '.local/share/Trash/files'))).toEqual([
    'notes.txt',
    'old.txt',
    'theirs.log',
  ]);

  await press(page, 'Escape');
  await expect(view).toBeHidden();
  await press(page, 'Control+Z');
  await expect(page.getByRole('dialog', { name: 'Undo syncing left with right?' })).toBeVisible();
  await press(page, 'Enter');
  await expect(paneOf(page, 'right').row('theirs.log')).toBeVisible();
  await expect(() => expect(readTree(right)).toEqual(rightBefore)).toPass();
});

test('follows the mask and tolerance, refuses nested folders, and can be cancelled inside a file', async ({
  launch,
  sandbox,
}) => {
  const { left, right } = twoSides(sandbox);
  const { page } = await launch({ args: [left, right] });
  const { view, list, items } = syncView(page);
  await expect(paneOf(page, 'left').row('mine.txt')).toBeVisible();
  await press(page, 'Control+Shift+S');
  await expect(list).toBeFocused();
  await view.getByLabel('Mask').fill('s*.txt *.log huge');
  await view.getByLabel('Tolerance (s)').fill('0');
  await expect(view.getByRole('button', { name: 'Sync…' })).toBeDisabled();
  await press(page, 'Enter');
  await expect(items).toHaveText(['same.txt', 'theirs.log', 'empty']);

  for (const root of [left, right]) writeEndlessFile(join(root, 'huge'));
  await view.getByLabel('Compare by').selectOption('content');
  await expect(view.locator('.job-figures')).toContainText('of 1.0 TB');
  await view.getByRole('button', { name: 'Cancel' }).press('Enter');
  await expect(view.getByText('The comparison was cancelled')).toBeVisible();

  await view.getByLabel('Right folder').fill(join(left, 'docs'));
  await press(page, 'Enter');
  await expect(view.getByRole('alert')).toHaveText(
    `${left}/docs is inside ${left}. Choose two separate folders.`,
  );
});

test('the keys of the sync view can be changed, and those for rows work only in the list', async ({
  launch,
  sandbox,
}) => {
  const { left, right } = twoSides(sandbox);
  const { page } = await launch({ args: [left, right] });
  const { view, list, actions } = syncView(page);
  await expect(paneOf(page, 'left').row('mine.txt')).toBeVisible();
  await press(page, 'Control+,');
  await page.getByLabel('Filter commands').fill('sync view');
  await page.getByRole('button', { name: 'Remove Backspace from Skip' }).click();
  await page.getByRole('button', { name: 'Add a key for Skip' }).click();
  await page.getByLabel('New key', { exact: true }).press('k');
  await expect(page.getByRole('button', { name: 'Remove K from Skip' })).toBeVisible();
  await press(page, 'Control+1');
  await expect(paneOf(page, 'left').list).toBeFocused();
  await press(page, 'Control+Shift+S');
  await expect(list).toBeFocused();
  await expect(view.locator('.sync-keys')).toContainText('K skip');

  await view.getByRole('button', { name: 'Jobs' }).press('k');
  await list.focus();
  await press(page, 'Backspace', 'ArrowDown', 'k');
  await expect(actions.nth(1)).toHaveText('Skip');
  await expect(actions.first()).toHaveText('Copy to right');
});
