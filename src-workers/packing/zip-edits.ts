// What can be asked of a zip, and what that makes of its tree. Paths in the zip have `/` between their parts.
import { UserError } from '@shared/failure';
import { safeParts } from '../archives/entry';
import { innerJoin, innerName } from '../archives/entry-names';
import { stampOfEntry } from '../archives/outline';
import { inspect, kindOf } from '../disk/inspect';
import type { Supervisor } from '../transfer/supervisor';
import { foundAt } from './sources';
import { type Arrivals, type Pair, arrivalOf } from './zip-arrivals';
import type { ZipTree } from './zip-tree';

/** They are made in this order. */
export interface ZipEdits {
  /** A folder goes with all that it holds. */
  readonly removals?: readonly string[];
  /** These folders go, and those below them, as far as no file is left in them. */
  readonly emptied?: readonly string[];
  /** All at once, so that two can swap names. */
  readonly renames?: readonly (Pair & { readonly overwrites?: boolean })[];
  /** An empty file or folder, whose name must be free. */
  readonly made?: { readonly target: string; readonly kind: 'file' | 'folder' };
  /** Files and links on a disk, which take the place of a file of that name without a question; and folders, bare. */
  readonly files?: readonly Pair[];
  /** New content for an entry. With a `stamp`, the entry must still have it. */
  readonly edited?: Pair & { readonly stamp?: string };
  /** A copy or move, with whole folders and with questions. Its sources lie on a disk, unless `isWithin`. */
  readonly transfer?: {
    readonly items: readonly Pair[];
    readonly isMove: boolean;
    readonly isWithin?: boolean;
    /** An interrupted run has already put them in. */
    readonly isResumed?: boolean;
  };
  /** The new entries are read back before the zip takes the old one's place. */
  readonly verify?: boolean;
}

/** A name that would not be found again as it was given must not get in. */
function requireUsable(inner: string): void {
  if (inner === '' || safeParts(inner)?.join('/') !== inner)
    throw new UserError('bad-input', `“${inner}” cannot be a name in an archive.`);
}

const taken = (tree: ZipTree, inner: string) =>
  new UserError('exists', `${tree.pathOf(inner)} already exists.`, tree.pathOf(inner));

function prune(tree: ZipTree, inner: string): void {
  const children = tree.at(inner)?.children;
  for (const [name, child] of Array.from(children ?? []))
    if (child.children) prune(tree, innerJoin(inner, name));
  if (children?.size === 0) tree.remove(inner);
}

/** False if a file has one of the names, and may not be overwritten. */
function rename(tree: ZipTree, renames: NonNullable<ZipEdits['renames']>): boolean {
  const depthOf = ({ source }: Pair) => source.split('/').length;
  // What lies in a folder gets its name while the folder still has its old one.
  for (const depth of [...new Set(renames.map(depthOf))].toSorted((a, b) => b - a)) {
    const level = renames.filter((pair) => depthOf(pair) === depth && pair.source !== pair.target);
    const leaving = level.map((pair) => ({ ...pair, item: tree.require(pair.source) }));
    for (const { source } of leaving) tree.remove(source);
    for (const { target, overwrites, item } of leaving) {
      // In an entry that was made on Windows it would be read as the end of a folder's name.
      if (innerName(target).includes('\\'))
        throw new UserError('bad-input', 'A name in a zip cannot contain a backslash.');
      const there = tree.at(target);
      if (there && (there.children || item.children)) throw taken(tree, target);
      if (there && !overwrites) return false;
      tree.put(target, item);
    }
  }
  return true;
}

function putFile(tree: ZipTree, { source, target }: Pair, isEdited: boolean): void {
  const [stats, old] = [inspect(source), tree.at(target)];
  if (stats.isDirectory() && old?.children) return;
  if (kindOf(stats) === 'special' || (stats.isDirectory() && isEdited))
    throw new UserError('bad-input', 'It is not an ordinary file.');
  if (old?.children || (old && stats.isDirectory())) throw taken(tree, target);
  tree.put(target, { ...arrivalOf(tree, foundAt(source, stats), old), isEdited });
}

/** Gives false if something is in the way that the caller is to ask about; the tree is then of no use. */
export function applyEdits(
  edits: ZipEdits,
  tree: ZipTree,
  arrivals: Arrivals,
  zipIdentity: string,
  supervisor: Supervisor,
): boolean {
  const { removals = [], emptied = [], renames = [], files = [], made, edited, transfer } = edits;
  for (const pair of [...renames, ...files, ...(transfer?.items ?? []), made, edited])
    if (pair) requireUsable(pair.target);

  const missing = removals.filter((inner) => !tree.at(inner));
  for (const inner of missing) supervisor.report(tree.pathOf(inner), 'It is not in the archive.');
  for (const inner of removals) tree.remove(inner);
  for (const inner of emptied) prune(tree, inner);
  if (!rename(tree, renames)) return false;
  if (made && tree.at(made.target)) throw taken(tree, made.target);
  if (made) tree.put(made.target, tree.fresh(made.kind, { isMade: true }));
  for (const pair of files) supervisor.attempt('pack it', pair.source, () => putFile(tree, pair, false));
  if (edited) {
    const [old] = tree.at(edited.target)?.stored ?? [];
    if (edited.stamp !== undefined && (!old || stampOfEntry(old) !== edited.stamp)) return false;
    putFile(tree, edited, true);
  }
  for (const pair of transfer?.items ?? [])
    if (transfer?.isWithin) arrivals.within(pair, transfer.isMove);
    else arrivals.fromDisk(pair, zipIdentity, transfer?.isResumed);
  return true;
}
