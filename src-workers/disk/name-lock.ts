// Where a name cannot be taken in one call, Twindeck's jobs take turns at it, in whichever process they run.
import { basename, dirname } from 'node:path';
import { threadId } from 'node:worker_threads';
import { looseName } from '@shared/files/loose-name';
import { inspectAfresh } from './disk-kind';
import { ifPossible, systemCode, tolerating } from './errors';
import { fs } from './fs';
import { type Stats, childOf, inspectIfThere } from './inspect';
import { native } from './lossless';
import { type Mark, markPath, readMark, writeMark } from './marks';
import { discard, isGone, thisProcess } from './temporary';

/**
 * A lock is held for three or four calls. One that names nobody was cut off between the first two. One that is about
 * to go is better left unread: exfat-fuse aborts when a file is removed while open under another spelling.
 */
const patienceMs = { unread: 100, named: 30_000, unnamed: 2000 };
/** A placeholder is made directly after its lock. */
const placeholderDelayMs = 10_000n;

const maxClearings = 8;

const sleeper = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

const lockOf = (path: string) => markPath(path, 'lock', looseName(basename(path)));

/** Removes a mark whose process has ended, and first the placeholder that it speaks for. */
export function clearMark(file: string, mark: Mark | undefined): void {
  if (mark?.isPlaceholder) {
    const path = childOf(dirname(file), mark.name);
    const [held, lock] = [inspectAfresh(path), inspectAfresh(file)];
    const isOfLock = held && lock?.uid === held.uid && held.mtimeMs - lock.mtimeMs < placeholderDelayMs;
    if (isOfLock && held.isFile() && held.size === 0n) fs.unlinkSync(native(path));
  }
  discard(file);
}

/** False if an abandoned lock cannot be removed, as when it is another user's. That must not hold the name for ever. */
function acquire(file: string, mark: Parameters<typeof writeMark>[1]): boolean {
  let waitedFor: { stamp?: bigint; sinceMs: number } | undefined;
  for (let clearedCount = 0; ;) {
    try {
      writeMark(file, mark);
      return true;
    } catch (error) {
      if (systemCode(error) !== 'EEXIST') throw error;
    }
    const stamp = inspectAfresh(file)?.mtimeNs;
    if (!waitedFor || waitedFor.stamp !== stamp) waitedFor = { stamp, sinceMs: performance.now() };
    const waitedMs = performance.now() - waitedFor.sinceMs;
    const holder = waitedMs > patienceMs.unread ? readMark(file) : undefined;
    const isOverdue = waitedMs > patienceMs[holder ? 'named' : 'unnamed'];
    // This thread holds one lock at a time, so another of its own is one that it could not remove.
    const isOurs =
      holder?.machine === thisProcess.machine &&
      holder.processId === process.pid &&
      holder.threadId === threadId;
    if (!isOverdue && !isOurs && !(holder && isGone(holder))) Atomics.wait(sleeper, 0, 0, 1);
    else {
      clearMark(file, holder);
      if (++clearedCount > maxClearings) return false;
    }
  }
}

/**
 * With `isPlaceholder`, an empty file that a kill leaves at `path` is known for ours. `work` calls `keepLock` if it has
 * to leave one there itself.
 */
export function withNameLocked<T>(
  path: string,
  isPlaceholder: boolean,
  work: (keepLock: () => void) => T,
): T {
  const file = lockOf(path);
  let isToRemove = acquire(file, { name: basename(path), isPlaceholder, threadId });
  try {
    return work(() => (isToRemove = false));
  } finally {
    // One that stays holds up every other job that wants the name.
    for (let tries = 0; isToRemove && tries < 3; tries++)
      isToRemove = !ifPossible(() => (tolerating(['ENOENT'], () => fs.unlinkSync(native(file))), true));
  }
}

/** What has the name. An empty file may only hold it for another job, which is then waited for. */
export function occupantOf(path: string): Stats | undefined {
  const stats = inspectAfresh(path);
  if (stats?.size !== 0n || !stats.isFile()) return stats;
  if (inspectIfThere(lockOf(path))) withNameLocked(path, false, () => {});
  return inspectAfresh(path);
}
