// Takes an operation's changes back.
import { dirname } from 'node:path';
import { UserError } from '@shared/failure';
import { isServerPath } from '@shared/servers/address';
import { type Change, type ChangeOf, ofKind } from '@shared/transfer/changes';
import { applyToFolder, setDates, setFolderMode } from '../disk/attributes';
import { removeIf, tryRenameUnlocking } from '../disk/claim';
import { inspectAfresh } from '../disk/disk-kind';
import { fs } from '../disk/fs';
import { isSameEntry } from '../disk/identity';
import { type Stats, follow, inspect, inspectIfThere, stampOf } from '../disk/inspect';
import { native } from '../disk/lossless';
import { flush } from '../disk/open';
import { replayModes } from '../permissions/change-modes';
import { renameBatch } from '../rename/batch';
import { oppositeBatch } from '../rename/undo';
import { bringOldContentBack } from '../replace/take-back';
import { oneByOne } from '../transfer/earlier';
import { isRespelling, respell } from '../transfer/naming';
import { removeIfEmpty } from '../transfer/new-folder';
import { copyInto, movedTo, removeOriginal } from '../transfer/place';
import type { Supervisor } from '../transfer/supervisor';
import { writeNote } from '../trash/notes';
import { type FileChange, checkUndo, fileKinds, isSameInode, mayBeOnlyCopy, obstacleTo } from './obstacles';

/** Across disks, as a move does it. */
function copyBack(change: ChangeOf<'moved' | 'trashed'>, stats: Stats, supervisor: Supervisor): void {
  const { to: source, from: path } = change;
  const { progress, control } = supervisor;
  let countedBytes = 0;
  const advance = (bytes: number) => {
    countedBytes += bytes;
    progress.addDone(bytes);
    control.checkpoint();
  };
  progress.addTotal(Number(stats.size));
  supervisor.writeIn(dirname(path));
  try {
    const options = {
      isMove: true,
      verify: false,
      attributes: change.kind === 'moved' ? change.original : undefined,
    };
    const copied = copyInto({ source, stats, isLinked: true }, { path }, options, advance, supervisor);
    flush(dirname(path));
    supervisor.change(movedTo({ path }, source, copied.copy), () =>
      removeOriginal(source, { path }, copied, () => {}),
    );
  } finally {
    progress.addDone(Number(stats.size) - countedBytes);
  }
}

const hasOriginal = (change: Change): change is ChangeOf<'copied'> =>
  change.kind === 'copied' && !isServerPath(change.from);

export function removeCopy(change: ChangeOf<'copied' | 'file-made' | 'made'>): void {
  const { to, stamp } = change;
  const isExpendable = (_aside: string, stats: Stats) =>
    // If the two paths lead to one file, the original goes out of sight with the copy.
    change.kind === 'made' && change.what === 'hard-link'
      ? stats.nlink > 1n && isSameInode(change, stats)
      : stampOf(stats) === stamp && (!hasOriginal(change) || inspectAfresh(change.from) !== undefined);
  if (hasOriginal(change) && isSameEntry(to, change.from))
    throw new UserError('other', mayBeOnlyCopy(change));
  if (!removeIf(to, isExpendable)) throw new UserError('other', `${to} has changed since.`);
}

function moveBack(change: ChangeOf<'moved' | 'trashed'>, supervisor: Supervisor): void {
  const { from, to } = change;
  const stats = inspect(to);
  const rename = () =>
    isRespelling(to, from) ? respell(to, from) : tryRenameUnlocking(to, stats, { path: from });
  if (supervisor.change(movedTo({ path: from }, to, stats), rename) !== false) return;
  if (stats.isDirectory()) throw new UserError('other-device', `${dirname(from)} is on another disk now.`);
  copyBack(change, stats, supervisor);
}

function takeBack(change: FileChange, supervisor: Supervisor): true {
  const obstacle = obstacleTo(change);
  if (obstacle) throw new UserError('other', obstacle);
  if (change.kind === 'moved' || change.kind === 'trashed') moveBack(change, supervisor);
  else if (inspectIfThere(change.to))
    supervisor.change({ kind: 'deleted', from: change.to }, () => removeCopy(change));
  supervisor.progress.addDone(0, 1);
  return true;
}

/** Gives whether it had to. */
function remakeFolder({ from }: ChangeOf<'folder-left'>, supervisor: Supervisor): boolean {
  if (follow(from)?.isDirectory()) return false;
  supervisor.step({ kind: 'folder-made', to: from }, () => fs.mkdirSync(native(from), 0o700));
  flush(dirname(from));
  supervisor.record({ kind: 'folder-made', to: from, stamp: stampOf(inspect(from)) });
  return true;
}

function openFolder(path: string): void {
  const mode = Number(inspectIfThere(path)?.mode ?? 0o700);
  // The copy of a read-only folder is read-only too.
  if ((mode & 0o700) !== 0o700) setFolderMode(path, mode | 0o700);
}

/** Gives the changes that still stand, so that a later undo can finish the work. */
export function undo(recorded: readonly Change[], supervisor: Supervisor): Change[] {
  const changes = oneByOne(recorded);
  const refusal = checkUndo(changes, supervisor);
  if (refusal) throw new UserError('other', `Nothing was undone: ${refusal}`);
  const oldNames = oppositeBatch(changes);
  if (oldNames.length > 0) renameBatch(oldNames, supervisor);
  const standing = new Set(changes.filter(({ kind }) => kind !== 'renamed'));
  const files = ofKind(changes, ...fileKinds).toReversed();
  const trashed = new Map(ofKind(files, 'trashed').map((change) => [change.from, change]));
  const notes = new Map(ofKind(changes, 'note-removed').map((change) => [change.from, change]));
  const left = ofKind(changes, 'folder-left').toSorted((a, b) => a.from.length - b.from.length);
  const made = ofKind(changes, 'folder-made').toSorted((a, b) => b.to.length - a.to.length);
  for (const change of replayModes(changes, 'undo', supervisor)) standing.delete(change);
  supervisor.progress.addTotal(0, files.length);
  supervisor.progress.markTotalFinal();

  function undoFile(change: FileChange, how: 'attempt' | 'insist' = 'attempt'): boolean {
    const isUndone = supervisor[how]('undo it', change.to, () => takeBack(change, supervisor));
    if (!isUndone) return false;
    standing.delete(change);
    const infoFile = change.kind === 'trashed' ? change.infoFile : undefined;
    if (infoFile !== undefined)
      supervisor.insist('remove its note from the trash', infoFile, () =>
        fs.rmSync(native(infoFile), { force: true }),
      );
    return true;
  }

  const rewritten = ofKind(changes, 'rewritten').toReversed();
  supervisor.progress.addTotal(0, rewritten.length);
  for (const change of rewritten)
    if (supervisor.attempt('undo it', change.to, () => bringOldContentBack(change, supervisor)))
      standing.delete(change);

  const restored = left.filter(
    (change) =>
      supervisor.attempt('bring the folder back', change.from, () => remakeFolder(change, supervisor)) ||
      change.isRemade,
  );
  for (const { to } of made) supervisor.attempt('open the folder', to, () => openFolder(to));
  for (const note of notes.values())
    if (
      supervisor.attempt(
        'put its note back',
        note.infoFile,
        () => (writeNote(note.infoFile, note.text), true),
      )
    )
      standing.delete(note);
  for (const change of files) {
    if (change.kind === 'trashed' || !undoFile(change)) continue;
    // Not even a cancel may leave the name of an overwritten file without either content.
    const backup = trashed.get(change.to);
    if (backup?.isBackup && trashed.delete(change.to)) undoFile(backup, 'insist');
  }
  for (const change of made) {
    const { to } = change;
    const remove = () => !inspectIfThere(to) || removeIfEmpty(to);
    if (
      supervisor.attempt('remove the folder', to, () =>
        supervisor.change({ kind: 'deleted', from: to }, remove),
      )
    )
      standing.delete(change);
  }
  // Last, because a sync may have put a new folder in the place of what it trashed.
  for (const change of trashed.values()) undoFile(change);
  for (const { from, attributes } of restored.toReversed())
    supervisor.insist('set the date and mode of the folder', from, () =>
      applyToFolder(from, attributes, supervisor.notingFor(from)),
    );
  for (const { from, attributes } of ofKind(changes, 'folder-entered').toReversed())
    if (attributes)
      supervisor.insist(
        'set the date of the folder',
        from,
        () => inspectIfThere(from) && setDates(from, attributes),
      );
  return [...standing].filter((change) => change.kind !== 'folder-left' || !inspectIfThere(change.from));
}
