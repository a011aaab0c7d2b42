import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { type BrowserWindow, type NativeImage, app, nativeImage } from 'electron';
import type { Handlers } from '@shared/ipc/contract';
import { UserError } from '@shared/failure';
import { type UserFolder, userFolderKinds } from '@shared/files/drives';
import { native } from '@workers/disk/lossless';
import { askAbout } from '../helpers/patience';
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

/** Nothing where the system has no such folder, or gives the home folder for it. */
async function userFolder(kind: UserFolder['kind']): Promise<UserFolder[]> {
  try {
    const path = app.getPath(kind);
    await askAbout(path, 'requireReadable', path);
    return resolve(path) === homedir() ? [] : [{ kind, path: resolve(path) }];
  } catch {
    return [];
  }
}

export function createHandlers(window: BrowserWindow, _services: Services): Handlers<'files-desktop'> {
  return {
    'files-desktop:user-folders': async () => (await Promise.all(userFolderKinds.map(userFolder))).flat(),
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
