import { once } from 'node:events';
import { truncateSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from '../support/app';
import { pdfOf, xlsxOf } from '../support/documents';
import { mailOf, mimePart, multipart } from '../support/mail';
import { heicPhoto, photoOf, songOf, waveHead } from '../support/media';
import { jumpTo, press } from '../support/panes';
import { quartersOf } from '../support/pictures';
import { scanOf, tiffOf } from '../support/scans';
import { folderIn, launchOn } from '../support/viewer';

/** A WebM file from the browser's own recorder. */
async function record(page: Page) {
  const bytes = await page.evaluate(async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 320, height: 180 });
    const painting = setInterval(() => canvas.getContext('2d')?.fillRect(0, 0, 320, 180), 20);
    const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: 'video/webm;codecs=vp8' });
    const pieces: Blob[] = [];
    recorder.ondataavailable = ({ data }) => data.size > 0 && pieces.push(data) === 3 && recorder.stop();
    recorder.start(50);
    await new Promise((resolve) => (recorder.onstop = resolve));
    clearInterval(painting);
    return [...new Uint8Array(await new Blob(pieces).arrayBuffer())];
  });
  return Buffer.from(bytes);
}

test('steps through files of every look, in which nothing runs or reaches the network', async ({
  launch,
  sandbox,
}) => {
  let connectionCount = 0;
  const server = createServer((socket) => (connectionCount++, socket.destroy())).listen(0, '127.0.0.1');
  await once(server.unref(), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const script = "document.title='ran'";
  const html = `<script>${script}</script><img src="${url}" alt="Logo" onerror="${script}"><iframe src="${url}"></iframe>
<link rel="stylesheet" href="${url}"><p style="background:url(${url})"><a href="javascript:${script}">Press</a></p>`;
  const scan = await scanOf('A scanned page');
  const folder = folderIn(sandbox, {
    'a.pdf': pdfOf('The first page', 'Nothing here', 'A needle on the last page'),
    'b.xlsx': xlsxOf({
      Costs: [
        ['Item', 'Price'],
        ['Tea', 4.5],
      ],
      Notes: [['A needle']],
    }),
    'c.csv': 'Name;Town\n"Doe; Jane";Köln\n',
    'd.md': `# Plan\n\nSome **bold** words and [a link](${url}).\n\n![Photo](z.jpg) ![Far](${url})\n\n\`\`\`js\nconst a = 1;\n\`\`\`\n\n${html}\n`,
    'e.eml': mailOf(
      'Grüße',
      multipart(
        'mixed',
        mimePart('text/html', `<p>Dear <b>all</b></p>${html}`),
        mimePart('text/plain', 'x', 'list.txt'),
      ),
    ),
    'f.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90" onload="${script}"><image href="${url}"/></svg>`,
    'g.heic': heicPhoto,
    'h.tiff': tiffOf([scan, scan]),
    'i.mp3': songOf({ artist: 'Björk', title: 'Jóga' }),
    'j.wav': waveHead(3_600_000_000),
    'k.webm': '',
    'l.pdf': '%PDF-1.7\nbroken',
    'z.jpg': photoOf(),
  });
  truncateSync(join(folder, 'j.wav'), 3_600_000_044);
  const app = await launchOn(launch, folder);
  const { page, dialog, status } = app;
  writeFileSync(join(folder, 'k.webm'), await record(page));
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  async function next(name: string) {
    await press(page, 'N');
    await expect(dialog.getByRole('heading', { name })).toBeVisible();
  }
  const isAccessible = async () => expect(await app.accessibilityProblems()).toEqual([]);

  await app.open('a.pdf', 'F3');
  await expect(dialog.getByRole('group', { name: 'Page 1' }).locator('img')).toBeVisible();
  await press(page, 'Control+F');
  await app.findField.fill('needle');
  await expect(
    dialog.getByRole('group', { name: 'Page 3' }).locator('.pdf-mark[data-current]'),
  ).toBeInViewport();
  await isAccessible();
  await press(page, 'Escape');

  await next('b.xlsx');
  await expect(dialog.getByRole('gridcell')).toHaveText(['Item', 'Price', 'Tea', '4.5']);
  await isAccessible();
  await press(page, 'Control+PageDown');
  await expect(dialog.getByRole('gridcell')).toHaveText(['A needle']);
  await next('c.csv');
  await expect(dialog.getByRole('gridcell')).toHaveText(['Name', 'Town', 'Doe; Jane', 'Köln']);

  await next('d.md');
  await expect(dialog.locator('article strong')).toHaveText('bold');
  await expect.poll(() => quartersOf(dialog.getByAltText('Photo'))).toBe('red green blue white');
  await dialog.getByText('a link').click();
  await isAccessible();
  await next('e.eml');
  await expect(dialog.locator('article')).toContainText(/Grüße.*list\.txt.*Dear all/s);
  await dialog.getByText('Press').click();
  await expect(
    dialog.locator('article').locator('script, iframe, link, img, [href], [style*=url]'),
  ).toHaveCount(0);
  await isAccessible();

  await next('f.svg');
  await expect(status).toContainText('90 × 90');
  await next('g.heic');
  await expect.poll(() => quartersOf(dialog.locator('img'))).toBe('red green blue white');
  await next('h.tiff');
  await expect(status).toContainText('1 of 2');

  const player = dialog.locator('video');
  await next('i.mp3');
  await expect(dialog).toContainText('JógaBjörk');
  await expect(status).toContainText('0:03');
  await isAccessible();
  await next('j.wav');
  await expect(status).toContainText('62:30:00');
  await player.evaluate((element: HTMLMediaElement) => void (element.currentTime = 200_000));
  await expect(player).toHaveJSProperty('seeking', false);
  await next('k.webm');
  await expect(status).toContainText('320 × 180');

  await next('l.pdf');
  await expect(dialog.getByRole('alert')).toContainText(/l\.pdf: it is damaged/);
  await dialog.getByRole('button', { name: 'Previous file' }).click();
  await expect(player).toBeVisible();
  await app.close();

  await press(page, 'Control+Q');
  await jumpTo(page, 'd.md');
  await expect(
    page.getByRole('region', { name: 'Quick view' }).getByRole('heading', { name: 'Plan' }),
  ).toBeVisible();
  expect(await page.title()).not.toBe('ran');
  expect(requested.filter((address) => !/^(app|blob|data|media):/.test(address))).toEqual([]);
  expect(connectionCount).toBe(0);
  server.close();
});

test('Find previews a hit on its page, a picture as a picture, and follows a file that is edited', async ({
  launch,
  sandbox,
}) => {
  const folder = folderIn(sandbox, {
    'a.pdf': pdfOf('Nothing here', 'A needle on a page'),
    'b.js': 'const one = 1;\nconst two = "needle";\n',
    'photo.jpg': photoOf(),
  });
  const app = await launchOn(launch, folder);
  const { page } = app;
  const preview = page.getByRole('region', { name: 'Preview' });
  const results = page.getByRole('tree', { name: 'Results' });
  await press(page, 'Alt+F7');
  await page.getByLabel('Find', { exact: true }).fill('needle');
  await press(page, 'Enter');
  await results.getByText('on a page').click();
  const sheet = preview.getByRole('group', { name: 'Page 2' });
  await expect(sheet.locator('.pdf-mark[data-current]')).toBeInViewport();
  const widthBefore = await sheet.evaluate(({ clientWidth }) => clientWidth);
  await app.resize(1900, 700);
  await expect(sheet).not.toHaveJSProperty('clientWidth', widthBefore);
  await expect(sheet.locator('.pdf-mark[data-current]')).toBeInViewport();
  expect(await app.accessibilityProblems()).toEqual([]);

  await results.getByText('const two').click();
  await expect(preview.getByText('const').first()).toHaveAttribute('style', /--syntax-keyword/);
  await press(page, 'F4');
  await expect(app.status).toContainText('Line 2, column 20 · 6 selected');
  await press(page, 'Control+Home', 'Enter', 'Control+S');
  await expect(app.dialog).toContainText('Saved');
  await app.close();
  await expect(preview.locator('[aria-current]')).toHaveText('3const two = "needle";');

  await page.getByLabel('Find', { exact: true }).fill('');
  await page.getByLabel('Names', { exact: true }).fill('*.jpg');
  await press(page, 'Enter');
  await results.getByText('photo.jpg').click();
  await expect.poll(() => quartersOf(preview.locator('img'))).toBe('red green blue white');
});
