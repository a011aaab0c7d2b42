// The only ways in which a file gets its final name: whole, in one step, and over nothing but what was agreed.
import { UserError } from '@shared/ipc/failure';
import { fs } from '../disk/fs';
import { native, readLink } from '../disk/lossless';
import { readWithoutBlocking } from '../disk/whole-file';
import {
  applyToFile,
  applyToLink,
  attributesOf,
  firstModeFor,
  isLocked,
  setFolderMode,
  withOpen,
} from './attributes';
import { type Advance, clone, copyContent, verifyContent } from './content';
import { type Stats, inspect, inspectIfThere, stampOf, tolerating } from './inspect';
import { discard, temporaryBeside } from './temporary';

export interface Slot {
  readonly path: string;
  /** What the user agreed to overwrite. */
  readonly replaces?: Stats;
}

export interface CopyOptions {
  readonly isMove: boolean;
  readonly verify: boolean;
}

export interface Copy {
  /** As it was before it was read. */
  readonly original: Stats;
  readonly copy: Stats;
}

/** Another program got to the name between the look and the rename. */
export class SlotChangedError extends UserError {
  constructor(path: string) {
    super('exists', `Something else has taken the name ${path}.`, path);
  }
}

/** Node has no rename that refuses to overwrite, so the last look comes directly before it. */
export function renameInto(source: string, slot: Slot): void {
  const there = inspectIfThere(slot.path);
  if (there && (!slot.replaces || stampOf(there) !== stampOf(slot.replaces)))
    throw new SlotChangedError(slot.path);
  fs.renameSync(native(source), native(slot.path));
}

/** False when the slot is on another device. */
export function tryRenameInto(source: string, slot: Slot): boolean {
  const renamed = tolerating(['EXDEV'], () => {
    renameInto(source, slot);
    return true;
  });
  return renamed ?? false;
}

/** Like `tryRenameInto`, also for a read-only folder, which the system moves only if it may rewrite its "..". */
export function tryRenameUnlocking(source: string, stats: Stats, slot: Slot): boolean {
  if (!isLocked(stats)) return tryRenameInto(source, slot);
  const mode = Number(stats.mode) & 0o7777;
  let isMoved = false;
  setFolderMode(source, mode | 0o200);
  try {
    isMoved = tryRenameInto(source, slot);
    return isMoved;
  } finally {
    setFolderMode(isMoved ? slot.path : source, mode);
  }
}

/** `temporary` must not exist. After a failure it may, and is the caller's to discard. */
export function writeFile(
  source: string,
  temporary: string,
  verify: boolean,
  flush: boolean,
  advance: Advance,
): Copy {
  return withOpen(source, readWithoutBlocking | (fs.constants.O_NOFOLLOW ?? 0), (input) => {
    const original = fs.fstatSync(input, { bigint: true });
    if (!original.isFile()) throw new UserError('bad-input', 'It is no longer an ordinary file.');
    const isCloned = clone(source, original, temporary);
    const advanceHalf: Advance = (bytes) => advance(Math.floor(bytes / 2));
    const attributes = attributesOf(original);
    const write = (output: number) => {
      if (!isCloned) copyContent(input, original, output, verify ? advanceHalf : advance);
      if (verify) {
        fs.fsyncSync(output);
        verifyContent(input, temporary, advanceHalf);
      }
      const copy = applyToFile(output, attributes);
      if (flush) fs.fsyncSync(output);
      return copy;
    };
    return { original, copy: withOpen(temporary, isCloned ? 'r' : 'wx', write, firstModeFor(attributes)) };
  });
}

function writeLink(source: string, original: Stats, temporary: string): Copy {
  fs.symlinkSync(native(readLink(source)), native(temporary));
  applyToLink(temporary, attributesOf(original));
  return { original, copy: inspect(temporary) };
}

/** Copies a file or a link to a temporary sibling of the slot, then renames it. On any failure the slot is as it was. */
export function copyInto(
  source: string,
  stats: Stats | 'ordinary file',
  slot: Slot,
  options: CopyOptions,
  advance: Advance,
): Copy {
  const temporary = temporaryBeside(slot.path);
  // Whenever other content is about to go, this content must be on the disk first.
  const isFinal = options.isMove || slot.replaces !== undefined;
  try {
    const result =
      stats !== 'ordinary file' && stats.isSymbolicLink()
        ? writeLink(source, stats, temporary)
        : writeFile(source, temporary, options.verify, isFinal, advance);
    if (isFinal && stampOf(inspect(source)) !== stampOf(result.original))
      throw new UserError('busy', 'It changed while it was being copied, so the copy was discarded.');
    renameInto(temporary, slot);
    return result;
  } catch (error) {
    discard(temporary);
    throw error;
  }
}
