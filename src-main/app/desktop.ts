import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { type BrowserWindow, clipboard, shell } from 'electron';
import type { Handlers } from '@shared/ipc/contract';
import { askAbout } from '../helpers/patience';
import { saveFile } from '../helpers/save-file';
import { openFile } from './open-file';
import { pickersFor } from './pickers';

export function createHandlers(window: BrowserWindow): Handlers<'desktop'> {
  const { pickFolders, pickFile, pickSavePath } = pickersFor(window);
  return {
    'desktop:copy-text': (text) => clipboard.writeText(text),
    'desktop:read-text': () => clipboard.readText(),
    'desktop:open': (path) => openFile(resolve(path)),
    'desktop:open-trash': () =>
      process.platform === 'win32'
        ? shell.openExternal('shell:RecycleBinFolder')
        : openFile(join(homedir(), '.Trash')),
    'desktop:pick-folders': pickFolders,
    'desktop:pick-file': pickFile,
    'desktop:pick-save-path': pickSavePath,
    'desktop:import': async (request) => {
      const path = await pickFile(request);
      if (path === undefined) return undefined;
      return {
        path,
        bytes: new Uint8Array(await askAbout(path, 'readFile', { path, limitBytes: request.limitBytes })),
      };
    },
    'desktop:import-level': async (picker) => {
      const path = await pickFile(picker);
      return path === undefined ? undefined : { path, text: await askAbout(path, 'readLevelText', path) };
    },
    'desktop:export': async (request) => {
      const path = await pickSavePath(request);
      if (path !== undefined) await saveFile(path, request.content);
      return path;
    },
  };
}
