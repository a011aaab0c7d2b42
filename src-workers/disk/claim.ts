// The only ways in which an entry gets or loses a name: in one step, and over nothing but what was agreed.
import { basename } from 'node:path';
import { UserError } from '@shared/failure';
import { isLocked, setFolderMode } from './attributes';
import { inspectAfresh } from './disk-kind';
import { ifPossible, succeeds, systemCode, tolerating, unsupported } from './errors';
import { fs } from './fs';
import { isReadOnlyOnWindows, renameOverReadOnly, whenLetGo } from './held';
import { haveSameIdentity } from './identity';
import {
  type Stats,
  drawnSibling,
  fingerprintOf,
  freeSibling,
  inspect,
  inspectIfThere,
  stampOf,
} from './inspect';
import { native } from './lossless';
import { withNameLocked } from './name-lock';
import { withOpen } from './open';
import { system } from './system/system';
import { discard, isTemporaryName, temporaryBeside } from './temporary';

export interface Slot {
  readonly path: string;
  /** What the user agreed to overwrite. */
  readonly replaces?: Stats;
}

/** Another job or program got to the name first. Nothing has been changed, so look again. */
export class SlotChangedError extends UserError {
  constructor(path: string) {
    super('exists', `Something else has taken the name ${path}.`, path);
  }
}

/** Does `work`, which begins by looking at a name, until nobody has come between the look and the claim. */
export function untilClaimed<T>(work: () => T): T {
  for (let tries = 1; ; tries++) {
    try {
      return work();
    } catch (error) {
      // A disk may call a name taken and free at once.
      if (!(error instanceof SlotChangedError) || tries === 1000) throw error;
    }
  }
}

/** For a call that makes `path` and fails if it is there. */
export function claiming<T>(path: string, make: () => T): T {
  try {
    return make();
  } catch (error) {
    throw ['EEXIST', 'ENOTEMPTY'].includes(systemCode(error) ?? '') ? new SlotChangedError(path) : error;
  }
}

const rename = (from: string, to: string) => fs.renameSync(native(from), native(to));
const isOurs = (path: string) => isTemporaryName(basename(path));
const noFlags = ['EINVAL', 'ENOSYS', 'ENOTSUP'];

/** False where the disk has no hard links. A kill leaves the file with both names. */
function renameByLink(from: string, stats: Stats, to: string): boolean {
  // macOS would link what a link points to.
  if (stats.isSymbolicLink() && process.platform !== 'linux') return false;
  if (!succeeds([...unsupported, 'EMLINK', 'EACCES'], () => fs.linkSync(native(from), native(to))))
    return false;
  if (isOurs(from)) discard(from);
  else {
    const isLinked = (now: Stats) => haveSameIdentity(now, stats) || stampOf(now) === stampOf(stats);
    try {
      // If another file has taken the old name meanwhile, it stays.
      tolerating(['ENOENT'], () => removeIf(from, (_, now) => isLinked(now)));
    } catch (error) {
      const [old, linked] = [from, to].map((path) => ifPossible(() => inspectIfThere(path)));
      if (old && linked && isLinked(old) && isLinked(linked)) discard(to);
      throw error;
    }
  }
  return true;
}

/** The name is taken by an empty entry of the same kind, which the rename then replaces. */
function renameOverPlaceholder(from: string, stats: Stats, to: string): void {
  if (stats.isDirectory()) {
    // Windows never renames onto a folder. Elsewhere the rename fails if anything has been put into it.
    if (process.platform !== 'win32') fs.mkdirSync(native(to), 0o700);
    else if (inspectIfThere(to)) throw new SlotChangedError(to);
    try {
      return rename(from, to);
    } catch (error) {
      if (process.platform !== 'win32') ifPossible(() => fs.rmdirSync(native(to)));
      throw error;
    }
  }
  if (inspectIfThere(to)) throw new SlotChangedError(to);
  // An empty file could not be told from its placeholder afterwards, and need not be.
  withNameLocked(to, stats.size > 0n, (keepLock) => {
    withOpen(to, 'wx', () => {});
    try {
      rename(from, to);
    } catch (error) {
      const isTidy = ifPossible(() => inspectAfresh(to)?.size !== 0n || (fs.unlinkSync(native(to)), true));
      if (!isTidy) keepLock();
      throw error;
    }
  });
}

/** Throws a SlotChangedError if `to` is taken. */
export function renameFresh(from: string, to: string): void {
  claiming(to, () => {
    if (succeeds(noFlags, () => whenLetGo([from], () => system().renameNoReplace(from, to)))) return;
    const stats = inspect(from);
    if (stats.isDirectory() || !renameByLink(from, stats, to)) renameOverPlaceholder(from, stats, to);
  });
}

/** Swapping shows what was really there, and can be taken back. False where the disk cannot swap. */
function replaceBySwap(temporary: string, path: string, agreed: Stats): boolean {
  const ours = inspect(temporary);
  if (!succeeds([...noFlags, 'ENOENT'], () => system().exchange(temporary, path))) return false;
  const old = ifPossible(() => inspect(temporary));
  if (old?.ino === agreed.ino && stampOf(old) === stampOf(agreed)) {
    discard(temporary);
    return true;
  }
  const isBack = ifPossible(() => (system().exchange(temporary, path), inspect(temporary).ino === ours.ino));
  if (!isBack) putBack(temporary, path);
  throw new SlotChangedError(path);
}

function renameOver(from: string, path: string, agreed: Stats): void {
  let hasUnlocked = false;
  function replace(): boolean {
    const there = inspectAfresh(path);
    if (!there) return false;
    // Replacing one name of a file with several changes the change time of them all. So does an earlier try's unlocking.
    const isAsAgreed =
      agreed.nlink > 1n || hasUnlocked
        ? there.ino === agreed.ino
        : fingerprintOf(there) === fingerprintOf(agreed);
    if (!isAsAgreed || stampOf(there) !== stampOf(agreed)) throw new SlotChangedError(path);
    // A kill between a swap and the removal would leave the old content under the name of a user's source.
    if (!isOurs(from) || !replaceBySwap(from, path, agreed)) {
      hasUnlocked = isReadOnlyOnWindows(there);
      (hasUnlocked ? renameOverReadOnly : rename)(from, path);
    }
    return true;
  }
  if (!withNameLocked(path, false, () => whenLetGo([from, path], replace))) renameFresh(from, path);
}

export function renameInto(from: string, { path, replaces }: Slot): void {
  if (replaces) renameOver(from, path, replaces);
  else renameFresh(from, path);
}

/** False when the slot is on another device. */
export function tryRenameInto(from: string, slot: Slot): boolean {
  return succeeds(['EXDEV'], () => renameInto(from, slot));
}

/** Like `tryRenameInto`, also for a read-only folder, which the system moves only if it may rewrite its "..". */
export function tryRenameUnlocking(from: string, stats: Stats, slot: Slot): boolean {
  if (!isLocked(stats)) return tryRenameInto(from, slot);
  const mode = Number(stats.mode) & 0o7777;
  let isMoved = false;
  setFolderMode(from, mode | 0o200);
  try {
    isMoved = tryRenameInto(from, slot);
    return isMoved;
  } finally {
    setFolderMode(isMoved ? slot.path : from, mode);
  }
}

const putBackTries = { claiming: 2, inAll: 12 };

/**
 * Gives a user's file that is under a temporary name a real one again: its own, or a numbered one if that is taken.
 * Claiming a name can take many calls on a failing disk, so the last tries draw one that nothing else has.
 */
function putBack(aside: string, path: string): void {
  for (let tries = 1; ; tries++) {
    try {
      if (tries > putBackTries.claiming) return rename(aside, drawnSibling(path));
      return renameFresh(aside, inspectIfThere(path) ? freeSibling(path, false) : path);
    } catch (error) {
      if (tries < putBackTries.inAll) continue;
      throw new StrandedError(path, aside, { cause: error });
    }
  }
}

/** Whoever catches it must not discard the temporary file. */
export class StrandedError extends UserError {
  constructor(path: string, aside: string, { cause }: ErrorOptions) {
    super(
      'other',
      `${path} could not get its name back, and is now the hidden file ${aside}. Rename it.`,
      path,
    );
    this.cause = cause;
  }
}

/**
 * Removes a file if `isExpendable` accepts it, and gives whether it did. The file is first taken out of everyone's
 * way, so that what is judged is what is removed. A kill leaves it under a temporary name, to be cleared away, so the
 * caller must have seen it to be expendable directly before.
 */
export function removeIf(path: string, isExpendable: (aside: string, stats: Stats) => boolean): boolean {
  const aside = temporaryBeside(path);
  // Phones and some cloud disks cannot rename, and a full disk may have no room for the longer name.
  const at = succeeds([...noFlags, 'ENOSPC', 'EDQUOT'], () => whenLetGo([path], () => rename(path, aside)))
    ? aside
    : path;
  let isRemoved = false;
  try {
    if (!isExpendable(at, inspectAfresh(at) ?? inspect(at))) return false;
    fs.unlinkSync(native(at));
    return (isRemoved = true);
  } finally {
    if (!isRemoved && at === aside) putBack(aside, path);
  }
}
