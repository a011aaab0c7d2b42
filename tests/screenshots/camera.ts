import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../scripts/setup/project.mjs';
import { type App, test as base, expect } from '../support/app';
import { removeFolder, writeTree } from '../support/folders';

/** The folder has a fixed, short name, because paths show in the pictures. */
export const test = base.extend({
  sandbox: async ({}, use) => {
    const sandbox = writeTree(join(tmpdir(), 'twindeck-pictures'), { 'home/': '' });
    await use(sandbox);
    removeFolder(sandbox);
  },
});

/** Saves the window in docs/pictures. Pixel art is smallest as PNG, and all else as WebP. */
export async function save(
  { page }: App,
  name: `${string}.${'png' | 'webp'}`,
  colorScheme: 'light' | 'dark',
) {
  await page.emulateMedia({ colorScheme, reducedMotion: name.endsWith('.png') ? null : 'reduce' });
  await expect(page.locator('.toast')).toHaveCount(0);
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send(
    'Page.captureScreenshot',
    name.endsWith('.png') ? {} : { format: 'webp', quality: 80 },
  );
  writeFileSync(join(root, 'docs/pictures', name), data, 'base64');
}
