// The transfer engine's tasks that clear the way for a sync's copies. Hours may have passed since the comparison,
// so nothing is removed without another look.
import { basename, dirname } from 'node:path';
import { UserError } from '@shared/ipc/failure';
import { fs } from '../disk/fs';
import { native, readFolder } from '../disk/lossless';
import { attributesOf } from '../transfer/attributes';
import { childOf, follow, inspect, inspectIfThere, stampOf, tolerating } from '../transfer/inspect';
import { requireValidName } from '../transfer/naming';
import type { FolderPair, Item } from '../transfer/steps';
import type { Supervisor } from '../transfer/supervisor';
import { discardLeftovers, isTemporaryName } from '../transfer/temporary';
import { trashOne } from '../transfer/trash';
import { type Roots, requireSameRoots } from './roots';

export interface Removal {
  readonly path: string;
  /** Of the item and all that is inside it, by whole path. */
  readonly stamps: ReadonlyMap<string, string>;
  /** The same place on the other side. */
  readonly counterpart: string;
  /** Whether the counterpart is there, to be copied in its place. */
  readonly isReplaced: boolean;
}

function requireUnchanged(path: string, stamps: Removal['stamps']): void {
  const stats = inspect(path);
  if (stampOf(stats) !== stamps.get(path))
    throw new UserError('busy', `It was kept, because ${path} is new or has changed since the comparison.`);
  if (!stats.isDirectory()) return;
  for (const { name } of readFolder(path))
    if (!isTemporaryName(name)) requireUnchanged(childOf(path, name), stamps);
}

function requireRemovable({ path, stamps, counterpart, isReplaced }: Removal, roots: Roots): void {
  requireSameRoots(roots);
  if (isReplaced !== (tolerating(['ENOTDIR'], () => inspectIfThere(counterpart)) !== undefined))
    throw new UserError(
      'busy',
      `It was kept, because ${counterpart} has ${isReplaced ? 'gone' : 'appeared'} since the comparison.`,
    );
  requireUnchanged(path, stamps);
}

interface Removals {
  readonly removals: readonly Removal[];
  readonly roots: Roots;
}

export function trashRemovals(
  { removals, roots, homeTrash }: Removals & { readonly homeTrash: string },
  supervisor: Supervisor,
): void {
  for (const removal of removals)
    trashOne(removal.path, homeTrash, supervisor, () => requireRemovable(removal, roots));
}

/** For a trash that only the main thread can reach. Gives the paths that may go. */
export function checkRemovals({ removals, roots }: Removals, supervisor: Supervisor): string[] {
  return removals.flatMap(
    (removal) =>
      supervisor.attempt('move it to the trash', removal.path, () => {
        requireRemovable(removal, roots);
        return [removal.path];
      }) ?? [],
  );
}

/**
 * Makes the folders, which come parents first, and gives those that are ready. Nothing is made below one that failed:
 * a link may still be in its place, and would lead out of the tree.
 */
export function makeSyncFolders(
  { folders, receiving }: { readonly folders: readonly Item[]; readonly receiving: readonly string[] },
  supervisor: Supervisor,
): FolderPair[] {
  for (const folder of receiving) discardLeftovers(folder);
  const made: FolderPair[] = [];
  const failed = new Set<string>();
  for (const { source, target } of folders) {
    const pair =
      !failed.has(dirname(target)) &&
      supervisor.attempt('make the folder', target, () => {
        requireValidName(basename(target));
        const attributes = attributesOf(follow(source) ?? inspect(source));
        const isNew = !inspectIfThere(target)?.isDirectory();
        if (isNew) fs.mkdirSync(native(target), (attributes.mode & 0o777) | 0o700);
        return { source, target, attributes, isNew, holdsOwnFiles: false };
      });
    if (pair) made.push(pair);
    else failed.add(target);
  }
  return made;
}
