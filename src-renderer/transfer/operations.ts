// File operations, as the rest of the window calls them. Paths are whole, and may be from different folders.
// Those that give a boolean resolve once the job is queued, or to false if the user backs out.
import { refusalIn, trashPath } from '@shared/places/place';
import type { PathChange } from '@shared/transfer/changes';
import { listen, request } from '../app/ipc';
import { dialogCode } from '../ui/dialog-code';
import { paths } from '../ui/paths';

const { get: dialogs, preload } = dialogCode(async () => {
  const code = await import('./dialogs');
  await (
    await import('./settings')
  ).transferSettings.loaded;
  return code;
});

export const preloadDialogs = preload;

interface TransferOptions {
  /** False starts at once, as for a paste or a drop. */
  readonly confirm?: boolean;
}

export async function copyFiles(
  sources: readonly string[],
  folder: string,
  { confirm = true }: TransferOptions = {},
): Promise<boolean> {
  if (folder === trashPath) throw refusalIn('trash', 'put copies');
  return sources.length > 0 && (await dialogs()).transfer({ isMove: false, sources, folder }, confirm);
}

export async function moveFiles(
  sources: readonly string[],
  folder: string,
  { confirm = true }: TransferOptions = {},
): Promise<boolean> {
  if (folder === trashPath) return trashFiles(sources);
  return sources.length > 0 && (await dialogs()).transfer({ isMove: true, sources, folder }, confirm);
}

export async function copyInPlace(sources: readonly string[]): Promise<boolean> {
  return (await dialogs()).copyInPlace(sources);
}

export async function trashFiles(items: readonly string[]): Promise<boolean> {
  return items.length > 0 && (await dialogs()).trash(items);
}

/** `removal` is what a place without a trash says of deleting. */
export async function deleteFiles(items: readonly string[], removal?: string): Promise<boolean> {
  return items.length > 0 && (await dialogs()).deletePermanently(items, removal);
}

/** Gives the new path, or undefined if the user would rather not overwrite. Throws a UserError. */
export async function renameFile(path: string, name: string): Promise<string | undefined> {
  const renamed = await request('transfer:rename', { path, name, overwrite: false });
  if (
    renamed !== undefined ||
    !(await (await dialogs()).confirmOverwrite(paths.join(paths.parent(path), name)))
  )
    return renamed;
  return request('transfer:rename', { path, name, overwrite: true });
}

/** Asks for a name such as a/b/c. Gives the path of a, for the cursor. */
export async function createFolder(parent: string): Promise<string | undefined> {
  return (await dialogs()).createFolder(parent);
}

/** Asks for a name, and gives the path of the file, which is made if it is missing. */
export async function createFile(parent: string): Promise<string | undefined> {
  return (await dialogs()).createEntry(parent, 'file');
}

export async function restoreFiles(items: readonly string[]): Promise<boolean> {
  await request('transfer:restore', [...items]);
  return true;
}

export async function emptyTrash(): Promise<void> {
  return (await dialogs()).emptyTrash();
}

/** Hears of each operation once it has ended, however it ended. Returns the function that stops listening. */
export function onPathsChanged(listener: (change: PathChange) => void): () => void {
  return listen('transfer:changed', listener);
}
