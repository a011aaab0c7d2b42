import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { type BrowserWindow, type SaveDialogOptions, dialog } from 'electron';

type Picker = Pick<SaveDialogOptions, 'title' | 'defaultPath' | 'filters'>;

/** From Electron 43 a picker no longer remembers its folder, and would always open in Downloads. */
let lastFolder = homedir();

/** Electron rejects an option that is present but undefined. */
function optionsOf({ title, defaultPath = '', filters = [] }: Picker): Picker {
  return { title, filters, defaultPath: resolve(lastFolder, defaultPath) };
}

function remembered(path: string | undefined): string | undefined {
  if (path) lastFolder = dirname(path);
  return path || undefined;
}

export function pickersFor(window: BrowserWindow) {
  return {
    async pickFolders(this: void, picker: Picker) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        ...optionsOf(picker),
        properties: ['openDirectory', 'multiSelections'],
      });
      remembered(filePaths[0]);
      return filePaths;
    },
    async pickFile(this: void, picker: Picker) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        ...optionsOf(picker),
        properties: ['openFile'],
      });
      return remembered(filePaths[0]);
    },
    async pickSavePath(this: void, picker: Picker) {
      const { filePath } = await dialog.showSaveDialog(window, {
        ...optionsOf(picker),
        properties: ['showOverwriteConfirmation'],
      });
      return remembered(filePath);
    },
  };
}
