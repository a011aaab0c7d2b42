import { existsSync } from 'node:fs';
import { expect, test } from '../support/app';
import { writeTree } from '../support/folders';
import { jumpTo, paneOf, press } from '../support/panes';

test('on a Mac, the system and text fields keep their keys, and labels use its signs', async ({
  launch,
  sandbox,
}) => {
  const folder = writeTree(`${sandbox}/files`, { '.hidden': '', 'doomed.txt': '' });
  const app = await launch({ args: [folder, folder] });
  const { page } = app;
  await page.evaluate(() => Object.defineProperty(navigator, 'userAgent', { value: 'Macintosh' }));
  const pane = paneOf(page, 'left');
  await expect(pane.row('doomed.txt')).toBeVisible();

  /** A key that the page has taken never reaches the system's menu, nor the field. */
  const isTaken = (init: KeyboardEventInit) =>
    page.evaluate(
      (given) =>
        !document.activeElement.dispatchEvent(
          new KeyboardEvent('keydown', { bubbles: true, cancelable: true, ...given }),
        ),
      init,
    );
  for (const key of ['q', 'h', 'm']) expect(await isTaken({ key, metaKey: true })).toBe(false);
  await press(page, 'Control+H');
  await expect(pane.row('.hidden')).toBeVisible();

  await jumpTo(page, 'doomed');
  await press(page, 'Meta+Backspace');
  await page.getByRole('dialog').waitFor();
  await press(page, 'Enter');
  await expect.poll(() => existsSync(`${folder}/doomed.txt`)).toBe(false);

  await press(page, 'Meta+Shift+P');
  for (const [title, label] of [
    ['quick view', '⌃Q'],
    ['new tab', '⌘T'],
    ['trash', '⌘⌫'],
  ]) {
    await page.getByRole('combobox', { name: 'Command' }).fill(title);
    await expect(page.getByRole('dialog').locator('kbd', { hasText: label }).first()).toBeVisible();
  }
  await press(page, 'Escape');

  await press(page, 'Alt+F7');
  await expect(page.getByLabel('Find', { exact: true })).toBeFocused();
  expect(await isTaken({ key: 'ç', code: 'KeyC', altKey: true })).toBe(false);
  expect(await isTaken({ key: 'ArrowLeft', altKey: true })).toBe(false);
  expect(await isTaken({ key: 'ç', code: 'KeyC', altKey: true, metaKey: true })).toBe(true);
});
