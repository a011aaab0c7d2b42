// Copies or moves a batch of files into one folder.
import { basename } from 'node:path';
import { UserError } from '@shared/failure';
import { mayBeRefused } from '@shared/files/legal-name';
import { tryRenameInto, untilClaimed } from '../disk/claim';
import { isOnPlainDisk } from '../disk/disk-kind';
import { type Stats, inspect, inspectIfThere, kindOf } from '../disk/inspect';
import { occupantOf } from '../disk/name-lock';
import { flush } from '../disk/open';
import { type Berth, land } from './backup';
import { findSlot } from './conflicts';
import { fileCounter } from './file-counter';
import { copiedTo, copyInto, movedTo, removeOriginal } from './place';
import type { Destination, FileItem } from './steps';
import type { Supervisor } from './supervisor';
import type { Copy, CopyOptions } from './write';

/** A copy in its place, whose original may still have to go. */
export interface Placed extends Copy {
  readonly source: string;
  readonly sizeBytes: number;
  readonly slot: Berth;
}

function recordCopy(placed: Placed, supervisor: Supervisor): void {
  supervisor.record(copiedTo(placed.slot, placed.source, placed));
}

function movesByRename(source: string, stats: Stats, slot: Berth, supervisor: Supervisor): boolean {
  // Finding that out by trying would put the old file in the trash and take it out again.
  if (slot.keepsOld && slot.replaces?.dev !== stats.dev) return false;
  const change = movedTo(slot, source, stats);
  const isMoved = land(slot, change, supervisor, (free) => tryRenameInto(source, free));
  if (isMoved) supervisor.record(change);
  return isMoved;
}

function transferOnce(
  file: FileItem,
  into: Destination,
  options: CopyOptions,
  supervisor: Supervisor,
  advance: (bytes: number) => void,
): Placed | 'renamed' | undefined {
  const { source, sizeBytes, isLinked } = file;
  const stats = occupantOf(source) ?? inspect(source);
  if (stats.isDirectory()) throw new UserError('is-a-folder', 'It has become a folder since the job began.');
  const slot = findSlot(file, stats, into, supervisor);
  if (!slot) return undefined;
  if (options.isMove && movesByRename(source, stats, slot, supervisor)) return 'renamed';
  if (kindOf(stats) === 'special')
    return void supervisor.report(source, 'It is a pipe, socket or device, which has no content to copy.');
  return {
    source,
    sizeBytes,
    slot,
    ...copyInto({ source, stats, isLinked }, slot, options, advance, supervisor),
  };
}

function transferFile(file: FileItem, into: Destination, options: CopyOptions, supervisor: Supervisor) {
  const { progress, control } = supervisor;
  const counter = fileCounter(progress, file.sizeBytes);
  const advance = (bytes: number) => {
    counter.add(bytes);
    control.checkpoint();
  };
  const outcome = supervisor.attempt(options.isMove ? 'move it' : 'copy it', file.source, () =>
    untilClaimed(() => {
      counter.restart();
      return transferOnce(file, into, options, supervisor, advance);
    }),
  );
  counter.end(outcome !== undefined, control.isCancelled);
  return outcome === 'renamed' ? undefined : outcome;
}

/** Comparing this much is over too soon to be worth cutting short, and a cancel should leave no file in both places. */
const uninterruptedBytes = 16 * 1024 * 1024;

export function finishMove(file: Placed, supervisor: Supervisor): boolean {
  const { source, slot, sizeBytes } = file;
  const advance = () => sizeBytes > uninterruptedBytes && supervisor.control.checkpoint();
  const isRemoved = supervisor.insist('remove the original after copying it', source, () => {
    const isKept = !file.attributes?.extended?.length && isOnPlainDisk(slot.path, file.copy);
    supervisor.change(movedTo(slot, source, file.copy, isKept ? undefined : file.attributes), () =>
      removeOriginal(source, slot, file, advance),
    );
    return true;
  });
  return isRemoved ?? false;
}

/** An original goes only when its copy, and the copy's name, are on the disk. */
function finishMoves(placed: readonly Placed[], folder: string, supervisor: Supervisor): void {
  const isFlushed = supervisor.insist('flush the folder, so the originals stay', folder, () => {
    flush(folder);
    return true;
  });
  for (const file of placed) {
    const { source, sizeBytes } = file;
    if (!isFlushed) supervisor.report(source, 'It was kept, because its copy may not have reached the disk.');
    else if (finishMove(file, supervisor)) continue;
    recordCopy(file, supervisor);
    // It is listed as left undone, so it does not count as moved too.
    supervisor.progress.addDone(-sizeBytes, -1);
    if (!supervisor.control.isCancelled) supervisor.progress.addTotal(-sizeBytes, -1);
  }
}

function mayMeetOwnFile({ target }: FileItem): boolean {
  try {
    return mayBeRefused(basename(target)) || inspectIfThere(target) !== undefined;
  } catch {
    // The transfer itself will meet this error, and ask about it.
    return true;
  }
}

export function transferFiles(
  files: readonly FileItem[],
  into: Destination,
  options: CopyOptions,
  supervisor: Supervisor,
): void {
  // Flushing the folder once for many files is what makes moving small ones bearable.
  const unfinished: Placed[] = [];
  const finish = () => unfinished.length > 0 && finishMoves(unfinished.splice(0), into.target, supervisor);
  for (const file of files) {
    // A conflict must find every earlier move on record, to see whether one of those is what is in the way.
    if (unfinished.length > 0 && mayMeetOwnFile(file)) finish();
    const placed = transferFile(file, into, options, supervisor);
    if (!placed) continue;
    if (options.isMove) unfinished.push(placed);
    else recordCopy(placed, supervisor);
  }
  finish();
}
