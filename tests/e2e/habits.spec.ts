// What the hands of a Total Commander user do unasked.
import { type App, expect, test } from '../support/app';
import { writeTree } from '../support/folders';
import { jumpTo, paneOf, press } from '../support/panes';
import { readTree } from '../support/trees';

/** Sends the keys in one go, as they queue up behind a busy window. Playwright would wait after each. */
function burst({ electron }: App, keys: string[]) {
  return electron.evaluate(({ BrowserWindow }, keyCodes) => {
    const page = BrowserWindow.getAllWindows()[0]?.webContents;
    for (const keyCode of keyCodes) {
      page?.sendInputEvent({ type: 'keyDown', keyCode });
      if (!/^F\d/.test(keyCode))
        page?.sendInputEvent({ type: 'char', keyCode: keyCode.replace('Enter', '\r') });
      page?.sendInputEvent({ type: 'keyUp', keyCode });
    }
  }, keys);
}

test('keys typed ahead reach the dialog; masks, Shift+F4 and Esc from Find work as expected', async ({
  launch,
  sandbox,
}) => {
  writeTree(sandbox, { 'left/src/main.c': 'main', 'left/notes.txt': 'my notes', 'right/': '' });
  const app = await launch({ args: [`${sandbox}/left`, `${sandbox}/right`] });
  const { page } = app;
  const [left, right] = [paneOf(page, 'left'), paneOf(page, 'right')];
  const dialog = page.getByRole('dialog');
  await expect(left.row('src')).toBeVisible();
  await jumpTo(page, 'notes');
  await press(page, 'F5');
  await dialog.getByLabel('Copy to').fill('../right/*.bak');
  await press(page, 'Enter');
  await expect(right.row('notes.bak')).toBeVisible();

  await burst(app, ['s', 'F5', 'Enter']);
  await expect(right.row('src')).toBeVisible();
  await expect(dialog).toBeHidden();
  await burst(app, ['F7', 'n', 'e', 'w', 'Enter']);
  await expect(left.cursor).toHaveText('new');
  await expect(left.folder).toHaveText('left');
  expect(readTree(`${sandbox}/right`)).toEqual({ 'notes.bak': 'my notes', 'src/main.c': 'main' });

  await press(page, 'Shift+F4');
  await dialog.getByLabel('Name').fill('notes.txt');
  await press(page, 'Enter');
  await expect(page.getByRole('dialog', { name: 'Edit notes.txt' })).toContainText('my notes');
  await press(page, 'Escape');
  await expect(dialog).toBeHidden();

  await press(page, 'Alt+F7');
  await expect(page.locator('#find-text')).toBeFocused();
  await press(page, 'Escape');
  await expect(left.list).toBeFocused();

  await app.resize(900, 600);
  await press(page, 'Control+B');
  await expect(left.pane.getByRole('columnheader')).toHaveText(['Name', 'Path', 'Size', 'Modified']);
  expect(await left.list.evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
});
