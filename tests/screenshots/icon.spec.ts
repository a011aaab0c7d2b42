import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/setup/project.mjs';
import { test } from '../support/app';

// The window is given its icon before it opens, and the large one would delay that.
const sizesPx = { 'icon.png': 512, 'window-icon.png': 128 };

test('the icons, for the systems that take no SVG', async ({ launch }) => {
  const { page } = await launch();
  for (const [name, size] of Object.entries(sizesPx)) {
    const png = await page.evaluate<string>(`(async () => {
      const image = new Image();
      image.src = 'data:image/svg+xml;base64,${readFileSync(join(root, 'assets/icon.svg'), 'base64')}';
      await image.decode();
      const canvas = Object.assign(document.createElement('canvas'), { width: ${size}, height: ${size} });
      canvas.getContext('2d').drawImage(image, 0, 0, ${size}, ${size});
      return canvas.toDataURL().split(',')[1];
    })()`);
    writeFileSync(join(root, 'assets', name), png, 'base64');
  }
});
