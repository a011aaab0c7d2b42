// Undo and redo, as the rest of the window calls them.
import { request } from '../app/ipc';
import { dialogCode } from '../ui/dialog-code';

const { get: dialogs, preload } = dialogCode(() => import('./dialogs'));

export const preloadRevising = preload;

export const undoLastOperation = async () => (await dialogs()).offer('undo');
export const redoLastOperation = async () => (await dialogs()).offer('redo');

/** Asks what is to become of each operation that a crash or a kill cut short. */
export async function attendToInterrupted(): Promise<void> {
  for (const row of await request('history:interrupted')) await (await dialogs()).askAboutInterrupted(row);
}
