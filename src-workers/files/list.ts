// Makes a pane's listing in two steps: gather the names, then describe them.
import type { Dirent, Stats } from 'node:fs';
import {
  type Listing,
  type ListingDetail,
  type ListingSource,
  type Subfolder,
  flag,
  maxEntries,
} from '@shared/files/listing';
import { completes, maxCompletions } from '@shared/files/completion';
import { packFoldedNames, packNames } from '@shared/files/name-list';
import { naturalOrder } from '@shared/files/natural-order';
import { foldCase } from '@shared/text/fold';
import { formatCount } from '@shared/text/format';
import { codeOf, diskError, reasonOf } from '../disk/errors';
import { FolderFlags } from '../disk/flags';
import { fs } from '../disk/fs';
import { native, readFolder, readLink } from '../disk/lossless';
import { userName } from './accounts';
import { spaceIfKnown } from './drives';
import { listingStampOf } from '../disk/listing-stamp';
import { paths, walk } from './walk';

/** More rows than any screen holds. They are described at both ends, since the order may be reversed. */
const screenRows = 150;
/** A list this short is described whole, whatever was asked. */
const shortListEntries = 3000;

class Gathered {
  readonly names: string[] = [];
  readonly flags: number[] = [];
  readonly folderIndexes: number[] = [];
  readonly folders: string[] = [];
  isCutShort = false;
  readonly #indexOfFolder = new Map<string, number>();
  readonly #flagsByFolder = new Map<string, FolderFlags>();
  #unreadable: { first: string; count: number } | undefined;

  flagsIn(folder: string): FolderFlags {
    if (!this.#flagsByFolder.has(folder)) this.#flagsByFolder.set(folder, new FolderFlags(folder));
    return this.#flagsByFolder.get(folder) as FolderFlags;
  }

  add(folder: string, name: string, kind: Dirent | Stats): void {
    if (this.names.length === maxEntries) return void (this.isCutShort = true);
    if (!this.#indexOfFolder.has(folder)) this.#indexOfFolder.set(folder, this.folders.push(folder) - 1);
    const type = kind.isFile()
      ? 0
      : kind.isDirectory()
        ? flag.folder
        : kind.isSymbolicLink()
          ? flag.link
          : flag.special;
    this.names.push(name);
    this.flags.push(type | (this.flagsIn(folder).isHidden(name) ? flag.hidden : 0));
    this.folderIndexes.push(this.#indexOfFolder.get(folder) ?? 0);
  }

  /** A file that vanishes while it is being listed is no failure. */
  readonly noteUnreadable = (path: string, error: unknown): void => {
    if (codeOf(error) === 'not-found') return;
    this.#unreadable ??= { first: `Could not read ${path}: ${reasonOf(error)}.`, count: 0 };
    this.#unreadable.count++;
  };

  warnings(): string[] {
    const warnings = this.isCutShort ? [`Only the first ${formatCount(maxEntries)} items are listed.`] : [];
    if (!this.#unreadable) return warnings;
    const { first, count } = this.#unreadable;
    return [...warnings, count > 1 ? `${first} ${formatCount(count - 1)} more could not be read.` : first];
  }
}

function gather(source: ListingSource): Gathered {
  const found = new Gathered();
  if (source.kind === 'folder') {
    for (const entry of readFolder(source.path)) found.add(source.path, entry.name, entry);
  } else if (source.kind === 'flat') {
    const enters = (folder: string, name: string) =>
      source.withHidden || !found.flagsIn(folder).isHidden(name);
    for (const [folder, entries] of walk(source.path, found.noteUnreadable, enters)) {
      for (const entry of entries) if (!entry.isDirectory()) found.add(folder, entry.name, entry);
      if (found.isCutShort) break;
    }
  } else {
    for (const path of new Set(source.paths)) {
      try {
        found.add(paths.parent(path), paths.name(path), fs.lstatSync(native(path)));
      } catch (error) {
        found.noteUnreadable(path, error);
      }
    }
  }
  return found;
}

/** Links are always among them, because a link to a folder sorts with the folders. */
function entriesToDescribe(flags: Uint8Array, detail: ListingDetail): number[] {
  if (detail === 'none') return [];
  const all = Array.from(flags, (_, entry) => entry);
  if (detail === 'all' || all.length <= shortListEntries) return all;
  const chosen = all.filter((entry) => (flags[entry] ?? 0) & flag.link);
  for (const kind of [0, flag.hidden, flag.folder, flag.folder | flag.hidden]) {
    const group = all.filter((entry) => flags[entry] === kind);
    chosen.push(...group.slice(0, screenRows), ...group.slice(screenRows).slice(-screenRows));
  }
  return chosen;
}

function statIfReachable(path: string): Stats | undefined {
  try {
    return fs.statSync(native(path));
  } catch {
    // Whatever the cause, the link leads nowhere and is shown as broken. Opening it names the cause.
    return undefined;
  }
}

function describe(found: Gathered, detail: ListingDetail): Listing {
  const folded = found.names.map(foldCase);
  const order = naturalOrder(found.names, folded);
  const count = order.length;
  const names = order.map((index) => found.names[index] ?? '');
  const flags = new Uint8Array(order.map((index) => found.flags[index] ?? 0));
  const folderIndexes = new Uint32Array(order.map((index) => found.folderIndexes[index] ?? 0));
  const unknown = () => new Float64Array(count).fill(NaN);
  const [sizesBytes, modifiedMs, createdMs] = [unknown(), unknown(), unknown()];
  const [modes, ownerIndexes] = [new Uint16Array(count), new Uint16Array(count)];
  const indexOfOwner = new Map<number, number>();
  const owners = [''];
  const linkTargets: Record<number, string> = {};

  const described = entriesToDescribe(flags, detail);
  for (const entry of described) {
    const path = paths.join(found.folders[folderIndexes[entry] ?? 0] ?? '', names[entry] ?? '');
    try {
      let stats = fs.lstatSync(native(path));
      if (stats.isSymbolicLink()) {
        linkTargets[entry] = readLink(path);
        const target = statIfReachable(path);
        flags[entry] =
          (flags[entry] ?? 0) | (target ? (target.isDirectory() ? flag.folder : 0) : flag.broken);
        stats = target ?? stats;
      }
      if (stats.isFile()) sizesBytes[entry] = stats.size;
      modifiedMs[entry] = stats.mtimeMs;
      createdMs[entry] = stats.birthtimeMs || NaN;
      modes[entry] = stats.mode;
      if (!indexOfOwner.has(stats.uid)) indexOfOwner.set(stats.uid, owners.push(userName(stats.uid)) - 1);
      ownerIndexes[entry] = indexOfOwner.get(stats.uid) ?? 0;
    } catch (error) {
      found.noteUnreadable(path, error);
    }
  }
  return {
    names: packNames(names),
    ...packFoldedNames(order.map((index) => folded[index] ?? '')),
    flags,
    folders: found.folders,
    folderIndexes,
    sizesBytes,
    modifiedMs,
    createdMs,
    modes,
    owners,
    ownerIndexes,
    linkTargets,
    hasAllDetails: described.length === count,
    warnings: found.warnings(),
  };
}

export function list({ source, detail }: { source: ListingSource; detail: ListingDetail }): Listing {
  if (source.kind === 'paths') return describe(gather(source), 'all');
  try {
    // Taken first, so that a change made during the listing shows as a newer stamp.
    const stamp = listingStampOf(fs.statSync(native(source.path)));
    return { ...describe(gather(source), detail), stamp, space: spaceIfKnown(source.path) };
  } catch (error) {
    throw diskError(error, 'open', source.path);
  }
}

function foldersAmong(folder: string, entries: readonly Dirent[]): string[] {
  const isFolder = (entry: Dirent) =>
    entry.isDirectory() ||
    (entry.isSymbolicLink() && statIfReachable(paths.join(folder, entry.name))?.isDirectory());
  const names = entries.filter(isFolder).map(({ name }) => name);
  return naturalOrder(names).map((index) => names[index] ?? '');
}

export function subfoldersOf(folder: string): Subfolder[] {
  try {
    const flags = new FolderFlags(folder);
    return foldersAmong(folder, readFolder(folder)).map((name) => ({ name, isHidden: flags.isHidden(name) }));
  } catch (error) {
    throw diskError(error, 'open', folder);
  }
}

/** A folder that cannot be read offers nothing. */
export function completeFolder({ folder, prefix }: { folder: string; prefix: string }): string[] {
  let entries: Dirent[];
  try {
    entries = readFolder(folder);
  } catch {
    return [];
  }
  const flags = new FolderFlags(folder);
  const begun = entries.filter(({ name }) => completes(prefix, name, () => flags.isHidden(name)));
  return foldersAmong(folder, begun).slice(0, maxCompletions);
}
