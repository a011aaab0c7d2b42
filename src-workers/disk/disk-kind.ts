// How far a disk's word can be taken. FUSE, network and FAT disks make up inode numbers and change times, ignore
// calls that they cannot carry out, and may be a second way to a folder that has a path of its own.
import { dirname } from 'node:path';
import { ifPossible } from './errors';
import { fs } from './fs';
import { type Stats, inspectIfThere } from './inspect';
import { native } from './lossless';
import { system } from './system/system';

/** As in Linux's magic.h. */
const plainTypes = new Set([
  0xef53, // ext2, ext3 and ext4
  0x58465342, // XFS
  0x9123683e, // Btrfs
  0xf2f52010, // F2FS
  0x2fc12fc1, // ZFS
  0xca451a4e, // bcachefs
  0x01021994, // tmpfs
]);
const fatTypes = new Set([0x4d44, 0x2011bab0]);

/** A device's number goes to another disk once the first is unmounted. Asking a plain disk again costs nothing. */
const keptMs = (type: number) => (plainTypes.has(type) ? 2 : 1000);
const types = new Map<bigint, { type: number; askedMs: number }>();

function typeOf(path: string, stats: Pick<Stats, 'dev' | 'isSymbolicLink'>): number {
  if (process.platform !== 'linux') return 0;
  const known = types.get(stats.dev);
  if (known && performance.now() - known.askedMs < keptMs(known.type)) return known.type;
  const found = ifPossible(() => fs.statfsSync(native(stats.isSymbolicLink() ? dirname(path) : path)));
  if (found) types.set(stats.dev, { type: found.type >>> 0, askedMs: performance.now() });
  return (found?.type ?? 0) >>> 0;
}

/** Whether the entry is on a disk that does what it says, and on which an inode number stands for one file. */
export function isOnPlainDisk(path: string, stats: Pick<Stats, 'dev' | 'isSymbolicLink'>): boolean {
  return plainTypes.has(typeOf(path, stats));
}

/** Whether the disk keeps a change time of its own for this file, which no program can put back. */
export function keepsChangeTime(path: string, stats: Stats): boolean {
  const type = typeOf(path, stats);
  return (
    plainTypes.has(type) || (!fatTypes.has(type) && stats.ctimeNs !== stats.mtimeNs && stats.ctimeNs > 0n)
  );
}

/** overlayfs, ntfs3 and eCryptfs, which nothing changes behind the kernel's back. */
const otherLocalTypes = new Set([0x794c7630, 0x7366746e, 0xf15f]);
const keepingDevices = new Set<bigint>();

/**
 * Whether a look at the file, without opening it, is sure to show any later change. A share or a FUSE disk may answer
 * from memory. Outside Linux, a disk is believed once one of its files has shown a change time of its own.
 */
export function showsEveryChange(path: string, stats: Stats): boolean {
  if (process.platform === 'linux')
    return isOnPlainDisk(path, stats) || otherLocalTypes.has(typeOf(path, stats));
  if (keepsChangeTime(path, stats)) keepingDevices.add(stats.dev);
  return keepingDevices.has(stats.dev) && !path.startsWith('\\\\');
}

/** Whether a later change is sure to have another time. One within the same tick of the disk's clock would not. */
export function isSettled({ ctimeNs, ctimeMs }: Stats): boolean {
  const tickMs = ctimeNs % 1_000_000_000n === 0n ? 2100 : 20;
  return Math.abs(Date.now() - Number(ctimeMs)) > tickMs;
}

/**
 * The system remembers for a while what a share or a FUSE disk said, and apart for each spelling of a name. So
 * whatever is about to be read, replaced or removed is looked at with this.
 */
export function inspectAfresh(path: string): Stats | undefined {
  const stats = inspectIfThere(path);
  return stats && refreshes(path, stats) ? inspectIfThere(path) : stats;
}

/** Gives whether `stats` may have been out of date. */
export function refreshes(path: string, stats: Stats): boolean {
  if (process.platform !== 'linux' || isOnPlainDisk(path, stats)) return false;
  ifPossible(() => system().refresh(path));
  return true;
}
