import { shell } from 'electron';

/** Undefined on Linux, where Twindeck keeps to the freedesktop.org trash itself and so can restore from it. */
export const systemTrash = process.platform === 'linux' ? undefined : (path: string) => shell.trashItem(path);
