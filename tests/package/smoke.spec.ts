import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import readWorkbook from 'read-excel-file/node';
import { gameIds } from '@shared/app/launch-request';
import { runStep } from '../../scripts/setup/processes.mjs';
import { currentRun } from '../support/arcade';
import { ensureArchivers, shell } from '../support/archives';
import { ensureDiskTools } from '../support/disks';
import { writeTree } from '../support/folders';
import { jumpTo, paneOf, press } from '../support/panes';
import { pdfOf } from '../support/documents';
import { test } from './installed';
import { builtDeb } from './installs';

test.beforeAll(({ installed }) => {
  writeTree(installed.home, {
    'papers/note.txt': 'tea\nquince jam\n',
    'papers/letter.pdf': pdfOf('Dear reader', 'The quince is ripe'),
    'class.csv': 'Student;Maths\nAl Reed;87,5\n',
    'backup/': '',
    'second/': '',
    'boxes/': '',
  });
  ensureArchivers();
  ensureDiskTools();
  shell(installed.home, '7zz a boxes/old.7z papers/note.txt');
});

test('the package holds a menu entry and a sandbox', ({ installed: { prefix } }) => {
  const listing = runStep('dpkg-deb', ['--contents', builtDeb()]);
  expect(listing).toMatch(/^-rwsr-xr-x root\/root .*chrome-sandbox$/m);
  expect(listing).toContain('icons/hicolor/scalable/apps/twindeck.svg');
  const entry = readFileSync(join(prefix, 'share/applications/twindeck.desktop'), 'utf8');
  expect(entry).toContain('MimeType=inode/directory;');
  expect(entry).toContain('Actions=files;find;play;');
});

test('the command searches, copies and exports grades without a display', async ({ installed }) => {
  const { twindeck, executable, home } = installed;
  const hits = twindeck('find', 'quince', 'papers', '--json')
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(hits).toContainEqual({ type: 'match', path: 'papers/note.txt', line: 2, text: 'quince jam' });
  expect(hits).toContainEqual(expect.objectContaining({ path: 'papers/letter.pdf', place: 'page 2' }));
  expect(executable('find', '-l', 'jam', 'papers')).toMatchObject({ status: 0, stdout: 'papers/note.txt\n' });

  expect(twindeck('find', 'jam', 'boxes').stdout).toBe('boxes/old.7z/papers/note.txt:2:quince jam\n');

  shell(home, 'setfattr -n user.tag -v ripe papers/note.txt');
  expect(twindeck('copy', 'papers', 'backup')).toMatchObject({ status: 0, stderr: '' });
  expect(shell(home, 'getfattr --only-values -n user.tag backup/papers/note.txt')).toBe('ripe');
  expect(readFileSync(join(home, 'backup/papers/note.txt'), 'utf8')).toBe('tea\nquince jam\n');

  expect(twindeck('grades', 'class.csv', '-o', 'class.xlsx').status).toBe(0);
  expect((await readWorkbook(join(home, 'class.xlsx')))[0].data.flat()).toContain(87.5);

  expect(twindeck()).toMatchObject({ status: 2, stderr: expect.stringContaining('twindeck find WORD DIR') });
});

test('the window copies, searches and starts each game, and never touches the network', async ({
  installed,
}) => {
  const { page, close } = await installed.open('papers', 'second');
  try {
    await expect(paneOf(page, 'left').row('note.txt')).toBeVisible();
    await jumpTo(page, 'note');
    await press(page, 'F5');
    await page.getByRole('dialog').waitFor();
    await press(page, 'Enter');
    await expect(paneOf(page, 'right').row('note.txt')).toBeVisible();

    await press(page, 'Alt+F7');
    await page.getByLabel('Find', { exact: true }).fill('quince');
    await press(page, 'Enter');
    await expect(page.locator('.find-row mark')).toHaveCount(2);

    for (const id of gameIds) {
      expect(installed.twindeckOnDisplay('--view', id).status).toBe(0);
      await expect(page).toHaveTitle(new RegExp(id.replaceAll('-', '.'), 'i'));
      await expect(page.getByRole('group', { name: 'Title menu' }).getByRole('button').first()).toBeFocused();
      await press(page, 'Enter');
      await expect(page.getByRole('group', { name: 'Title menu' })).toBeHidden();
      if (await page.locator('.arcade-stage canvas').isVisible())
        await expect.poll(async () => (await currentRun(page)).ticks).toBeGreaterThan(10);
      else await expect(page.getByRole('grid').first()).toBeVisible();
    }
  } finally {
    await close();
  }
});
