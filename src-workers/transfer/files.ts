// Copies or moves a batch of files into one folder.
import { UserError } from '@shared/ipc/failure';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import { flushFolder } from './attributes';
import { findSlot } from './conflicts';
import { fileCounter } from './file-counter';
import { arrivalAt, inspect, inspectIfThere, kindOf, stampOf } from './inspect';
import { type Copy, type CopyOptions, type Slot, SlotChangedError, copyInto, tryRenameInto } from './place';
import type { Destination, FileItem } from './steps';
import type { Supervisor } from './supervisor';

/** A copy in its place, whose original may still have to go. */
interface Placed extends Copy {
  readonly source: string;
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
  const { source } = file;
  const stats = inspect(source);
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
  return { source, slot, ...copyInto(source, stats, slot, options, advance) };
}

function transferFile(file: FileItem, into: Destination, options: CopyOptions, supervisor: Supervisor) {
  const { progress, control } = supervisor;
  const counter = fileCounter(progress, file.sizeBytes);
  const advance = (bytes: number) => {
    counter.add(bytes);
    control.checkpoint();
  };
  const outcome = supervisor.attempt(options.isMove ? 'move it' : 'copy it', file.source, () => {
    for (;;) {
      counter.restart();
      try {
        return transferOnce(file, into, options, supervisor, advance);
      } catch (error) {
        if (!(error instanceof SlotChangedError)) throw error;
      }
    }
  });
  counter.end(outcome !== undefined, control.isCancelled);
  return outcome === 'renamed' ? undefined : outcome;
}

function removeOriginal({ source, slot, original, copy }: Placed): true {
  const there = inspectIfThere(slot.path);
  // A pause or a question may have let hours pass. Some disks round dates on closing, so the size has to do.
  if (there?.size !== copy.size)
    throw new UserError('not-found', `It was kept, because its copy ${slot.path} has changed.`);
  if (stampOf(inspect(source)) !== stampOf(original))
    throw new UserError('busy', 'It was kept, because it has changed since it was copied.');
  fs.unlinkSync(native(source));
  return true;
}

/** An original goes only when its copy, and the copy's name, are on the disk. */
function finishMoves(placed: readonly Placed[], folder: string, supervisor: Supervisor): void {
  const isFlushed = supervisor.insist('flush the folder, so the originals stay', folder, () => {
    flushFolder(folder);
    return true;
  });
  for (const file of placed) {
    const { source, slot, copy } = file;
    if (!isFlushed) supervisor.report(source, 'It was kept, because its copy may not have reached the disk.');
    else if (supervisor.insist('remove the original after copying it', source, () => removeOriginal(file))) {
      supervisor.record({
        kind: slot.replaces ? 'replaced' : 'moved',
        from: source,
        ...arrivalAt(slot.path, copy),
      });
      continue;
    }
    recordCopy(file, supervisor);
  }
}

function mayBeTaken(path: string): boolean {
  try {
    return inspectIfThere(path) !== undefined;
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
    if (unfinished.length > 0 && mayBeTaken(file.target)) finish();
    const placed = transferFile(file, into, options, supervisor);
    if (!placed) continue;
    if (options.isMove) unfinished.push(placed);
    else recordCopy(placed, supervisor);
  }
  finish();
}
