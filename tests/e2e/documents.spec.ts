import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/app';
import { docxOf, pdfOf, xlsxOf, zipOf } from '../support/documents';
import { writeTree } from '../support/folders';
import { mailOf, mailboxOf, mimePart, multipart } from '../support/mail';
import { docOf } from '../support/old-office';
import { paneOf } from '../support/panes';
import { rarOf } from '../support/stored-archives';

test('finds, previews and views text in documents and archives', async ({ launch, sandbox }) => {
  const root = writeTree(join(sandbox, 'papers'), {
    'a.zip': zipOf({
      'old/notes.txt': 'first\nthe marmot sleeps\nlast',
      'report.pdf': pdfOf('Cover', 'One alpine\nmarmot was seen.'),
    }),
    'b.xlsx': xlsxOf({ Count: [['Kind'], ['Marmot', 12]] }),
    'broken.pdf': '%PDF-1.4',
  });
  const app = await launch({ args: [root, '--view', 'find'] });
  const { page } = app;
  const text = page.getByLabel('Find', { exact: true });
  const rows = page.getByRole('treeitem');
  const preview = page.getByRole('region', { name: 'Preview' });
  const viewer = page.getByRole('dialog');
  await expect(page.getByLabel('In', { exact: true })).toHaveValue(root);
  await text.fill('marmot');
  await text.press('Enter');
  await expect(rows).toHaveCount(6);

  await rows.filter({ hasText: 'page 2' }).click();
  await expect(preview).toContainText('a.zip/report.pdf');
  await expect(preview.locator('.pdf-mark[data-current]')).toBeInViewport();
  await preview.getByRole('button', { name: 'Text' }).click();
  await expect(preview.locator('[aria-current]')).toHaveText('2One alpine marmot was seen.');
  await expect(preview.locator('mark')).toHaveText('marmot');
  expect(await app.accessibilityProblems()).toEqual([]);
  await page.keyboard.press('F4');
  await expect(page.getByText('A document cannot be edited here.')).toBeVisible();
  await page.keyboard.press('F3');
  await expect(viewer.locator('.pdf-mark[data-current]')).toBeInViewport();
  await page.keyboard.press('2');
  await expect(viewer).toContainText('[page 2] One alpine marmot was seen.');
  expect(await app.accessibilityProblems()).toEqual([]);
  await page.keyboard.press('q');

  await rows.filter({ hasText: 'sleeps' }).click();
  await expect(preview).toContainText('3last');
  await page.keyboard.press('F3');
  await expect(viewer.getByRole('heading').last()).toHaveText('notes.txt');
  await expect(viewer).toContainText('the marmot sleeps');
  await page.keyboard.press('q');

  await page.keyboard.press('Control+G');
  await expect(paneOf(page, 'left').folder).toHaveText('old');
  await expect(paneOf(page, 'left').cursor).toContainText('notes');
  await page.keyboard.press('Control+2');

  writeFileSync(join(root, 'b.xlsx'), xlsxOf({ Count: [['Kind'], ['Badger']] }));
  await rows.filter({ hasText: 'sheet Count, cell A2' }).click();
  await expect(preview).toContainText('This file has changed');

  await page.getByRole('button', { name: '1 skipped' }).click();
  await expect(page.getByRole('dialog')).toContainText('it is damaged');
  await page.keyboard.press('Escape');

  await page.keyboard.press('Alt+M');
  await page.getByLabel('Look inside archives').uncheck();
  await text.press('Enter');
  await expect(rows).toHaveCount(0);
  await expect(page.getByRole('group', { name: 'Search progress' })).toContainText('Searched 3 files');

  await app.quit();
  const cache = readdirSync(join(app.dataFolder, 'cache/extracted-text'), { withFileTypes: true });
  expect(cache.filter((entry) => !entry.isFile())).toEqual([]);
});

test('F3 in a pane shows the text of a document, and the cache can be cleared and turned off', async ({
  launch,
  sandbox,
}) => {
  const root = writeTree(join(sandbox, 'papers'), { 'letter.docx': docxOf('Dear marmot') });
  const app = await launch({ args: [root] });
  const { page } = app;
  const viewer = page.getByRole('dialog');
  await paneOf(page, 'left').names.filter({ hasText: 'letter' }).click();
  await page.keyboard.press('F3');
  await expect(viewer).toContainText('[page 1] Dear marmot');
  await page.keyboard.press('3');
  await expect(viewer).toContainText(/50 ?4B ?03 ?04/i);
  await page.keyboard.press('2');
  await expect(viewer).toContainText('Dear marmot');
  await page.keyboard.press('q');

  const cache = join(app.dataFolder, 'cache/extracted-text');
  const kept = () => readdirSync(cache, { withFileTypes: true }).filter((entry) => entry.isFile());
  const settings = page.getByRole('region', { name: 'Documents' });
  /** Adds a document, finds them all, and opens the settings. */
  async function searchAmong(count: number) {
    writeFileSync(join(root, `${count}.docx`), docxOf('Dear marmot'));
    await page.keyboard.press('Control+2');
    await page.getByLabel('In', { exact: true }).fill(root);
    await page.getByRole('textbox', { name: 'Find', exact: true }).fill('marmot');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('group', { name: 'Search progress' })).toContainText(
      `Searched ${count} files`,
    );
    await expect(page.getByRole('treeitem')).toHaveCount(2 * count);
    await page.keyboard.press('Control+,');
  }
  expect(kept()).toEqual([]);

  await searchAmong(2);
  await expect(settings).toContainText('8.2 KB in use');
  expect(await app.accessibilityProblems()).toEqual([]);
  await settings.getByRole('button', { name: 'Clear cache' }).click();
  await expect(settings).toContainText('Nothing is kept');
  expect(kept()).toEqual([]);

  await searchAmong(3);
  expect(kept()).toHaveLength(3);
  await settings.getByLabel('Keep extracted text').selectOption('Off');
  await expect.poll(kept).toEqual([]);
  await searchAmong(4);
  expect(kept()).toEqual([]);
});

test('previews and views hits in mail, old Word files, rar and pages', async ({ launch, sandbox }) => {
  const parts = [
    mimePart('text/plain', 'The marmot wrote'),
    mimePart('application/pdf', pdfOf('A marmot attached'), 'plan.pdf'),
  ];
  const root = writeTree(join(sandbox, 'papers'), {
    'a.mbox': mailboxOf(mailOf('News', multipart('mixed', ...parts))),
    'b.doc': docOf('An old marmot\r'),
    'c.rar': rarOf({ 'notes.txt': 'A packed marmot' }),
    'd.html': '<h1>Top</h1>\n<p>A bold <b>mar</b>mot</p>',
  });
  const { page } = await launch({ args: [root, '--view', 'find'] });
  const rows = page.getByRole('treeitem');
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(page.getByLabel('In', { exact: true })).toHaveValue(root);
  await page.getByLabel('Find', { exact: true }).fill('marmot');
  await page.keyboard.press('Enter');
  await expect(rows).toHaveCount(10);

  for (const [hit, viewed = hit] of [
    ['A bold marmot', '<b>mar</b>mot'],
    ['The marmot wrote'],
    ['An old marmot'],
    ['A packed marmot'],
    ['A marmot attached'],
  ]) {
    await rows.filter({ hasText: hit }).click();
    await expect(preview).toContainText(hit);
    await expect(preview.locator('[aria-current], [data-current]')).toBeVisible();
    await expect(preview).not.toContainText('This file has changed');
    await page.keyboard.press('F3');
    await expect(page.getByRole('dialog')).toContainText(viewed);
    await page.keyboard.press('q');
  }
  await page.keyboard.press('Control+G');
  await expect(paneOf(page, 'left').cursor).toContainText('plan');
});
