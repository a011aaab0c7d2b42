// The sidebar, Back and Forward, the tabs' menu and the rubber band.
import { existsSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { expect, test } from '../support/app';
import { writeTree } from '../support/folders';
import { paneOf, press } from '../support/panes';

async function middleOf(locator: Locator): Promise<[number, number]> {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('the sidebar leads to places, bookmarks, the trash and the tree, and takes drops', async ({
  launch,
  sandbox,
}) => {
  const home = writeTree(`${sandbox}/home`, {
    '.config/user-dirs.dirs': 'XDG_DOCUMENTS_DIR="$HOME/Documents"\n',
    'Documents/letter.txt': '',
    'work/alpha/inner/': '',
    'work/beta/': '',
    'work/plan.txt': 'plan',
  });
  const options = { args: [`${home}/work`, home], env: { XDG_CONFIG_HOME: `${home}/.config` } };
  const app = await launch(options);
  const { page } = app;
  const left = paneOf(page, 'left');
  const sidebar = page.getByRole('navigation', { name: 'Sidebar' });
  const item = (name: string) => sidebar.getByRole('treeitem', { name, exact: true }).first();
  const cursor = sidebar.locator(':focus [data-cursor]');
  await expect(left.row('alpha')).toBeVisible();
  await expect(sidebar).toBeHidden();

  await press(page, 'Alt+0');
  await expect(cursor).toHaveText('work');
  await expect(item('Home')).toBeInViewport();
  await press(page, 'ArrowRight');
  await expect(item('beta')).toBeVisible();
  await press(page, 'ArrowDown', 'ArrowRight');
  await expect(item('inner')).toBeVisible();
  await press(page, 'Shift+F10');
  await page.getByRole('menuitem', { name: 'Bookmark it' }).click();
  await expect(sidebar.getByRole('treeitem', { name: 'alpha' })).toHaveCount(2);
  await expect(sidebar.getByRole('treeitem', { name: /free$/ }).first()).toBeVisible();
  expect(await app.accessibilityProblems()).toEqual([]);
  await press(page, 'F7', 'ArrowDown', 'Enter');
  await expect(left.folder).toHaveText('inner');
  await expect(left.list).toBeFocused();

  await press(page, 'Alt+0');
  await expect(cursor).toHaveText('inner');
  await press(page, 'Home', 'ArrowUp', 'Home', 'h');
  await expect(cursor).toHaveText('Home');
  await item('Documents').click();
  await expect(left.row('letter.txt')).toBeVisible();
  await left.row('letter.txt').locator('.file-name').hover();
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(item('alpha'))), { steps: 4 });
  await page.mouse.up();
  await expect.poll(() => existsSync(`${home}/work/alpha/letter.txt`)).toBe(true);
  await item('Trash').click();
  await expect(left.tabs).toHaveText(['Trash']);

  const [back, forward] = ['Back', 'Forward'].map((name) => left.pane.getByRole('button', { name }));
  await expect(forward).toBeDisabled();
  await back.click();
  await expect(left.folder).toHaveText('Documents');
  await back.click();
  await expect(left.folder).toHaveText('inner');
  await forward.click();
  await expect(left.folder).toHaveText('Documents');
  await item('Drives').click();
  await expect(item('Drives')).toHaveAttribute('aria-expanded', 'false');
  await app.quit();

  const again = (await launch(options)).page;
  await expect(again.getByRole('treeitem', { name: 'Drives' })).toHaveAttribute('aria-expanded', 'false');
  await expect(paneOf(again, 'left').row('alpha')).toBeVisible();
  await press(again, 'Alt+0');
  await expect(again.getByRole('tree', { name: 'Folders' })).toBeFocused();
  await press(again, 'Control+Shift+B');
  await expect(again.getByRole('tree')).toHaveCount(0);
  await expect(paneOf(again, 'left').list).toBeFocused();
});

test('tabs have a menu, and a band marks the rows that it covers', async ({ launch, sandbox }) => {
  const many = Object.fromEntries(Array.from({ length: 80 }, (_, index) => [`left/f${index + 1}.txt`, 'x']));
  writeTree(sandbox, { ...many, 'left/sub/a': '', 'left/sub/b': '', 'right/': '' });
  const app = await launch({ args: [`${sandbox}/left`, `${sandbox}/right`] });
  const { page } = app;
  const [left, right] = [paneOf(page, 'left'), paneOf(page, 'right')];
  const sizeCell = (name: string) => middleOf(left.row(name).locator('[data-column=size]'));
  async function stretch(from: [number, number], to: [number, number]) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 3 });
  }

  await stretch(await sizeCell('f2.txt'), await middleOf(left.row('f4.txt')));
  await expect(left.marked).toHaveText(['f2.txt', 'f3.txt', 'f4.txt']);
  expect(await app.accessibilityProblems()).toEqual([]);
  await page.mouse.up();
  await page.keyboard.down('Control');
  await stretch(await sizeCell('f7.txt'), await sizeCell('f6.txt'));
  await page.mouse.up();
  await page.keyboard.up('Control');
  await expect(left.status).toContainText('5 of 81');
  await stretch(await sizeCell('f10.txt'), await middleOf(left.status));
  await expect(left.status).toContainText('71 of 81');
  await press(page, 'Escape');
  await page.mouse.up();
  await expect(left.status).toContainText('5 of 81');

  await press(page, 'Home', 'ArrowDown', 'Control+ArrowUp');
  await expect(left.names).toHaveText(['..', 'a', 'b']);
  await stretch(await middleOf(left.list), await middleOf(left.row('b')));
  await page.mouse.up();
  await expect(left.marked).toHaveText(['b']);

  const choose = (name: string) => page.getByRole('menuitem', { name }).click();
  await left.tabs.last().click({ button: 'right' });
  await expect(page.getByRole('menu')).toBeVisible();
  expect(await app.accessibilityProblems()).toEqual([]);
  await choose('Move the tab left');
  await expect(left.tabs).toHaveText(['sub', 'left']);
  await press(page, 'Control+Shift+F10');
  await choose('Close the other tabs');
  await expect(left.tabs).toHaveText(['sub']);
  await press(page, 'Control+Shift+T');
  await expect(left.tabs).toHaveText(['sub', 'left']);
  await expect(left.cursor).toHaveText('sub');
  await left.tabs.first().click({ button: 'right' });
  await choose('Move the tab to the other pane');
  await expect(right.tabs).toHaveText(['right', 'sub']);
  await expect(left.row('f1.txt')).toBeVisible();
  await right.tabs.first().click({ button: 'right' });
  await choose('Close the tabs to the right');
  await expect(right.tabs).toHaveText(['right']);
});
