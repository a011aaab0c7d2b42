// Which place serves a path. This is the only code that looks at the disk to find out.
import { basename, dirname, join, sep } from 'node:path';
import { mayOpenAsFolder } from '@shared/archives/file-names';
import { UserError } from '@shared/failure';
import {
  type Ability,
  type PlaceKind,
  can,
  holdsTrash,
  refusalIn,
  traitsOf,
  trashPath,
} from '@shared/places/place';
import { isServerPath } from '@shared/servers/address';
import { type Location, locate } from '../archives/locate';
import { ifPossible } from '../disk/errors';
import { follow } from '../disk/inspect';

export type Resolved =
  | { readonly kind: 'disk' | 'server' | 'trash' }
  | { readonly kind: 'archive' | 'zip'; readonly location: Location };

const onDisk: Resolved = { kind: 'disk' };

/** What serves the inside of `path`, whatever its name says. A path that leads nowhere is the disk's to explain. */
export function resolveInside(path: string): Resolved {
  if (path === trashPath) return { kind: 'trash' };
  if (isServerPath(path)) return { kind: 'server' };
  const location = locate(path);
  return location ? { kind: location.isZip ? 'zip' : 'archive', location } : onDisk;
}

/** For a pane. A document is a zip too, but it is opened as one only with `isForced`. */
export function resolveFolder({ path, isForced }: { path: string; isForced?: boolean }): Resolved {
  const resolved = resolveInside(path);
  if ('location' in resolved)
    return isForced || resolved.location.inner || mayOpenAsFolder(basename(path)) ? resolved : onDisk;
  if (resolved.kind === 'disk' && isForced && ifPossible(() => follow(path))?.isDirectory() === false)
    throw new UserError(
      'not-a-folder',
      `${path} is not a zip, tar, gz, bz2, xz, zst, 7z, rar, cab or iso archive.`,
      path,
    );
  return resolved;
}

/** What serves the item itself. An archive that lies on a disk is the disk's. */
export function resolveItem(path: string): Resolved {
  if (isServerPath(path)) return { kind: 'server' };
  if (holdsTrash(dirname(path)) && ifPossible(() => follow(join(path, '../../info'))))
    return { kind: 'trash' };
  return resolveInside(dirname(path)).kind === 'disk' ? onDisk : resolveInside(path);
}

export interface ResolvedItems {
  /** That of the first. */
  readonly resolved: Resolved;
  readonly paths: string[];
}

/** The items by the kind of place that serves them, those on a disk first. It looks once for each folder. */
export function resolveItems(paths: readonly string[]): ResolvedItems[] {
  const byFolder = new Map<string, Resolved>();
  const groups = new Map<PlaceKind, ResolvedItems>([['disk', { resolved: onDisk, paths: [] }]]);
  for (const path of paths) {
    const resolved = byFolder.get(dirname(path)) ?? resolveItem(path);
    byFolder.set(dirname(path), resolved);
    const group = groups.get(resolved.kind) ?? { resolved, paths: [] };
    groups.set(resolved.kind, group);
    group.paths.push(path);
  }
  return [...groups.values()].filter((group) => group.paths.length > 0);
}

/** For a folder that the system could not open. `what` completes "Twindeck cannot …". */
export function requireAbility(folder: string, ability: Ability, what: string): void {
  const { kind } = resolveInside(folder);
  if (!can(kind, ability)) throw refusalIn(kind, what);
}

/** For a folder that is about to get files. */
export function requireWritable(folder: string): void {
  const resolved = resolveInside(folder);
  if (resolved.kind === 'server')
    throw new UserError(
      'read-only',
      `${folder} is on a server. Choose a folder on a disk, and copy the result there with F5.`,
      folder,
    );
  if (!('location' in resolved)) return;
  const { file, isZip } = resolved.location;
  const advice = isZip
    ? `To copy or move into it, write the target as ${join(file, sep)}`
    : 'Only a zip in one file can be changed. Unpack it with Alt+F9, and pack the files again with Alt+F5.';
  throw new UserError('read-only', `Twindeck cannot add to the archive ${file}. ${advice}`, file);
}

/** For a root that the system could not open, of a search whose hits are to be replaced. */
export function requireSearchable(path: string): void {
  const resolved = resolveInside(path);
  if (!('location' in resolved)) return;
  const advice = 'Text can be replaced only in files on a disk.';
  throw new UserError('bad-input', `${path} is ${traitsOf[resolved.kind].within}. ${advice}`, path);
}
