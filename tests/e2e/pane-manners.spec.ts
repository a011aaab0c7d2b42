// What people expect of a file manager's clicks, sizes, words and small window.
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from '../support/app';
import { writeTree } from '../support/folders';
import { jumpTo, paneOf, press } from '../support/panes';

test('Ctrl+click adds to the clicked item, a click applies a typed name, and Pack says Replace', async ({
  launch,
  sandbox,
}) => {
  writeTree(sandbox, { 'left/a': '', 'left/b': '', 'left/c': '', 'left/d': '', 'right/d.zip': 'older' });
  const app = await launch({ args: [`${sandbox}/left`, `${sandbox}/right`] });
  const { page } = app;
  const left = paneOf(page, 'left');
  const dialog = page.getByRole('dialog');

  await left.row('a').click();
  await left.row('b').click({ modifiers: ['ControlOrMeta'] });
  await press(page, 'F8');
  await expect(dialog).toContainText('2 items');
  await press(page, 'Enter');
  await expect(left.names).toHaveText(['..', 'c', 'd']);

  await left.row('c').click();
  await press(page, 'F2');
  await expect(left.pane.getByRole('textbox')).toBeFocused();
  await page.keyboard.type('e');
  await left.row('d').click();
  await expect(left.names).toHaveText(['..', 'd', 'e']);
  await expect(left.cursor).toHaveText('d');
  expect(readdirSync(`${sandbox}/left`)).toEqual(['d', 'e']);

  await press(page, 'Alt+F5');
  await expect(dialog.getByLabel('Pack to')).toHaveValue(`${sandbox}/right/d.zip`);
  await press(page, 'Enter');
  const question = page.getByRole('dialog', { name: 'd.zip already exists' });
  await expect(question).toContainText('Replace makes a new archive');
  await expect(page.getByText(/into d\.zip/)).toBeHidden();
  expect(await app.accessibilityProblems()).toEqual([]);
  await question.getByRole('button', { name: 'Replace' }).click();
  await expect.poll(() => readFileSync(`${sandbox}/right/d.zip`, 'latin1')).toMatch(/^PK/);
});

test('folder sizes count and stay, names come first, and the palette knows other words', async ({
  launch,
  sandbox,
}) => {
  const long = 'Minutes of the spring meeting.docx';
  writeTree(sandbox, {
    'left/a small/f': 'x',
    'left/big/f': Buffer.alloc(15e6),
    'left/eight.zip': '12345678',
    [`right/${long}`]: '',
  });
  const app = await launch({ args: [`${sandbox}/left`, `${sandbox}/right`] });
  const { page } = app;
  const [left, right] = [paneOf(page, 'left'), paneOf(page, 'right')];

  await left.row('big').click();
  await left.row('eight.zip').click({ modifiers: ['ControlOrMeta'] });
  await expect(left.status).toContainText('8 B · 1 folder not counted');
  await press(page, 'Alt+Shift+Enter');
  await expect(left.status).toContainText(/15(\.0)? MB/);
  await expect(left.status).not.toContainText('not counted');
  await jumpTo(page, 'big');
  await press(page, 'Enter');
  await expect(left.folder).toHaveText('big');
  await press(page, 'Backspace');
  await expect(left.row('big')).toContainText(/15(\.0)? MB/);
  await press(page, 'Control+F6');
  await expect(left.names).toHaveText(['..', 'big', 'a small', 'eight.zip']);

  await app.resize(900, 600);
  await expect(right.pane.getByRole('columnheader')).toHaveText(['Name', 'Size', 'Modified']);
  expect(await right.names.last().evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
  expect(await app.accessibilityProblems()).toEqual([]);

  await press(page, 'End', 'Control+Shift+P');
  const meanings = {
    zip: 'Pack',
    extract: 'Unpack',
    unzip: 'Unpack',
    search: 'Find',
    select: 'Mark by',
    chmod: 'Change permissions',
    mkdir: 'New folder',
    diff: 'Compare',
    delete: 'trash',
    symlink: 'symbolic link',
    'disk usage': 'What fills the disk',
    sha256: 'checksum file',
    'create directory': 'New folder',
  };
  for (const [typed, meant] of Object.entries(meanings)) {
    await page.getByRole('combobox', { name: 'Command' }).fill(typed);
    await expect(page.getByRole('option').first()).toContainText(meant);
  }
  expect(await app.accessibilityProblems()).toEqual([]);
});
