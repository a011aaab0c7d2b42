import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { expect } from '../support/app';
import { dialog, enter, test } from '../support/archive-panes';
import { shell, withBytesReplaced } from '../support/archives';
import { jumpTo, paneOf, press } from '../support/panes';
import { readTree, writeEndlessFile } from '../support/trees';

test('an archive in an archive is browsed, viewed and copied from, and outlasts a reload', async ({
  open,
}) => {
  const app = await open('7zz a in.7z t; tar czf x.tar.gz in.7z');
  const { page, right, temporary } = app;
  const pane = paneOf(page, 'left');
  for (const name of ['x.tar.gz', 'in.7z', 't']) await enter(app, name);
  await expect(pane.names).toHaveText(['..', 'sub', 'note.txt']);

  await jumpTo(page, 'note');
  await press(page, 'F3');
  const viewer = await dialog(app, 'View note.txt');
  await expect(viewer).toContainText('a packed note');
  await expect(viewer).toContainText('x.tar.gz/in.7z/t');
  await press(page, 'Escape');
  await expect.poll(() => readdirSync(temporary).filter((name) => name.startsWith('twindeck'))).toEqual([]);
  await press(page, 'Control+Q');
  await expect(page.getByRole('region', { name: 'Quick view' })).toContainText('a packed note');
  await press(page, 'Control+Q', 'F8');
  await expect(page.getByText('Twindeck cannot delete files inside an archive.')).toBeVisible();

  await press(page, 'Control+A', 'F5');
  await dialog(app, 'Copy 2 items');
  await press(page, 'Enter');
  await expect(paneOf(page, 'right').names).toHaveText(['..', 'sub', 'note.txt']);
  expect(readTree(right)).toEqual({ 'note.txt': 'a packed note', 'sub/b.txt': 'beta' });
  await press(page, 'Tab', 'End', 'F5');
  const copying = await dialog(app, 'Copy 1 item');
  await press(page, 'Enter');
  await expect(copying).toContainText('cannot add to the archive');
  await press(page, 'Escape', 'Tab');

  await expect.poll(() => readTree(app.dataFolder)['files-panes.json']).toContain('in.7z/t');
  await page.reload();
  await expect(pane.names).toHaveText(['..', 'sub', 'note.txt']);
  await pane.row('note.txt').click();
  for (const folder of ['in.7z', 'x.tar.gz', 'left']) {
    await press(page, 'Backspace');
    await expect(pane.folder).toHaveText(folder);
  }
  await expect(pane.cursor).toHaveText('x.tar.gz');
});

test('packs and unpacks, and a pane follows an archive that changes', async ({ open }) => {
  const app = await open('true');
  const { page, left, right } = app;
  await jumpTo(page, 't');
  await press(page, 'Alt+F5');
  await (await dialog(app, 'Pack 1 item')).getByLabel('Format').selectOption({ index: 2 });
  expect(await app.accessibilityProblems()).toEqual([]);
  await page.getByRole('button', { name: 'Pack', exact: true }).click();
  await expect(paneOf(page, 'right').names).toHaveText(['..', 't.tar.gz']);
  expect(shell(right, 'tar tzf t.tar.gz')).toBe('t/\nt/note.txt\nt/sub/\nt/sub/b.txt\n');

  await press(page, 'Tab', 'End', 'Alt+F9');
  await dialog(app, 'Unpack 1 archive');
  expect(await app.accessibilityProblems()).toEqual([]);
  await page.keyboard.type(`${left}/new`);
  await press(page, 'Enter');
  await page.getByRole('button', { name: 'Create folder and unpack' }).click();
  await expect(paneOf(page, 'left').names).toHaveText(['..', 'new', 't']);
  await expect.poll(() => shell(left, 'diff -r t new/t 2>&1 || true')).toBe('');

  await press(page, 'Enter');
  await expect(paneOf(page, 'right').names).toHaveText(['..', 't']);
  shell(left, `tar czf next new; mv next ${right}/t.tar.gz`);
  await expect(paneOf(page, 'right').names).toHaveText(['..', 'new']);
});

test('a password is asked for until it is right, and then remembered', async ({ open }) => {
  const app = await open('zip -qr -P secret x.zip t; 7zz a -psecret -mhe y.7z t');
  const { page, right } = app;
  const give = async (archive: string, password: string) => {
    await (
      await dialog(app, `Password for ${archive}`)
    )
      .getByLabel('Password', { exact: true })
      .fill(password);
    await press(page, 'Enter');
  };
  await jumpTo(page, 'x');
  await press(page, 'Alt+F9');
  await dialog(app, 'Unpack 1 archive');
  await press(page, 'Enter');
  await give('x.zip', 'guess');
  await expect(page.getByText('That password did not open it.')).toBeVisible();
  expect(await app.accessibilityProblems()).toEqual([]);
  await give('x.zip', 'secret');
  await expect(paneOf(page, 'right').names).toHaveText(['..', 't']);
  await expect.poll(() => readTree(right)).toEqual({ 't/note.txt': 'a packed note', 't/sub/b.txt': 'beta' });

  for (const name of ['x.zip', 't']) await enter(app, name);
  await press(page, 'End', 'F3');
  await expect(await dialog(app, 'View note.txt')).toContainText('a packed note');
  await press(page, 'Escape', 'Backspace', 'Backspace');
  await expect(paneOf(page, 'left').folder).toHaveText('left');
  await press(page, 'End', 'Enter');
  await give('y.7z', 'secret');
  await expect(paneOf(page, 'left').folder).toHaveText('y.7z');
});

test('legacy names are readable and can be overridden, in a zip of any name', async ({ open }) => {
  const app = await open('echo text > fake.zip');
  const { page, left } = app;
  const pane = paneOf(page, 'left');
  const zip = zipSync({ QQQQQQ: Buffer.of(1), '../up': Buffer.of(2) });
  writeFileSync(`${left}/book.epub`, withBytesReplaced(zip, 'QQQQQQ', iconv.encode('привет', 'cp866')));
  await expect(pane.names).toContainText(['book.epub']);
  await jumpTo(page, 'fake');
  await press(page, 'Control+PageDown');
  await expect(page.getByText('fake.zip is not a zip')).toBeVisible();
  await enter(app, 'book.epub', 'Control+PageDown');
  await expect(pane.names).toHaveText(['..', 'привет']);
  await expect(pane.pane).toContainText('../up is left out');
  await app.command('Encoding of names');
  await page.getByRole('menuitem', { name: 'Western European' }).click();
  await page.getByText('cp850').click();
  await expect(pane.names).toHaveText(['..', '»Ó¿óÑÔ']);
});

test('packing pauses, and a cancel leaves nothing', async ({ open }) => {
  const app = await open('true');
  const { page, left, right } = app;
  writeEndlessFile(`${left}/t/huge`);
  await press(page, 'End', 'Alt+F5');
  await dialog(app, 'Pack 1 item');
  await press(page, 'Enter');
  await expect.poll(() => readdirSync(right)).toHaveLength(1);
  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(page.getByRole('button', { name: 'Resume' })).toBeVisible();
  await press(page, 'Control+Shift+J');
  await expect(page.getByText('Cancelled packing t as t.zip')).toBeVisible();
  expect([readdirSync(right), existsSync(`${left}/t/huge`)]).toEqual([[], true]);
});

test('Grades never saves to the temporary copy of a file in an archive', async ({ open }) => {
  const app = await open(String.raw`printf 'Name,Maths\nAnn,90\n' > t/class.csv; zip -qj a.zip t/class.csv`);
  const { page, left } = app;
  await app.electron.evaluate(({ dialog: pickers }) => {
    pickers.showSaveDialog = async (...args) => ({ canceled: false, filePath: args.at(-1).defaultPath });
  });
  await enter(app, 'a.zip');
  await press(page, 'End', 'Control+G');
  await (await dialog(app, 'Import class.csv')).getByRole('button', { name: /^Import/ }).click();
  await expect(page).toHaveTitle(/Imported from class\.csv/);
  await press(page, 'Control+S');
  await expect(page).toHaveTitle(/^class\.gradebook/);
  expect(readdirSync(left)).toContain('class.gradebook');

  shell(left, 'mv class.gradebook old.gradebook; zip -qm a.zip old.gradebook');
  await press(page, 'Control+1');
  await paneOf(page, 'left').row('old.gradebook').click();
  await press(page, 'Control+G');
  await expect(page).toHaveTitle(/old\.gradebook/);
  await press(page, 'Control+S');
  await expect.poll(() => readdirSync(left)).toContain('old.gradebook');
});

test('a hit in an archive opens by itself, and messages name its place there', async ({ open, sandbox }) => {
  const app = await open(String.raw`
    mkdir ../bin; printf '#!/bin/sh\ncat "$1" > "$0.got"' > ../bin/xdg-open; chmod +x ../bin/xdg-open
    head -c 99 /dev/zero | tee t/raw > ../right/raw
    tar cPf a.tar --transform 's,^,/,' t; rm -r t`);
  const { page } = app;
  await press(page, 'Alt+F7');
  await page.getByLabel('Find', { exact: true }).fill('packed');
  await press(page, 'Enter');
  await page.getByRole('treeitem').filter({ hasText: 'a packed note' }).click();
  await press(page, 'Control+O');
  await expect.poll(() => readTree(`${sandbox}/bin`)['xdg-open.got']).toBe('a packed note');

  await press(page, 'Control+G');
  await expect(paneOf(page, 'left').cursor).toHaveText('note.txt');
  await paneOf(page, 'left').row('raw').click();
  await press(page, 'Shift+F3');
  await expect(await dialog(app, 'Compare two files')).toContainText('a.tar/t/raw is not a text file');
});
