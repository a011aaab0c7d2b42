import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/app';
import { pdfOf } from '../support/documents';
import { heicPhoto, photoOf, songOf } from '../support/media';
import { paneOf, press } from '../support/panes';
import { quartersOf } from '../support/pictures';
import { folderIn } from '../support/viewer';

/** By Exif orientation, from 1. */
const rightWayUp = [
  'red green blue white',
  'green red white blue',
  'white blue green red',
  'blue white red green',
  'red blue green white',
  'blue red white green',
  'white green blue red',
  'green white red blue',
];

test('shows thumbnails the right way up, only for what is in sight, and works by keyboard and mouse', async ({
  launch,
  sandbox,
}) => {
  const plain = photoOf();
  const folder = folderIn(sandbox, {
    ...Object.fromEntries(
      rightWayUp.map((_, at) => [
        `a${at + 1}.jpg`,
        photoOf({ orientation: at + 1, width: 602, height: 401 }),
      ]),
    ),
    'b.heic': heicPhoto,
    'c.pdf': pdfOf('A page'),
    'camera.jpg': photoOf({ orientation: 6, width: 1600, height: 400 }),
    'damaged.jpg': plain.subarray(0, 200),
    ...Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`more ${at}.jpg`, plain])),
  });
  const app = await launch({ args: [folder] });
  const { page } = app;
  const { list, row, cursor, marked } = paneOf(page, 'left');
  const picture = (name: string) => row(name).locator('img');
  await app.resize(1280, 800);
  await expect(row('a1.jpg')).toBeVisible();
  await press(page, 'Control+Shift+F1');
  await expect(list).toHaveAttribute('data-per-line', '4');
  for (const [at, colours] of rightWayUp.entries()) {
    await expect.poll(() => quartersOf(picture(`a${at + 1}.jpg`))).toBe(colours);
    await expect(picture(`a${at + 1}.jpg`)).toHaveJSProperty(at < 4 ? 'naturalWidth' : 'naturalHeight', 256);
  }
  await expect.poll(() => quartersOf(picture('b.heic'))).toBe(rightWayUp[0]);
  await expect.poll(() => quartersOf(picture('camera.jpg'))).toBe(rightWayUp[5]);
  await expect(picture('c.pdf')).toBeVisible();
  await expect(row('damaged.jpg').getByRole('img')).toHaveAccessibleName(/the picture is damaged/);

  await press(page, 'ArrowRight', 'ArrowDown', 'Shift+ArrowRight', 'Shift+ArrowRight');
  await expect(marked).toHaveText(['a5.jpg', 'a6.jpg']);
  await expect(cursor).toHaveText('a7.jpg');
  expect(await app.accessibilityProblems()).toEqual([]);
  await row('a2.jpg').hover({ position: { x: 8, y: 8 } });
  await page.mouse.down();
  await row('a7.jpg').hover();
  await page.mouse.up();
  await expect(marked).toHaveText(['a2.jpg', 'a3.jpg', 'a6.jpg', 'a7.jpg']);

  await picture('a1.jpg').click();
  await press(page, 'F2');
  await page.keyboard.type('a0\n');
  await expect(cursor).toHaveText('a0.jpg');
  writeFileSync(join(folder, 'a0.jpg'), photoOf({ orientation: 3 }));
  await expect.poll(() => quartersOf(picture('a0.jpg'))).toBe(rightWayUp[2]);
  await press(page, 'End');
  await expect(picture('more 299.jpg')).toBeInViewport();
  await press(page, 'Control+Shift+F1');
  await expect(row('more 299.jpg')).toBeInViewport();
  await press(page, 'Control+Shift+F1');
  await app.quit();

  const cache = join(app.dataFolder, 'cache/thumbnails');
  expect(readdirSync(cache).length).toBeGreaterThan(10);
  expect(readdirSync(cache).length).toBeLessThan(100);
  const again = await launch();
  await expect(paneOf(again.page, 'left').row('more 299.jpg').locator('img')).toBeInViewport();
  await again.command('Settings');
  const settings = again.page.getByRole('region', { name: 'Thumbnails' });
  await expect(settings).toContainText('in use');
  await settings.getByLabel('Keep thumbnails').selectOption({ label: 'Off' });
  await expect(settings).toContainText('Nothing is kept');
  expect(readdirSync(cache)).toEqual([]);
});

test('shows and sorts by tags, and renames by them', async ({ launch, sandbox }) => {
  const folder = folderIn(sandbox, {
    'a.jpg': photoOf({ taken: '2024:06:01 14:30:05', orientation: 6 }),
    'b.jpg': photoOf({ taken: '2019:12:31 23:59:58' }),
    'c.jpg': photoOf(),
    'song.mp3': songOf({ artist: 'Björk', title: 'Jóga' }),
  });
  const app = await launch({ args: [folder] });
  const { page } = app;
  const { pane, row, names } = paneOf(page, 'left');
  await app.resize(1920, 1080);
  for (const column of ['Date taken', 'Dimensions', 'Artist']) {
    await pane.getByRole('columnheader', { name: 'Name' }).click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Photos and music' }).click();
    await page.getByRole('menuitem', { name: column }).click();
  }
  await expect(row('a.jpg')).toContainText('2024-06-01 14:3048 × 64');
  await expect(row('song.mp3')).toContainText('Björk');
  await pane.getByRole('button', { name: 'Date taken' }).click();
  await expect(names).toHaveText(['..', 'c.jpg', 'song.mp3', 'b.jpg', 'a.jpg']);
  expect(await app.accessibilityProblems()).toEqual([]);

  await press(page, 'Home', 'Control+M');
  const tool = page.getByRole('dialog', { name: 'Multi-rename' });
  await tool.getByLabel('Pattern').fill('[C] [=taken] [=width].[E]');
  await expect(tool.getByRole('status')).toHaveText('2 of 4 names will change; 2 items lack a tag');
  await expect(tool.getByRole('row', { name: /c\.jpg/ })).toContainText('It has no date taken.');
  await press(page, 'Enter');
  await expect(names).toHaveText([
    '..',
    'c.jpg',
    'song.mp3',
    '1 2019-12-31 23.59.58 64.jpg',
    '2 2024-06-01 14.30.05 48.jpg',
  ]);
});
