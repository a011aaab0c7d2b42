import { type BrowserWindow, type NativeImage, nativeImage } from 'electron';
import type { Handlers } from '@shared/ipc/contract';
import { UserError } from '@shared/failure';
import { native } from '@workers/disk/lossless';
import type { Services } from '../services';
import { readFilesAsText, writeFiles } from './file-clipboard';

/** A sheet of paper with a cut corner. The system refuses to start a drag without a picture. */
function dragIcon(): NativeImage {
  const [width, height, corner] = [20, 26, 7];
  const pixels = Buffer.alloc(width * height * 4);
  for (let y = 0; y < height; y++) {
    const right = Math.min(width - 1, width - corner + y);
    for (let x = 0; x <= right; x++) {
      const isEdge = x === 0 || x === right || y === 0 || y === height - 1;
      pixels.writeUInt32LE(isEdge ? 0xff3b5bdb : 0xffe4eaff, (y * width + x) * 4);
    }
  }
  return nativeImage.createFromBitmap(pixels, { width, height });
}

export function createHandlers(window: BrowserWindow, _services: Services): Handlers<'files-desktop'> {
  return {
    'files-desktop:drag-out': (files) => {
      const unsendable = files.find((path) => typeof native(path) !== 'string');
      if (unsendable !== undefined)
        throw new UserError('bad-input', `${unsendable} cannot be dragged out, as its name is not UTF-8.`);
      window.webContents.startDrag({ file: files[0] ?? '', files, icon: dragIcon() });
    },
    async 'files-desktop:clip'(files) {
      await writeFiles(files);
      return readFilesAsText();
    },
    'files-desktop:read-clip': readFilesAsText,
    'files-desktop:paste': () => window.webContents.paste(),
  };
}
