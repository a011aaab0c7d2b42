import { join } from 'node:path';
import { type App, expect, test } from '../support/app';
import { zipOf } from '../support/documents';
import { writeTree } from '../support/folders';
import { paneOf } from '../support/panes';
import { scanOf, scannedPdfOf } from '../support/scans';

/** The window draws it, since its font has Cyrillic. */
async function pictureOf({ page }: App, text: string) {
  const base64 = await page.evaluate(async (words) => {
    const font = `40px ${getComputedStyle(document.body).fontFamily}`;
    await document.fonts.load(font, words);
    const canvas = Object.assign(document.createElement('canvas'), { width: 1000, height: 200 });
    const context = canvas.getContext('2d');
    Object.assign(context, { fillStyle: 'white' }).fillRect(0, 0, 1000, 200);
    Object.assign(context, { fillStyle: 'black', font }).fillText(words, 50, 100);
    return canvas.toDataURL().split(',')[1];
  }, text);
  return Buffer.from(base64, 'base64');
}

test('a search that finds nothing offers scans and names, and both can be viewed', async ({
  launch,
  sandbox,
}) => {
  const root = writeTree(join(sandbox, 'papers'), {
    'deed.pdf': scannedPdfOf('Cover', await scanOf('The marmot sleeps all winter')),
    'marmot notes.txt': 'nothing here',
    'old.zip': zipOf({ 'zoo/marmot.txt': 'packed away' }),
    'mail.txt': '\x1b$B2q5D\x1b(B at ten\n',
  });
  const app = await launch({ args: [root, '--view', 'find'] });
  writeTree(root, { 'photo.png': await pictureOf(app, 'Бабак спить усю зиму') });
  const { page } = app;
  const shot = (n) => page.screenshot({ path: `/tmp/scans-w/${n}.png` }); // SHOT
  const rows = page.getByRole('treeitem');
  const leftOut = page.getByRole('list', { name: 'What was left out' });
  const preview = page.getByRole('region', { name: 'Preview' });
  async function find(words: string) {
    await page.getByRole('textbox', { name: 'Find', exact: true }).fill(words);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByLabel('In', { exact: true })).toHaveValue(root);

  await find('会議');
  await rows.filter({ hasText: '会議 at ten' }).click();
  await expect(preview.locator('[aria-current]')).toContainText('会議 at ten');

  await find('marmot');
  await expect(leftOut).toContainText('2 scans and pictures were not read.');
  await expect(leftOut).toContainText('The text is in 1 name');
  await shot('nothing'); // SHOT
  expect(await app.accessibilityProblems()).toEqual([]);
  await leftOut.getByRole('button', { name: 'Read them' }).click();
  await page.waitForTimeout(900);
  await shot('reading'); // SHOT
  await rows.filter({ hasText: 'page 2' }).click();
  await expect(preview.locator('[aria-current]')).toContainText('The marmot sleeps all winter');
  await page.keyboard.press('F3');
  await expect(page.getByRole('dialog')).toContainText('[page 2] The marmot sleeps all winter');
  await page.keyboard.press('q');

  await find('бабак');
  await rows.filter({ hasText: 'Бабак спить усю зиму' }).click();
  await expect(preview.locator('[aria-current]')).toContainText('Бабак спить усю зиму');
  await page.keyboard.press('F3');
  await page.waitForTimeout(1500);
  await shot('picture-f3');
  await page.keyboard.press('q'); // SHOT
  await page.keyboard.press('Alt+M');
  await expect(page.getByRole('group', { name: 'Languages of scans' }).getByLabel('Ukrainian')).toBeChecked();
  await shot('options'); // SHOT
  expect(await app.accessibilityProblems()).toEqual([]);

  await page.getByLabel('Read scans and pictures').uncheck();
  await page.getByLabel('List names inside archives').check();
  await find('marmot');
  await app.resize(900, 600);
  await page.waitForTimeout(1500);
  await shot('small');
  await app.resize(1280, 800); // SHOT
  await leftOut.getByRole('button', { name: 'Find by name' }).click();
  await expect(rows).toHaveCount(2);
  await rows.filter({ hasText: 'zoo' }).click();
  await expect(preview).toContainText('packed away');
  await shot('names'); // SHOT
  await page.keyboard.press('Control+G');
  await expect(paneOf(page, 'left').folder).toHaveText('zoo');
  await page.keyboard.press('F3');
  await page.getByRole('dialog').getByRole('button', { name: /UTF-8/ }).click();
  await page.getByRole('menu').getByText('Cyrillic').click();
  await page.waitForTimeout(500);
  await shot('menu'); // SHOT
});
