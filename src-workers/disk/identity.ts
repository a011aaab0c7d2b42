// Whether two paths lead to one thing. Equal inode numbers prove that they do, but different ones prove nothing: a
// disk that ignores case may number each spelling, and a share can be mounted twice. There, a file is made by one
// path and looked for by the other.
import { basename, dirname } from 'node:path';
import { looseName } from '@shared/files/loose-name';
import { attributesOf, setDates } from './attributes';
import { isOnPlainDisk } from './disk-kind';
import { ifPossible, tolerating } from './errors';
import { fs } from './fs';
import { type Likeness, type Stats, childOf, follow, identityOf, inspect, inspectIfThere } from './inspect';
import { native, readFolder, realPath } from './lossless';
import { withOpen } from './open';
import { discard, isTemporaryName, temporaryIn } from './temporary';

/** Some network disks give every file the number 0. */
export function haveSameIdentity(first: Likeness, second: Likeness): boolean {
  return first.ino !== 0n && identityOf(first) === identityOf(second);
}

/** Undefined if nothing can be made in the folder. */
function showsIn({ path, stats }: DescribedFolder, other: DescribedFolder): boolean | undefined {
  const probe = temporaryIn(path);
  if (!ifPossible(() => withOpen(probe, 'wx', () => true))) return undefined;
  try {
    return inspectIfThere(childOf(other.path, basename(probe))) !== undefined;
  } finally {
    discard(probe);
    if (stats) ifPossible(() => setDates(realPath(path), attributesOf(stats)));
  }
}

/** A folder to compare with others. What has been found out about it is kept, so it is for one moment's use. */
export interface DescribedFolder {
  readonly path: string;
  readonly stats: Stats | undefined;
  readonly isPlain: boolean;
  names?: string;
}

export function describeFolder(path: string): DescribedFolder {
  const found = follow(path);
  const stats = found?.isDirectory() ? found : undefined;
  return { path, stats, isPlain: !!stats && isOnPlainDisk(path, stats) };
}

function namesIn(folder: DescribedFolder): string {
  const list = () => fs.readdirSync(native(folder.path)).filter((name) => !isTemporaryName(name));
  return (folder.names ??= ifPossible(list)?.toSorted().join('/') ?? '/');
}

/** Undefined where inode numbers cannot settle it. */
export function byNumbers(first: DescribedFolder, second: DescribedFolder): boolean | undefined {
  if (!first.stats || !second.stats) return false;
  if (first.path === second.path || haveSameIdentity(first.stats, second.stats)) return true;
  return first.isPlain && second.isPlain ? false : undefined;
}

/** It writes only where the two list the same names, and then to `first` if it can. */
export function areOneFolder(first: DescribedFolder, second: DescribedFolder): boolean {
  const known = byNumbers(first, second);
  if (known !== undefined) return known;
  if (namesIn(first) !== namesIn(second)) return false;
  return showsIn(first, second) ?? showsIn(second, first) ?? first.stats?.mtimeMs === second.stats?.mtimeMs;
}

export const isSameFolder = (first: string, second: string) =>
  areOneFolder(describeFolder(first), describeFolder(second));

/** `writable` is a folder that is about to be written to anyway, and may be too large to list for each file. */
function sharesEntries(writable: string, other: string): boolean {
  const [first, second] = [describeFolder(writable), describeFolder(other)];
  // Where there is no room to make sure, folders that look alike must count as one.
  return byNumbers(first, second) ?? showsIn(first, second) ?? namesIn(first) === namesIn(second);
}

export function isListed(path: string): boolean {
  const name = basename(path);
  return readFolder(dirname(path)).some((entry) => entry.name === name);
}

/** Whether removing or replacing `doomed`, which is there, would do the same to `other`. */
export function isSameEntry(doomed: string, other: string): boolean {
  if (doomed === other) return true;
  const [name, otherName] = [basename(doomed), basename(other)];
  if (looseName(name) !== looseName(otherName)) return false;
  if (!tolerating(['ENOTDIR'], () => inspectIfThere(other))) return false;
  if (!sharesEntries(dirname(doomed), dirname(other))) return false;
  return name === otherName || !(isListed(doomed) && isListed(other));
}

/** Whether a save to `doomed` would replace `other`. Links are followed. */
export function leadToSameFile(doomed: string, other: string): boolean {
  const [first, second] = [doomed, other].map((path) => ifPossible(() => realPath(path)));
  if (first === undefined || second === undefined) return false;
  return haveSameIdentity(inspect(first), inspect(second)) || isSameEntry(first, second);
}

/** Drops a path that only spells an earlier one's name in another way, as a.txt and A.TXT do on most sticks. */
export function withoutRespellings(paths: readonly string[]): string[] {
  const firsts = new Map<string, string>();
  return paths.filter((path) => {
    const key = looseName(path);
    const first = firsts.get(key);
    if (first === undefined) firsts.set(key, path);
    return first === undefined || !ifPossible(() => inspectIfThere(path) && isSameEntry(path, first));
  });
}
