// Copies or moves a batch of files into one folder.
import { basename } from 'node:path';
import { UserError } from '@shared/failure';
import { mayBeRefused } from '@shared/files/legal-name';
import { type Slot, tryRenameInto, untilClaimed } from '../disk/claim';
import { arrivalAt, inspect, inspectIfThere, kindOf, stampOf } from '../disk/inspect';
import { occupantOf } from '../disk/name-lock';
import { flush } from '../disk/open';
import { findSlot } from './conflicts';
import { fileCounter } from './file-counter';
import { type Copy, type CopyOptions, copyInto, removeOriginal } from './place';
import type { Destination, FileItem } from './steps';
import type { Supervisor } from './supervisor';

/** A copy in its place, whose original may still have to go. */
interface Placed extends Copy {
  readonly source: string;
  readonly sizeBytes: number;
  readonly slot: Slot;
}

function recordCopy({ source, slot, original, copy }: Placed, supervisor: Supervisor): void {
  const arrival = arrivalAt(slot.path, copy);
  supervisor.record(
    slot.replaces
      ? { kind: 'replaced', ...arrival }
      : { kind: 'copied', from: source, originalStamp: stampOf(original), ...arrival },
  );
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
  if (options.isMove && tryRenameInto(source, slot)) {
    supervisor.record({
      kind: slot.replaces ? 'replaced' : 'moved',
      from: source,
      ...arrivalAt(slot.path, stats),
    });
    return 'renamed';
  }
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

function finishMove(file: Placed, supervisor: Supervisor): boolean {
  const { source, slot, sizeBytes } = file;
  const advance = () => sizeBytes > uninterruptedBytes && supervisor.control.checkpoint();
  const isRemoved = supervisor.insist('remove the original after copying it', source, () => {
    removeOriginal(source, slot, file, advance);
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
    const { source, slot, copy, sizeBytes } = file;
    if (!isFlushed) supervisor.report(source, 'It was kept, because its copy may not have reached the disk.');
    else if (finishMove(file, supervisor)) {
      supervisor.record({
        kind: slot.replaces ? 'replaced' : 'moved',
        from: source,
        ...arrivalAt(slot.path, copy),
      });
      continue;
    }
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
