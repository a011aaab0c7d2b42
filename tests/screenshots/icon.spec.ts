import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/setup/project.mjs';
import { test } from '../support/app';

test('the icon, for the systems that take no SVG', async ({ launch }) => {
  const { page } = await launch();
  const png = await page.evaluate<string>(`(async () => {
    const image = new Image();
    image.src = 'data:image/svg+xml;base64,${readFileSync(join(root, 'assets/icon.svg'), 'base64')}';
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), { width: 512, height: 512 });
    canvas.getContext('2d').drawImage(image, 0, 0, 512, 512);
    return canvas.toDataURL().split(',')[1];
  })()`);
  writeFileSync(join(root, 'assets/icon.png'), png, 'base64');
});
