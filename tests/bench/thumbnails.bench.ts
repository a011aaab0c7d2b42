// The first screen of thumbnails among 2,000 twelve-megapixel JPEGs, against `vipsthumbnail` making as many.
// Each round starts the app afresh with an empty cache, and is timed in the page: from the key that turns thumbnails
// on until a frame has been painted with every tile in sight showing its picture.
import { linkSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import jpeg from 'jpeg-js';
import { thumbnailPx } from '@shared/looks/thumbnails';
import { runStep } from '../../scripts/setup/processes.mjs';
import { ensurePrograms } from '../../scripts/setup/system-packages.mjs';
import { expect, test } from '../support/app';
import { paneOf, press } from '../support/panes';
import { cached } from './corpus';
import { alternate, reportRatio, timeProgram } from './measure';

const [photoCount, distinctCount] = [2000, 8];
const [width, height] = [4000, 3000];
const nameOf = (index: number) => `IMG_${String(index).padStart(4, '0')}.jpg`;

/** Waves under grain, which make a file as large as a camera's. None holds a ready thumbnail. */
function photos() {
  const folder = cached('photos', (into) => {
    const data = Buffer.alloc(4 * width * height);
    for (let index = 0; index < distinctCount; index++) {
      for (let at = 0; at < width * height; at++) {
        const [x, y, grain] = [at % width, Math.floor(at / width), 24 * Math.random()];
        for (let channel = 0; channel < 3; channel++)
          data[4 * at + channel] = 110 + 90 * Math.sin((x * (channel + 1) + y * index) / 900) + grain;
      }
      writeFileSync(join(into, 'raw.jpg'), jpeg.encode({ width, height, data }, 98).data);
      runStep('vips', ['copy', 'raw.jpg', `${nameOf(index)}[Q=92,subsample-mode=on]`], { cwd: into });
    }
    rmSync(join(into, 'raw.jpg'));
    for (let index = distinctCount; index < photoCount; index++)
      linkSync(join(into, nameOf(index % distinctCount)), join(into, nameOf(index)));
  });
  return folder;
}

for (const size of [
  [1280, 800],
  [1920, 1080],
] as const) {
  test(`the first screen of thumbnails at ${size.join('×')}`, async ({ launch, sandbox }) => {
    ensurePrograms({ vipsthumbnail: 'libvips-tools' });
    const folder = photos();
    const output = join(sandbox, 'vips');
    mkdirSync(output);
    let count = 0;

    async function inApp() {
      rmSync(join(sandbox, 'data'), { recursive: true, force: true });
      const app = await launch({ args: [folder] });
      await app.resize(...size);
      await expect(paneOf(app.page, 'left').status).toContainText(/2,000 items · .*B/);
      await app.page.waitForFunction((widthPx) => Math.abs(innerWidth - widthPx) < 4, size[0]);
      // The app loads its dialogs in the first idle moment, which is no part of this.
      await app.page.waitForTimeout(1500);
      const timer = await app.page.evaluateHandle(() => ({
        result: new Promise<{ elapsedMs: number; count: number }>((resolve) => {
          const list = document.querySelector('#pane-left-list') as Element;
          function look(startMs: number): void {
            const { bottom } = list.getBoundingClientRect();
            const tiles = [...list.querySelectorAll('[data-tile]')]
              .slice(1)
              .filter((tile) => tile.getBoundingClientRect().top < bottom);
            if (!tiles.every((tile) => tile.querySelector('img')?.naturalWidth)) return;
            const finish = () => resolve({ elapsedMs: performance.now() - startMs, count: tiles.length });
            requestAnimationFrame(() => setTimeout(finish));
          }
          addEventListener(
            'keydown',
            ({ key, timeStamp }) =>
              key === 'F1' && list.addEventListener('load', () => look(timeStamp), true),
            true,
          );
        }),
      }));
      await press(app.page, 'Control+Shift+F1');
      const result = await timer.evaluate((handle) => handle.result);
      await app.kill();
      count = result.count;
      return result.elapsedMs;
    }

    const inVips = () => {
      const files = Array.from({ length: count }, (_, index) => join(folder, nameOf(index)));
      return timeProgram('vipsthumbnail', [
        ...files,
        '-s',
        String(thumbnailPx),
        '-o',
        join(output, '%s.jpg'),
      ]);
    };
    const result = await alternate(inApp, inVips, 5);
    const megabytes = (statSync(join(folder, nameOf(0))).size / 1e6).toFixed(1);
    reportRatio(
      `The first ${count} thumbnails of 12-megapixel JPEGs ÷ vipsthumbnail`,
      result,
      1,
      `(${megabytes} MB each)`,
    );
  });
}
