import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/app';
import { writeTree } from '../support/folders';
import { jumpTo, paneOf, press } from '../support/panes';

test('a working day by keyboard alone', async ({ launch, sandbox }) => {
  const home = writeTree(join(sandbox, 'home'), {
    'inbox/report 10.txt': 'tenth report',
    'inbox/report 2.txt': 'second report',
    'inbox/old report.txt': 'out of date',
    'inbox/photo.jpg': 'pixels',
    'inbox/draft.md': 'first line\n',
    'inbox/junk.tmp': 'junk',
    'work/': '',
  });
  const app = await launch();
  const { page } = app;
  const [left, right] = [paneOf(page, 'left'), paneOf(page, 'right')];
  const text = (path: string) => readFileSync(join(home, path), 'utf8');
  const answer = async (key: string, dialog: string | RegExp, typed = '') => {
    await press(page, key);
    await expect(page.getByRole('dialog', { name: dialog })).toBeVisible();
    await page.keyboard.type(typed);
    await press(page, 'Enter');
    await expect(page.getByRole('dialog', { name: dialog })).toBeHidden();
  };

  await test.step('open a folder in each pane, and make a nested one', async () => {
    await expect(left.names).toHaveText(['..', 'inbox', 'work']);
    await press(page, 'i', 'Enter', 'Tab', 'Control+l');
    await page.keyboard.type('~/wo');
    await expect(page.getByRole('option')).toHaveText(['work']);
    await press(page, 'Tab', 'Enter');
    await expect(right.folder).toHaveText('work');
    await answer('F7', 'New folder', '2026/reports');
    await expect(right.cursor).toHaveText('2026');
    await press(page, 'Enter', 'ArrowDown', 'Enter', 'Tab');
    await expect(right.folder).toHaveText('reports');
    await expect(left.list).toBeFocused();
  });

  await test.step('mark by mask and copy', async () => {
    await answer('Alt+=', 'Mark by mask', '*.txt | old*');
    await expect(left.marked).toHaveText(['report 2.txt', 'report 10.txt']);
    await expect(left.status).toContainText('2 of 6 marked · 25 B');
    await answer('F5', 'Copy 2 items');
    await expect(right.names).toHaveText(['..', 'report 2.txt', 'report 10.txt']);
    await expect(left.marked).toHaveCount(0);
    expect(text('work/2026/reports/report 10.txt')).toBe('tenth report');
  });

  await test.step('rename in place, move, and undo the move', async () => {
    await jumpTo(page, 'ph');
    await press(page, 'F2');
    await page.keyboard.type('beach');
    await press(page, 'Enter');
    await expect(left.cursor).toHaveText('beach.jpg');
    await answer('F6', 'Move 1 item');
    await expect(right.row('beach.jpg')).toBeVisible();
    await expect(left.row('beach.jpg')).toBeHidden();
    await answer('Control+z', /^Undo/);
    await expect(left.row('beach.jpg')).toBeVisible();
    await expect(right.row('beach.jpg')).toBeHidden();
  });

  await test.step('view and edit', async () => {
    await jumpTo(page, 'dr');
    await press(page, 'F3');
    await expect(page.getByRole('dialog', { name: 'View draft.md' })).toContainText('first line');
    await press(page, 'Escape');
    await expect(left.list).toBeFocused();
    await press(page, 'F4');
    await expect(page.locator('.cm-content')).toBeFocused();
    await page.keyboard.type('# ');
    await press(page, 'Control+s');
    await expect.poll(() => text('inbox/draft.md')).toBe('# first line\n');
    await press(page, 'Escape');
    await expect(left.row('draft.md')).toContainText('13 B');
    await expect(left.list).toBeFocused();
    await press(page, 'Control+q', 'End');
    await expect(page.getByRole('region', { name: 'Quick view' })).toContainText('tenth report');
    await press(page, 'Control+q');
  });

  await test.step('filter, trash, restore, delete', async () => {
    await press(page, 'Control+s');
    await page.keyboard.type('TMP');
    await expect(left.names).toHaveText(['..', 'junk.tmp']);
    await answer('F8', 'Move junk.tmp to the trash?');
    await expect(left.names).toHaveText(['..']);
    await press(page, 'Escape');
    await answer('Control+z', /^Undo/);
    await expect(left.row('junk.tmp')).toBeVisible();
    await jumpTo(page, 'j');
    await answer('Shift+Delete', 'Delete junk.tmp permanently?');
    await expect(left.row('junk.tmp')).toBeHidden();
    expect(existsSync(join(home, 'inbox/junk.tmp'))).toBe(false);
  });

  await test.step('cut and paste, copy a path, change permissions', async () => {
    await jumpTo(page, 'old r');
    await press(page, 'Control+x', 'Tab', 'Backspace', 'Control+v');
    await expect(right.names).toHaveText(['..', 'reports', 'old report.txt']);
    await expect(left.row('old report.txt')).toBeHidden();
    await press(page, 'End', 'Control+Shift+C');
    await expect.poll(app.clipboardText).toBe(join(home, 'work/2026/old report.txt'));
    await press(page, 'Alt+Enter');
    await expect(page.getByRole('dialog', { name: 'Properties of old report.txt' })).toContainText(
      '11 bytes',
    );
    expect(await app.accessibilityProblems()).toEqual([]);
    await press(page, 'Shift+Tab');
    await page.keyboard.type('600');
    await press(page, 'Enter');
    await expect(right.list).toBeFocused();
    expect(statSync(join(home, 'work/2026/old report.txt')).mode & 0o777).toBe(0o600);
  });

  await test.step('bookmark, open a tab, quit, and find everything as it was', async () => {
    await press(page, 'Control+d');
    await expect(page.getByRole('menuitem', { name: 'Bookmark this folder' })).toBeFocused();
    await press(page, 'Enter');
    await expect(right.list).toBeFocused();
    await press(page, 'r', 'Control+ArrowUp', 'Control+F3', 'End');
    await expect(right.names).toHaveText(['..', 'report 10.txt', 'report 2.txt']);
    expect(await app.accessibilityProblems()).toEqual([]);
    await page.keyboard.down('Control');
    await page.keyboard.down('Shift');
    await Promise.all([app.exited, page.keyboard.down('Q').catch(() => 'the window closed first')]);

    const again = (await launch()).page;
    const [first, second] = [paneOf(again, 'left'), paneOf(again, 'right')];
    await expect(second.tabs).toHaveText(['2026', 'reports']);
    await expect(second.names).toHaveText(['..', 'report 10.txt', 'report 2.txt']);
    await expect(second.cursor).toHaveText('report 2.txt');
    await expect(second.list).toBeFocused();
    await press(again, 'Tab', 'Alt+ArrowLeft');
    await expect(first.cursor).toHaveText('inbox');
    await press(again, 'Control+d');
    await expect(again.getByRole('menuitem', { name: /^2026/ })).toBeFocused();
    await press(again, 'Enter');
    await expect(first.folder).toHaveText('2026');
  });

  expect(readdirSync(join(home, 'inbox')).sort()).toEqual([
    'beach.jpg',
    'draft.md',
    'report 10.txt',
    'report 2.txt',
  ]);
});
