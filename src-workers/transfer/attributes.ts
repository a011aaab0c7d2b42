import type { Attributes } from '@shared/transfer/changes';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import { type Stats, inspect, tolerating } from './inspect';

/** How FAT, exFAT and many network disks say that they have no owners or modes. */
const unsupported = ['EPERM', 'ENOTSUP', 'ENOSYS', 'EINVAL'];
const setIdBits = 0o6000;
const privateMode = 0o600;

export function attributesOf(stats: Stats): Attributes {
  return {
    mode: Number(stats.mode) & 0o7777,
    uid: Number(stats.uid),
    gid: Number(stats.gid),
    accessedMicros: Number(stats.atimeNs / 1000n),
    modifiedMicros: Number(stats.mtimeNs / 1000n),
  };
}

/** Seconds pass through a double and are then cut off, so aim mid-microsecond. Node reads a negative number as "now". */
function timeArgument(micros: number): number | Date {
  return micros < 0 ? new Date(Math.floor(micros / 1000)) : (micros + 0.5) / 1e6;
}

function timesOf({ accessedMicros, modifiedMicros }: Attributes) {
  return [timeArgument(accessedMicros), timeArgument(modifiedMicros)] as const;
}

/** Even one's own file needs a look: a set-group-id folder gives its group to whatever is made in it. */
const hasOwnerOf = (stats: Stats, { uid, gid }: Attributes) =>
  Number(stats.uid) === uid && Number(stats.gid) === gid;

/** Whether the copy now has the original's owner and group. Only root may give a file away. */
function keepOwner({ uid, gid }: Attributes, change: (uid: number, gid: number) => void): boolean {
  const ownUid = process.geteuid?.() ?? 0;
  const mayGive = ownUid === 0 || uid === ownUid;
  const kept = tolerating([...unsupported, 'EACCES'], () => {
    change(mayGive ? uid : -1, gid);
    return mayGive;
  });
  return kept ?? false;
}

/**
 * The mode to make a copy with. It stays private until it has its group, unless the group makes no difference to
 * who may read it. Then the mode is usually right from the start.
 */
export function firstModeFor({ mode }: Attributes): number {
  const [group, others] = [(mode >> 3) & 7, mode & 7];
  return (group === others ? mode & 0o755 : 0) | privateMode;
}

/** Gives the file's identity, size and dates as they then are. */
export function applyToFile(descriptor: number, attributes: Attributes): Stats {
  tolerating(unsupported, () => fs.futimesSync(descriptor, ...timesOf(attributes)));
  const stats = fs.fstatSync(descriptor, { bigint: true });
  const isOwned = hasOwnerOf(stats, attributes);
  if (isOwned && (Number(stats.mode) & 0o7777) === attributes.mode) return stats;
  const hasOwner = isOwned || keepOwner(attributes, (uid, gid) => fs.fchownSync(descriptor, uid, gid));
  // Someone else's set-user-id program must not become ours.
  const mode = hasOwner ? attributes.mode : attributes.mode & ~setIdBits;
  tolerating(unsupported, () => fs.fchmodSync(descriptor, mode));
  return stats;
}

export function applyToLink(path: string, attributes: Attributes): void {
  if (!hasOwnerOf(inspect(path), attributes))
    keepOwner(attributes, (uid, gid) => fs.lchownSync(native(path), uid, gid));
  tolerating(unsupported, () => fs.lutimesSync(native(path), ...timesOf(attributes)));
}

/** It stays open to its owner until it is full. */
export function makeFolderFor(path: string, { mode }: Attributes): void {
  fs.mkdirSync(native(path), (mode & 0o777) | 0o700);
}

export function applyToFolder(path: string, attributes: Attributes): void {
  applyToLink(path, attributes);
  setFolderMode(path, attributes.mode);
}

export function setFolderMode(path: string, mode: number): void {
  tolerating(unsupported, () => fs.chmodSync(native(path), mode));
}

/** Whether it is a folder that its owner may not write to. */
export const isLocked = (stats: Stats) => stats.isDirectory() && (stats.mode & 0o200n) === 0n;

/** Makes the folder's entries survive a power cut, where the system lets a folder be flushed. */
export function flushFolder(path: string): void {
  tolerating([...unsupported, 'EACCES', 'EISDIR'], () => withOpen(path, 'r', fs.fsyncSync));
}

export function withOpen<T>(
  path: string,
  flags: string | number,
  work: (descriptor: number) => T,
  mode = privateMode,
): T {
  const descriptor = fs.openSync(native(path), flags, mode);
  try {
    return work(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
