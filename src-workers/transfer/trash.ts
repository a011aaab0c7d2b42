// Moves items to the trash, and clears up after those that have left it.
import { basename, dirname } from 'node:path';
import { CancelledError } from '@shared/jobs/control';
import type { ChangeOf } from '@shared/transfer/changes';
import { tryRenameUnlocking } from '../disk/claim';
import { fs } from '../disk/fs';
import { type Stats, arrivalAt, inspect, inspectIfThere, realLocation, topMost } from '../disk/inspect';
import { native } from '../disk/lossless';
import { NoTrashError, binFor, explainingNoTrash } from '../trash/bins';
import { freePlaces, noteAbout, noteFileOf, readNote, writeNote } from '../trash/notes';
import { deleteInstead } from './delete';
import type { Supervisor } from './supervisor';

export interface Trashing {
  readonly path: string;
  readonly stats: Stats;
  readonly homeTrash: string;
  readonly isBackup?: true;
}

/** `put` gives the item its name in the trash, or false if that is on another disk. Throws a NoTrashError. */
export function putInTrash(
  { path, stats, homeTrash, isBackup }: Trashing,
  supervisor: Supervisor,
  put: (to: string) => boolean,
): ChangeOf<'trashed'> {
  const location = realLocation(path);
  const bin = binFor(location, homeTrash);
  for (const places = freePlaces(basename(location), bin); ;) {
    const to = explainingNoTrash(() => places.next().value);
    const infoFile = noteFileOf(to);
    const change = { kind: 'trashed', from: path, infoFile, isBackup, ...arrivalAt(to, stats) } as const;
    const isPut = supervisor.step(change, () => {
      if (!explainingNoTrash(() => writeNote(infoFile, noteAbout(location, bin)))) return false;
      try {
        if (put(to)) return true;
        throw new NoTrashError('The trash is on another disk.');
      } catch (error) {
        fs.unlinkSync(native(infoFile));
        throw error;
      }
    });
    if (isPut) return change;
  }
}

function moveToTrash(path: string, stats: Stats, homeTrash: string, supervisor: Supervisor): void {
  // Where nothing can be removed, offering to delete it for good would only mislead.
  fs.accessSync(native(dirname(path)), fs.constants.W_OK);
  const move = (to: string) => tryRenameUnlocking(path, stats, { path: to });
  supervisor.record(putInTrash({ path, stats, homeTrash }, supervisor, move));
  supervisor.progress.addDone(0, 1);
}

/** Nothing is deleted for good without a yes. */
export function offerDeletion(
  { path, message }: { path: string; message: string },
  supervisor: Supervisor,
  recheck?: () => void,
): void {
  const choice = supervisor.ask({ kind: 'no-trash', path, message });
  if (choice === 'cancel') throw new CancelledError();
  if (choice === 'delete') recheck?.();
  supervisor.progress.addTotal(0, -1);
  if (choice === 'delete') deleteInstead(path, supervisor);
  else supervisor.report(path, `It was kept. ${message}`);
}

/** `check` throws if the item must stay. It runs again after any pause or question, since those can last hours. */
export function trashOne(path: string, homeTrash: string, supervisor: Supervisor, check?: () => void): void {
  supervisor.attempt('move it to the trash', path, () => {
    check?.();
    try {
      moveToTrash(path, inspect(path), homeTrash, supervisor);
    } catch (error) {
      if (!(error instanceof NoTrashError)) throw error;
      offerDeletion({ path, message: error.message }, supervisor, check);
    }
  });
}

export function trashAll(
  { paths, homeTrash }: { paths: readonly string[]; homeTrash: string },
  supervisor: Supervisor,
): void {
  const roots = topMost(paths);
  supervisor.progress.addTotal(0, roots.length);
  supervisor.progress.markTotalFinal();
  for (const path of roots) trashOne(path, homeTrash, supervisor);
}

/** For those of these items that are no longer in their bins. */
export function dropNotes(items: readonly string[], supervisor: Supervisor): void {
  for (const from of items) {
    const infoFile = noteFileOf(from);
    supervisor.insist('remove its note from the trash', infoFile, () => {
      const text = inspectIfThere(from) ? undefined : readNote(infoFile);
      if (text === undefined) return;
      const change = { kind: 'note-removed', from, infoFile, text } as const;
      supervisor.change(change, () => fs.rmSync(native(infoFile), { force: true }));
    });
  }
}
