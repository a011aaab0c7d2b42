// Looking at files without changing them. Stats are bigints, since inode numbers can exceed 2^53.
import { randomBytes } from 'node:crypto';
import type { BigIntStats } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { ConflictSide } from '@shared/jobs/questions';
import type { FileVersion } from '@shared/replace/target';
import { numberedName } from '@shared/transfer/numbered-name';
import { tolerating } from './errors';
import { fs } from './fs';
import { native, realPath } from './lossless';

export type Stats = BigIntStats;

/** What a conflict is judged by. An entry of an archive has this much too. */
export type Likeness = Pick<
  Stats,
  'isFile' | 'isDirectory' | 'isSymbolicLink' | 'size' | 'mtimeMs' | 'dev' | 'ino'
>;

/** The entry itself, never what a link points to. */
export function inspect(path: string): Stats {
  return fs.lstatSync(native(path), { bigint: true });
}

export function inspectIfThere(path: string): Stats | undefined {
  return fs.lstatSync(native(path), { bigint: true, throwIfNoEntry: false });
}

/** What the path leads to, or undefined where it leads nowhere. */
export function follow(path: string): Stats | undefined {
  return tolerating(['ENOENT', 'ENOTDIR', 'ELOOP'], () => fs.statSync(native(path), { bigint: true }));
}

export function kindOf(stats: Likeness): ConflictSide['kind'] {
  if (stats.isFile()) return 'file';
  if (stats.isDirectory()) return 'folder';
  return stats.isSymbolicLink() ? 'link' : 'special';
}

export function identityOf(stats: Pick<Stats, 'dev' | 'ino'>): string {
  return `${stats.dev}:${stats.ino}`;
}

/** Changes when a file is edited, but not when it is moved. A folder's lasts for as long as the folder does. */
export function stampOf(stats: Stats): string {
  return stats.isDirectory() ? `folder ${stats.ino}` : `${stats.size} ${stats.mtimeNs / 1000n}`;
}

/** Unlike the stamp, it also tells an edit whose date was put back, and another file in the place of this one. */
export function fingerprintOf(stats: Stats): string {
  return `${stats.ino} ${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}`;
}

export function arrivalAt(to: string, stats: Stats) {
  return { to, identity: identityOf(stats), stamp: stampOf(stats) };
}

/** Much faster than `join`, which normalises. */
export function childOf(folder: string, name: string): string {
  return folder.endsWith(sep) ? folder + name : folder + sep + name;
}

/** From the parent up to the root. */
export function* ancestorsOf(path: string): Generator<string> {
  for (let child = path, parent = dirname(path); parent !== child; child = parent, parent = dirname(parent))
    yield parent;
}

/** Drops repeats, and paths that go along with a folder in the list. */
export function topMost(paths: readonly string[]): string[] {
  const all = new Set(paths);
  const takesAlong = (folder: string) => all.has(folder) && !inspectIfThere(folder)?.isSymbolicLink();
  return [...all].filter((path) => ![...ancestorsOf(path)].some(takesAlong));
}

/** With the links that lead to the entry resolved, but not the entry itself. */
export function realLocation(path: string): string {
  return join(realPath(dirname(path)), basename(path));
}

/** Up to here the first gap in the numbers is found. */
const numbersTriedInOrder = 16;

/** A free one of "name (2)", "name (3)" and so on. A long run of taken numbers is passed in strides. */
export function freeSibling(path: string, isFolder: boolean): string {
  const sibling = (step: number) => childOf(dirname(path), numberedName(basename(path), isFolder, step));
  let [taken, free] = [0, 1];
  while (inspectIfThere(sibling(free)))
    [taken, free] = [free, free < numbersTriedInOrder ? free + 1 : 2 * free];
  while (free - taken > 1) {
    const middle = Math.floor((taken + free) / 2);
    if (inspectIfThere(sibling(middle))) taken = middle;
    else free = middle;
  }
  return sibling(free);
}

/** Beside `path` and ending like it, for a file that must have a name in plain sight. */
export function drawnSibling(path: string): string {
  const ending = Array.from(basename(path)).slice(-50).join('');
  return childOf(dirname(path), `kept-${randomBytes(6).toString('hex')}-${ending}`);
}

/** Replacing one name of a file with several changes the change time of them all. */
export const versionIn = (stats: Stats): FileVersion => ({
  stamp: stampOf(stats),
  changedNs: stats.nlink > 1n ? undefined : String(stats.ctimeNs),
});
