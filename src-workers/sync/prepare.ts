// The transfer engine's tasks that clear the way for a sync's copies. Hours may have passed since the comparison,
// so nothing is removed without another look.
import { dirname } from 'node:path';
import { UserError } from '@shared/failure';
import { attributesAt, makeFolderFor } from '../disk/attributes';
import { untilClaimed } from '../disk/claim';
import { tolerating } from '../disk/errors';
import { childOf, follow, inspect, inspectIfThere, stampOf } from '../disk/inspect';
import { discardLeftovers } from '../disk/leftovers';
import { readFolder } from '../disk/lossless';
import { requireLegalName } from '../disk/names';
import { isTemporaryName } from '../disk/temporary';
import { beginFolder, rejoinFolder } from '../transfer/new-folder';
import type { FolderPair, Item } from '../transfer/steps';
import type { Supervisor } from '../transfer/supervisor';
import { trashOne } from '../transfer/trash';
import { type Roots, requireSameRoots } from './roots';

export interface Removal {
  readonly path: string;
  /** Of the item and all that is inside it, by whole path. */
  readonly stamps: Readonly<Record<string, string>>;
  /** The same place on the other side. */
  readonly counterpart: string;
  /** Whether the counterpart is there, to be copied in its place. */
  readonly isReplaced: boolean;
}

export function requireUnchanged(path: string, stamps: Removal['stamps']): void {
  const stats = inspect(path);
  if (stampOf(stats) !== stamps[path])
    throw new UserError('busy', `It was kept, because ${path} is new or has changed since the comparison.`);
  if (!stats.isDirectory()) return;
  for (const { name } of readFolder(path))
    if (!isTemporaryName(name)) requireUnchanged(childOf(path, name), stamps);
}

export function whyCounterpartKeeps(
  { counterpart, isReplaced }: Removal,
  isThere: boolean,
): UserError | undefined {
  if (isReplaced === isThere) return undefined;
  const what = isReplaced ? 'gone' : 'appeared';
  return new UserError('busy', `It was kept, because ${counterpart} has ${what} since the comparison.`);
}

function requireRemovable(removal: Removal, roots: Roots): void {
  requireSameRoots(roots);
  const why = whyCounterpartKeeps(
    removal,
    !!tolerating(['ENOTDIR'], () => inspectIfThere(removal.counterpart)),
  );
  if (why) throw why;
  requireUnchanged(removal.path, removal.stamps);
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

export interface SyncFolders {
  /** Those to make, parents first. */
  readonly folders: readonly Item[];
  /** Those that a killed job made, parents first. */
  readonly unfinished: readonly Item[];
  /** The paths of those that an interrupted run of this very job had begun. */
  readonly begun?: readonly string[];
  /** Those that are there, and are about to get files. */
  readonly receiving: readonly string[];
}

/**
 * Gives the folders that are ready to fill and then to finish, parents first. Nothing is made below one that failed: a
 * link may still be in its place, and would lead out of the tree.
 */
export function makeSyncFolders(
  { folders, unfinished, receiving, begun }: SyncFolders,
  supervisor: Supervisor,
): FolderPair[] {
  const ready = new Map<string, FolderPair>();
  const failed = new Set<string>();
  const own = new Set(begun);
  function open({ source, target }: Item): FolderPair {
    requireLegalName(target);
    const attributes = attributesAt(source, follow(source) ?? inspect(source));
    const parent = ready.get(dirname(target)) ?? {};
    const there = inspectIfThere(target);
    if (there && !there.isDirectory()) throw new UserError('exists', 'Something else has its name.');
    const state = there
      ? rejoinFolder(target, own.has(target) ? { isResumed: true } : parent)
      : beginFolder({ source, target }, parent, () => makeFolderFor(target, attributes), supervisor);
    return { source, target, attributes, ...state, holdsOwnFiles: false };
  }
  for (const item of [...unfinished, ...folders]) {
    const { target } = item;
    const pair =
      !failed.has(dirname(target)) &&
      supervisor.attempt('make the folder', target, () => untilClaimed(() => open(item)));
    if (pair) ready.set(target, pair);
    else failed.add(target);
  }
  for (const folder of new Set([...receiving, ...unfinished.map(({ target }) => target)]))
    discardLeftovers(folder, (path) => ready.has(path));
  return [...ready.values()];
}
