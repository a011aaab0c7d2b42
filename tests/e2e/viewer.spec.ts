import { execFileSync } from 'node:child_process';
import { appendFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { PNG } from 'pngjs';
import { expect, test } from '../support/app';
import { writeEndlessFile } from '../support/huge-file';
import { jumpTo, paneOf, press } from '../support/panes';
import { folderIn, launchOn, numberedLines } from '../support/viewer';

test('F3 shows text in its encoding, with colours, find and hex', async ({ launch, sandbox }) => {
  const folder = folderIn(sandbox, {
    'note.txt': iconv.encode('Купи хлеб и молоко.\r\nМолоко в холодильнике.\r\n', 'koi8-r'),
    'code.ts': `const answer = 42; // ${'long '.repeat(100)}\n`,
  });
  const app = await launchOn(launch, folder);
  const { page, dialog, content, status, hit, findField } = app;

  await app.open('note', 'F3');
  await expect(content).toContainText('Купи хлеб и молоко.');
  await expect(status).toContainText(/KOI8-R.*2 lines/);
  await press(page, 'Control+F');
  await findField.fill('молоко');
  await expect(dialog.getByRole('search')).toContainText('1 of 2');
  await press(page, 'Enter');
  await expect(hit).toHaveText('Молоко');
  expect(await app.accessibilityProblems()).toEqual([]);
  await press(page, 'Escape', 'Control+C');
  await expect.poll(app.clipboardText).toBe('Молоко');

  await press(page, 'e');
  await page.getByRole('menu').getByText('Windows-1251').click();
  await expect(content).toContainText('лХРЙ');
  await press(page, '3');
  await expect(content).toContainText('00000000EBD5D0C9');
  await press(page, 'Control+F');
  await findField.fill('0d 0a');
  await press(page, 'Alt+H', 'Enter');
  await expect(status).toContainText('Offset 0x13 (19) · 2 bytes');
  expect(await app.accessibilityProblems()).toEqual([]);
  await press(page, 'Escape', 'Escape');
  await expect(paneOf(page, 'left').list).toBeFocused();

  await app.open('code', 'F3');
  await expect(content.getByText('const', { exact: true })).toHaveCSS('color', 'rgb(131, 50, 184)');
  const rows = () =>
    content
      .locator('.cm-line')
      .first()
      .evaluate((line) => line.clientHeight / 19);
  expect(await rows()).toBeGreaterThan(2);
  await press(page, 'w');
  await expect.poll(rows).toBe(1);
  await press(page, 'F4');
  await expect(page.getByRole('dialog', { name: 'Edit code.ts' })).toContainText('const answer');
});

test('a large file is paged, numbered, searched and followed as it grows', async ({ launch, sandbox }) => {
  const folder = folderIn(sandbox, { 'big.log': numberedLines(300_000) });
  const app = await launchOn(launch, folder);
  const { page, dialog, content, status, hit, findField } = app;
  await app.open('big', 'F3');
  await expect(content).toContainText('entry 1 of');

  await app.goTo('50%');
  await expect(status).toContainText(/Line 15\d,\d{3}/);
  const topLine = async () => Number(/Line ([\d,]+)/.exec(await status.innerText())?.[1]?.replace(',', ''));
  let line = await topLine();
  // Each step is most of a page, so pages come and go at both ends.
  for (const step of [4000, 4000, -4000, -4000, -4000, -4000]) {
    const scroll = (scroller: Element, lines: number) => scroller.scrollBy(0, 19 * lines);
    await expect
      .poll(() =>
        dialog
          .locator('.cm-scroller')
          .evaluate(({ scrollTop, scrollHeight }) => Math.min(scrollTop, scrollHeight - scrollTop) / 19),
      )
      .toBeGreaterThan(4500);
    await dialog.locator('.cm-scroller').evaluate(scroll, step);
    // Lines that have not been drawn have estimated heights, so a leap this long can land a line or two off.
    const wanted = line + step;
    await expect.poll(async () => Math.abs((await topLine()) - wanted)).toBeLessThan(4);
    line = await topLine();
    await expect(content.getByText(`entry ${line} of`)).toBeInViewport();
    await expect(content.getByText(`entry ${line - 2} of`)).not.toBeInViewport();
  }

  await app.goTo('250000');
  await expect(content.locator('.cm-activeLine')).toHaveText('entry 250000 of the log');
  await press(page, 'Control+F');
  await findField.fill('entry 77 ');
  await expect(hit).toBeInViewport();
  await expect(dialog.getByRole('search')).toContainText('Went on from the start');

  await press(page, 'Escape', 'End');
  await expect(content.getByText('entry 300000 of')).toBeInViewport();
  appendFileSync(join(folder, 'big.log'), numberedLines(100, 300_001));
  await expect(content.getByText('entry 300100 of')).toBeInViewport();
});

test('a 10 GB line opens, and a search through a terabyte can be stopped', async ({ launch, sandbox }) => {
  const folder = folderIn(sandbox, { 'line.txt': 'word '.repeat(30_000) });
  truncateSync(join(folder, 'line.txt'), 1e10);
  appendFileSync(join(folder, 'line.txt'), `${'word '.repeat(80_000)}finish`);
  writeEndlessFile(join(folder, 'endless.txt'), `${'a'.repeat(40)}!\n`);
  const app = await launchOn(launch, folder);
  const { page, dialog, content, status, hit, findField } = app;

  await app.open('line', 'F3');
  await expect(status).toContainText('10 GB');
  await press(page, 'Control+A', 'Control+C');
  await expect(page.getByRole('alert')).toContainText('Selected only');
  await expect.poll(async () => (await app.clipboardText()).startsWith('word '.repeat(30_000))).toBe(true);
  await press(page, 'End');
  await expect(content).toContainText('word finish');
  await press(page, 'Control+F');
  await findField.fill('finish');
  await expect(hit).toBeInViewport();
  await press(page, 'Escape', '3');
  await expect(content).toContainText('25411E');
  await press(page, 'End');
  await expect(status).toContainText('(10,000,400,005)');
  await app.close();

  await app.open('endless', 'F3');
  await press(page, 'Control+F');
  await findField.fill('absent');
  await expect(dialog.getByRole('progressbar', { name: 'Searching' })).toBeVisible();
  await press(page, 'Escape');
  await expect(dialog.getByRole('progressbar')).toBeHidden();
  await press(page, 'Alt+R');
  await findField.fill('(a+)+$');
  await press(page, 'Enter');
  await expect(dialog.getByRole('search')).toContainText('takes too long', { timeout: 30_000 });
});

test('the quick view follows the cursor, and nothing in a file runs or hangs', async ({
  launch,
  sandbox,
}) => {
  const script = '<script>top.document.title = "ran"</script>';
  const folder = folderIn(sandbox, {
    'page.html': `<h1>Heading</h1>${script}`,
    'drawing.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="48">${script}</svg>`,
    'image.png': PNG.sync.write(new PNG({ width: 40, height: 30 })),
    'torn.png': Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    'sub/one': '',
  });
  if (process.platform !== 'win32') execFileSync('mkfifo', [join(folder, 'fifo')]);
  const app = await launchOn(launch, folder);
  const { page, status } = app;
  const quickView = page.getByRole('region', { name: 'Quick view' });
  await press(page, 'Control+Q');
  for (const [name, shown] of [
    ['sub', '1 file and 0 folders'],
    ['torn', 'the image is damaged'],
    ['drawing', '64 × 48'],
    ...(process.platform === 'win32' ? [] : [['fifo', 'is a named pipe'] as const]),
    ['page', `<h1>Heading</h1>${script}`],
  ] as const) {
    await jumpTo(page, name);
    await expect(quickView).toContainText(shown);
  }
  await expect(paneOf(page, 'left').list).toBeFocused();
  await expect(page).toHaveTitle(/Twindeck$/);
  expect(page.frames()).toHaveLength(1);
  expect(await app.accessibilityProblems()).toEqual([]);

  await app.open('image', 'F3');
  await expect(status).toContainText('40 × 30 · 100%');
  await press(page, '=', '=');
  await expect(app.dialog.locator('img')).toHaveCSS('width', '80px');
  expect(await app.accessibilityProblems()).toEqual([]);
});

test('a hit from Find opens at its match, however deep in its line', async ({ launch, sandbox }) => {
  const folder = folderIn(sandbox, {
    'deep.txt': `${numberedLines(50_000)}${'word '.repeat(500_000)}Giraffe\n`,
  });
  const { page } = await launch({ args: [folder, '--view', 'find'] });
  await expect(page.getByLabel('In', { exact: true })).toHaveValue(folder);
  await page.getByLabel('Find', { exact: true }).fill('giraffe');
  await press(page, 'Enter');
  await page.getByRole('treeitem').filter({ hasText: 'Giraffe' }).click();
  await press(page, 'F3');
  await expect(page.locator('.cm-searchMatch-selected')).toBeInViewport();
  await expect(page.locator('.viewer-status')).toContainText('Line 50,001');
});
