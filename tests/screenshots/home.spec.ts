// The pictures of everyday jobs, in a small invented home folder.
import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { type App, expect } from '../support/app';
import { docxOf, pdfOf, xlsxOf, zipOf } from '../support/documents';
import { writeTree } from '../support/folders';
import { largeSheet } from '../support/gradebooks';
import { startSshd, trustFrom } from '../support/openssh';
import { jumpTo, paneOf, press } from '../support/panes';
import { save, test } from './camera';

const policy =
  'Home insurance\nThis policy covers the building and its contents.\nIt runs from 1 March for twelve months.\nReport any damage within 30 days.';
const photo = (index: number) => Buffer.alloc(2_100_000 + 137_000 * index, index);
const photos = (folder: string, indexes: number[]) =>
  Object.fromEntries(indexes.map((index) => [`${folder}/IMG_${2040 + index}.JPG`, photo(index)]));

const files = {
  'Stick/Documents/To do.txt': 'Book the boiler service\n',
  'Stick/Documents/Old plan.txt': 'Paint the fence\n',
  'Documents/Budget 2026.xlsx': xlsxOf({
    Costs: [
      ['Boiler service', 120],
      ['Home insurance', 310],
      ['Car insurance', 480],
    ],
  }),
  'Documents/Claim letter.docx': docxOf(
    'The storm on 4 May damaged the roof.\nI wish to claim on my insurance.',
  ),
  'Documents/Home policy.pdf': pdfOf(policy),
  'Documents/Papers 2025.zip': zipOf({
    'Travel/Booking.txt': 'Two nights, with travel insurance included.\n',
  }),
  'Documents/To do.txt': 'Book the boiler service\nRenew the car insurance\nOrder paint\n',
  'Documents/Taxes/Invoice 2026-03 roof.pdf': pdfOf('Roof repair'),
  'Documents/Taxes/Invoice 2026-05 boiler.pdf': pdfOf('Boiler service'),
  'Documents/Taxes/Invoice 2025-11 garden.pdf': pdfOf('Garden'),
  'Downloads/invoice (2026).pdf': pdfOf('Broadband'),
  'Site/style.css': '/* Colour scheme */\n:root {\n  --text-colour: #222;\n  --link-colour: #35d;\n}\n',
  'Site/theme.js':
    "const DEFAULT_COLOUR = '#222';\n\nexport function pickColour(colour) {\n  return colour ?? DEFAULT_COLOUR;\n}\n",
  'Site/README.md': '# Site\n\nEach colour is set once, in style.css.\n',
  ...photos('Pictures/Rome', [0, 1, 2, 3, 4, 5, 6, 7]),
  ...photos('Pictures/To print', [1, 4]),
  ...photos('Downloads', [4, 6]),
};

test.beforeEach(({ sandbox }) => {
  const home = writeTree(join(sandbox, 'home'), files);
  Object.keys(files).forEach((name, index) => {
    const seconds = Date.UTC(2026, 4, 4, 9) / 1000 + index * 270_000;
    utimesSync(join(home, name), seconds, seconds);
  });
});

/** A small window, so that its few rows are large on the page. */
async function start(launch, args: string[]): Promise<App> {
  const app = await launch({ args });
  await app.resize(960, 600);
  await app.page.waitForFunction(() => innerWidth === 960);
  return app;
}

/** Starts with these folders of the home folder in the panes. */
async function inPanes(launch, sandbox: string, left: string, right = left): Promise<App> {
  const app = await start(
    launch,
    [left, right].map((name) => join(sandbox, 'home', name)),
  );
  for (const side of ['left', 'right'] as const)
    await expect(paneOf(app.page, side).status).toContainText('item');
  return app;
}

async function answer({ page }: App, key: string, title: RegExp) {
  await press(page, key);
  await expect(page.getByRole('dialog', { name: title })).toBeVisible();
  await press(page, 'Enter');
}

async function search({ page }: App, text: string) {
  await page.getByLabel('Find', { exact: true }).fill(text);
  await press(page, 'Enter');
  await expect(page.getByRole('group', { name: 'Search progress' })).toContainText('Searched');
  await page.getByLabel('Order of files').selectOption('path');
}

test('first-search', async ({ launch }) => {
  const app = await start(launch, ['--view', 'find']);
  await search(app, 'insurance');
  await app.page
    .getByRole('treeitem')
    .filter({ hasText: /page 1.*Home/ })
    .click();
  await expect(app.page.locator('.pdf-mark').first()).toBeVisible();
  await save(app, 'first-search.webp', 'light');
});

test('first-copy, conflict and history', async ({ launch, sandbox }) => {
  const app = await inPanes(launch, sandbox, 'Documents', 'Stick/Documents');
  const { page } = app;
  await jumpTo(page, 'Home');
  await press(page, 'Insert', 'ArrowDown', 'Insert', 'F5');
  await expect(page.getByRole('dialog', { name: 'Copy 2 items' })).toBeVisible();
  await save(app, 'first-copy.webp', 'light');

  await press(page, 'Enter');
  const overwrite = page.getByRole('button', { name: 'Overwrite', exact: true });
  await expect(overwrite).toBeVisible();
  await save(app, 'conflict.webp', 'dark');

  await overwrite.click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await press(page, 'Home', 'ArrowDown');
  await answer(app, 'F6', /^Move/);
  await expect(paneOf(page, 'right').row('Taxes')).toBeVisible();
  await press(page, 'End');
  await answer(app, 'F8', /trash/);
  await expect(paneOf(page, 'left').row('To do.txt')).toBeHidden();
  await press(page, 'Control+5');
  await page.getByRole('grid', { name: 'Operations' }).locator('.tool-row').nth(2).click();
  await expect(page.getByRole('grid', { name: 'Files of the operation' })).toContainText('Home policy');
  await save(app, 'history.webp', 'light');
});

test('replace', async ({ launch, sandbox }) => {
  const app = await start(launch, [join(sandbox, 'home/Site'), '--view', 'find']);
  await expect(app.page.getByLabel('Find', { exact: true })).toBeFocused();
  await press(app.page, 'Control+Shift+H');
  await app.page.getByLabel('With', { exact: true }).fill('color');
  await press(app.page, 'Alt+k');
  await search(app, 'colour');
  await app.page.getByRole('treeitem').filter({ hasText: 'export' }).click();
  await expect(app.page.getByRole('region', { name: 'Preview' })).toContainText('return');
  await save(app, 'replace.webp', 'light');
});

test('go-to-file', async ({ launch, sandbox }) => {
  const app = await inPanes(launch, sandbox, '.');
  await press(app.page, 'Control+K');
  await app.page.getByRole('combobox').fill('2026 invoice');
  await expect(app.page.getByRole('option')).toHaveCount(3);
  await save(app, 'go-to-file.webp', 'dark');
});

test('multi-rename', async ({ launch, sandbox }) => {
  const app = await inPanes(launch, sandbox, 'Pictures/Rome');
  await press(app.page, 'Control+A', 'Control+M');
  const table = app.page.getByRole('dialog').getByRole('grid');
  await expect(table).toBeVisible();
  await press(app.page, 'Control+A');
  await app.page.keyboard.type('Rome [C:3].[L][E]');
  await expect(table).toContainText('Rome 008.jpg');
  await save(app, 'multi-rename.webp', 'light');
});

test('sync', async ({ launch, sandbox }) => {
  const app = await inPanes(launch, sandbox, 'Documents', 'Stick/Documents');
  await press(app.page, 'Control+Shift+S');
  await expect(app.page.getByRole('dialog')).toContainText('Old plan.txt');
  await save(app, 'sync.webp', 'light');
});

test('duplicates', async ({ launch, sandbox }) => {
  const app = await inPanes(launch, sandbox, '.');
  const tool = app.page.getByRole('dialog', { name: 'Duplicates' });
  await answer(app, 'Alt+D', /Duplicates/);
  await expect(tool.getByRole('grid')).toBeVisible();
  await press(app.page, 'Alt+N');
  await expect(tool.getByRole('status')).toContainText('4 files marked');
  await save(app, 'duplicates.webp', 'dark');
});

test('grades', async ({ launch, sandbox }) => {
  writeTree(sandbox, { 'class.csv': largeSheet(24, 6) });
  const app = await launch({ args: ['--view', 'grades'] });
  await app.answerPickers(join(sandbox, 'class.csv'));
  await app.page.getByRole('button', { name: 'Open or import…' }).click();
  await app.page.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(app.page.getByRole('grid')).toBeFocused();
  await press(app.page, 'ArrowRight');
  await save(app, 'grades.webp', 'light');
});

test('server', async ({ launch, sandbox }) => {
  const sshd = await startSshd(join(sandbox, 'web'));
  try {
    writeTree(sshd.home, {
      'images/': '',
      'index.html': '<p>'.repeat(900),
      'style.css': 'p {}\n'.repeat(20),
    });
    trustFrom(join(sandbox, 'home'), { web: sshd });
    const app = await inPanes(launch, sandbox, 'Site');
    await press(app.page, 'Tab', 'Control+L');
    await app.page.keyboard.type('sftp://web\n');
    await expect(paneOf(app.page, 'right').row('index.html')).toBeVisible();
    await save(app, 'server.webp', 'light');
  } finally {
    sshd.stop();
  }
});
