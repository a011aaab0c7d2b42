// A zip in a pane works like a folder.
import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from '../support/app';
import { dialog, enter, test } from '../support/archive-panes';
import { checkedZip, shell } from '../support/archives';
import { jumpTo, paneOf, press } from '../support/panes';
import { readTree } from '../support/trees';

test('files are moved into a zip, and renamed, made, edited and deleted there', async ({ open }) => {
  const app = await open('cd t; zip -q ../a.zip note.txt; echo extra > ../../right/extra.txt');
  const { page, left, right } = app;
  const [pane, zip] = [paneOf(page, 'left'), `${left}/a.zip`];
  await enter(app, 'a.zip');
  await press(page, 'Tab', 'End', 'F6');
  await dialog(app, 'Move 1 item');
  await press(page, 'Enter');
  await expect(pane.names).toHaveText(['..', 'extra.txt', 'note.txt']);
  await expect(paneOf(page, 'right').names).toHaveText(['..']);

  await press(page, 'Tab', 'F7');
  await dialog(app, 'New folder');
  await page.keyboard.type('docs');
  await press(page, 'Enter');
  await expect(pane.cursor).toHaveText('docs');
  await press(page, 'End', 'F2');
  await page.keyboard.type('memo');
  await press(page, 'Enter');
  await expect(pane.cursor).toHaveText('memo.txt');
  await expect(pane.names).toHaveText(['..', 'docs', 'extra.txt', 'memo.txt']);

  await press(page, 'F4');
  const editor = await dialog(app, 'Edit memo.txt');
  await expect(editor).toContainText('a packed note');
  await page.keyboard.type('Now ');
  await press(page, 'Control+S');
  await expect(editor.getByText('Saved', { exact: true })).toBeVisible();
  expect(checkedZip(zip)['memo.txt']).toBe('Now a packed note');
  shell(left, 'echo theirs > memo.txt; zip -qm a.zip memo.txt');
  await page.keyboard.type('again ');
  await press(page, 'Control+S');
  await (await dialog(app, 'The file has changed')).getByRole('button', { name: 'Overwrite' }).click();
  await expect(editor.getByText('Saved', { exact: true })).toBeVisible();
  await press(page, 'Escape');

  await jumpTo(page, 'extra');
  await press(page, 'F8');
  const deleting = await dialog(app, 'Delete extra.txt?');
  await deleting.getByRole('button', { name: 'Delete' }).click();
  await expect(pane.names).toHaveText(['..', 'docs', 'memo.txt']);
  await press(page, 'Control+Z');
  const undoing = await dialog(app, 'Undo');
  await undoing.getByRole('button', { name: 'Undo' }).click();
  await expect(pane.names).toHaveText(['..', 'docs', 'extra.txt', 'memo.txt']);
  expect(checkedZip(zip)).toEqual({
    'docs/': '',
    'extra.txt': 'extra\n',
    'memo.txt': 'Now again a packed note',
  });
  expect(readTree(right)).toEqual({});
});

test('what another program saves is put back, and Find starts in the folder on show', async ({ open }) => {
  const app = await open(String.raw`
    mkdir ../bin; printf '#!/bin/sh\necho "packed later" >> "$1"' > ../bin/xdg-open; chmod +x ../bin/xdg-open
    zip -qrm a.zip t`);
  const { page, left } = app;
  for (const name of ['a.zip', 't', 'sub']) await enter(app, name);
  await press(page, 'End', 'Enter');
  const offer = await dialog(app, 'Put b.txt back?');
  await offer.getByRole('button', { name: 'Put back' }).click();
  await expect(page.getByText('b.txt was put back.')).toBeVisible();
  expect(checkedZip(`${left}/a.zip`)['t/sub/b.txt']).toBe('betapacked later\n');

  await press(page, 'Alt+F7');
  await page.getByLabel('Find', { exact: true }).fill('packed');
  await press(page, 'Enter');
  await expect(page.getByRole('treeitem')).toHaveText([/b\.txt/, /packed later/]);
});

test('packing adds to a zip, or makes an encrypted 7z, and a test finds damage', async ({ open }) => {
  const app = await open('zip -qj0 ../right/t.zip t/note.txt');
  const { page, right } = app;
  await press(page, 'End', 'Alt+F5');
  await dialog(app, 'Pack 1 item');
  await press(page, 'Enter');
  const asking = await dialog(app, 't.zip already exists');
  await asking.getByRole('button', { name: 'Add' }).click();
  await expect.poll(() => Object.keys(checkedZip(`${right}/t.zip`))).toContain('t/sub/b.txt');

  await press(page, 'Alt+F5');
  const packing = await dialog(app, 'Pack 1 item');
  await packing.getByLabel('Format').selectOption({ index: 1 });
  await packing.getByText('Encrypt with a password').click();
  await packing.getByLabel('Password', { exact: true }).fill('sesame');
  await press(page, 'Enter');
  await expect(packing).toContainText('The two passwords differ.');
  expect(await app.accessibilityProblems()).toEqual([]);
  await packing.getByLabel('The same again').fill('sesame');
  await press(page, 'Enter');
  await expect(paneOf(page, 'right').names).toHaveText(['..', 't.7z', 't.zip']);
  expect(shell(right, '7zz x -so -psesame t.7z t/sub/b.txt')).toBe('beta');

  await press(page, 'Tab', 'End', 'Alt+Shift+F9');
  await expect(page.getByText('Testing t.zip: no damage found in 3 files.')).toBeVisible();
  writeFileSync(
    `${right}/t.zip`,
    readFileSync(`${right}/t.zip`, 'latin1').replace('packed', 'picked'),
    'latin1',
  );
  await press(page, 'Alt+Shift+F9');
  await expect(await dialog(app, 'Testing t.zip: 1 problem')).toContainText('a checksum does not match');
});

test('F4 on a hit edits a file in a zip, and refuses one in a tar', async ({ open }) => {
  const app = await open('cd t; zip -q ../a.zip note.txt; tar cf ../b.tar note.txt; cd ..; rm -r t');
  const { page, left } = app;
  await press(page, 'Alt+F7');
  await expect(page.getByLabel('In', { exact: true })).toHaveValue(left);
  await page.getByLabel('Find', { exact: true }).fill('packed');
  await press(page, 'Enter');
  const rows = page.getByRole('treeitem');
  await expect(rows).toHaveCount(4);

  await rows.filter({ hasText: 'b.tar' }).click({ position: { x: 200, y: 8 } });
  await press(page, 'F4');
  await expect(page.getByText('A file in this archive cannot be edited here.')).toBeVisible();

  await rows.filter({ hasText: 'a.zip' }).click({ position: { x: 200, y: 8 } });
  await press(page, 'F4');
  const editor = await dialog(app, 'Edit note.txt');
  await expect(editor).toContainText('a packed note');
  await page.keyboard.type('changed');
  await press(page, 'Control+S');
  await expect(editor.getByText('Saved', { exact: true })).toBeVisible();
  expect(checkedZip(`${left}/a.zip`)).toEqual({ 'note.txt': 'a changed note' });
});
