// Takes an operation's changes back. Undo never overwrites, and removes a copy only while its original is whole.
import { dirname } from 'node:path';
import { UserError } from '@shared/failure';
import type { Change } from '@shared/transfer/changes';
import { filesIn } from '@shared/transfer/copied-files';
import { applyToFolder, setFolderMode } from '../disk/attributes';
import { removeIf, tryRenameUnlocking } from '../disk/claim';
import { inspectAfresh } from '../disk/disk-kind';
import { reasonOf, systemCode } from '../disk/errors';
import { fs } from '../disk/fs';
import { haveSameIdentity, isSameEntry } from '../disk/identity';
import { type Stats, arrivalAt, childOf, follow, inspect, inspectIfThere, stampOf } from '../disk/inspect';
import { native, readFolder } from '../disk/lossless';
import { flush } from '../disk/open';
import { renameBatch } from '../rename/batch';
import { obstacleToOldNames, oppositeBatch } from '../rename/undo';
import { isRespelling, respell } from '../transfer/naming';
import { removeIfEmpty } from '../transfer/new-folder';
import { copyInto, removeOriginal } from '../transfer/place';
import type { Supervisor } from '../transfer/supervisor';

type Of<Kind extends Change['kind']> = Extract<Change, { kind: Kind }>;
type FileChange = Of<'copied' | 'file-made' | 'moved' | 'trashed'>;

const fileKinds: readonly Change['kind'][] = ['copied', 'file-made', 'moved', 'trashed'];
const isFileChange = (change: Change): change is FileChange => fileKinds.includes(change.kind);

function oneByOne(changes: readonly Change[]): Change[] {
  return changes.flatMap((change): Change | Change[] => {
    if (change.kind !== 'copied-files') return change;
    return filesIn(change).map(({ name, ...stamps }) => ({
      kind: 'copied',
      from: childOf(change.fromFolder, name),
      to: childOf(change.toFolder, name),
      ...stamps,
    }));
  });
}

const mayBeOnlyCopy = ({ from }: Of<'copied'>) =>
  `${from} has changed or gone since, so its copy may be the only one.`;

/** `leaving` has the paths that the same undo will free. */
function obstacleTo(change: FileChange, leaving?: ReadonlySet<string | undefined>): string | undefined {
  const now = inspectAfresh(change.to);
  const comesBack = change.kind === 'moved' || change.kind === 'trashed';
  if (!now && !comesBack) return undefined;
  if (!now)
    return change.kind === 'trashed'
      ? `${change.from} is no longer in the trash.`
      : `${change.to} is no longer there.`;
  if (stampOf(now) !== change.stamp) return `${change.to} has changed since.`;
  if (change.kind === 'file-made') return undefined;
  const original = inspectAfresh(change.from);
  if (change.kind === 'copied') {
    // A link put in the original's place could make the copy pass for its own original.
    const isWhole =
      original && stampOf(original) === change.originalStamp && !haveSameIdentity(original, now);
    return isWhole ? undefined : mayBeOnlyCopy(change);
  }
  if (change.kind === 'trashed' && leaving?.has(change.from)) return undefined;
  return original && !isRespelling(change.to, change.from)
    ? `There is something else at ${change.from} now.`
    : undefined;
}

function findObstacle(changes: readonly Change[]): string | undefined {
  const ours = new Set(changes.map((change) => ('to' in change ? change.to : undefined)));
  const comingBack = new Set(
    changes.map((change) => (change.kind === 'folder-left' ? change.from : undefined)),
  );
  for (const change of changes) {
    if (isFileChange(change)) {
      const obstacle = obstacleTo(change, ours);
      if (obstacle) return obstacle;
    }
    if (change.kind === 'moved' || change.kind === 'trashed' || change.kind === 'folder-left') {
      const home = dirname(change.from);
      if (!comingBack.has(home) && !follow(home)) return `The folder ${home} is gone.`;
    }
    if (change.kind === 'folder-made' && inspectIfThere(change.to)) {
      const stranger = readFolder(change.to).find(({ name }) => !ours.has(childOf(change.to, name)));
      if (stranger) return `${childOf(change.to, stranger.name)} has been added since.`;
    }
  }
  return undefined;
}

/** Why these changes cannot be taken back as things are now, if so. */
export function checkUndo(changes: readonly Change[], supervisor: Supervisor): string | undefined {
  try {
    return findObstacle(oneByOne(changes)) ?? obstacleToOldNames(changes, supervisor);
  } catch (error) {
    if (systemCode(error) === undefined) throw error;
    return `Could not check ${(error as NodeJS.ErrnoException).path}: ${reasonOf(error)}.`;
  }
}

/** Across disks, as a move does it. */
function copyBack(source: string, stats: Stats, path: string, supervisor: Supervisor): Stats {
  const { progress, control } = supervisor;
  let countedBytes = 0;
  const advance = (bytes: number) => {
    countedBytes += bytes;
    progress.addDone(bytes);
    control.checkpoint();
  };
  progress.addTotal(Number(stats.size));
  try {
    const options = { isMove: true, verify: false };
    const copied = copyInto({ source, stats, isLinked: true }, { path }, options, advance, supervisor);
    flush(dirname(path));
    removeOriginal(source, { path }, copied, () => {});
    return copied.copy;
  } finally {
    progress.addDone(Number(stats.size) - countedBytes);
  }
}

function removeCopy(change: Of<'copied' | 'file-made'>): void {
  const { to, stamp } = change;
  const isExpendable = (_aside: string, stats: Stats) =>
    // If the two paths lead to one file, the original goes out of sight with the copy.
    stampOf(stats) === stamp && (change.kind === 'file-made' || inspectAfresh(change.from) !== undefined);
  if (change.kind === 'copied' && isSameEntry(to, change.from))
    throw new UserError('other', mayBeOnlyCopy(change));
  if (!removeIf(to, isExpendable)) throw new UserError('other', `${to} has changed since.`);
}

function moveBack({ from, to }: Of<'moved' | 'trashed'>, supervisor: Supervisor): void {
  const stats = inspect(to);
  let arrived = stats;
  if (isRespelling(to, from)) respell(to, from);
  else if (!tryRenameUnlocking(to, stats, { path: from })) {
    if (stats.isDirectory()) throw new UserError('other-device', `${dirname(from)} is on another disk now.`);
    arrived = copyBack(to, stats, from, supervisor);
  }
  supervisor.record({ kind: 'moved', from: to, ...arrivalAt(from, arrived) });
}

function takeBack(change: FileChange, supervisor: Supervisor): void {
  const obstacle = obstacleTo(change);
  if (obstacle) throw new UserError('other', obstacle);
  if (change.kind === 'moved' || change.kind === 'trashed') moveBack(change, supervisor);
  else if (inspectIfThere(change.to)) {
    removeCopy(change);
    supervisor.record({ kind: 'deleted', from: change.to });
  }
  supervisor.progress.addDone(0, 1);
}

function removeMadeFolder({ to }: Of<'folder-made'>, supervisor: Supervisor): boolean {
  if (inspectIfThere(to) && !removeIfEmpty(to)) return false;
  supervisor.record({ kind: 'deleted', from: to });
  return true;
}

/** Gives the changes that still stand, so that a later undo can finish the work. */
export function undo(recorded: readonly Change[], supervisor: Supervisor): Change[] {
  const changes = oneByOne(recorded);
  const refusal = checkUndo(changes, supervisor);
  if (refusal) throw new UserError('other', `Nothing was undone: ${refusal}`);
  const oldNames = oppositeBatch(changes);
  if (oldNames.length > 0) renameBatch(oldNames, supervisor);
  const standing = new Set(changes.filter(({ kind }) => kind !== 'renamed'));
  const files = changes.filter(isFileChange);
  const left = changes
    .filter((change) => change.kind === 'folder-left')
    .toSorted((a, b) => a.from.length - b.from.length);
  const made = changes
    .filter((change) => change.kind === 'folder-made')
    .toSorted((a, b) => b.to.length - a.to.length);
  supervisor.progress.addTotal(0, files.length);
  supervisor.progress.markTotalFinal();

  const restored = left.filter(({ from }) =>
    supervisor.attempt('bring the folder back', from, () => {
      if (follow(from)?.isDirectory()) return false;
      fs.mkdirSync(native(from), 0o700);
      flush(dirname(from));
      supervisor.record({ kind: 'folder-made', to: from, stamp: stampOf(inspect(from)) });
      return true;
    }),
  );
  for (const { to } of made) {
    supervisor.attempt('open the folder', to, () => {
      const mode = Number(inspectIfThere(to)?.mode ?? 0o700);
      // The copy of a read-only folder is read-only too.
      if ((mode & 0o700) !== 0o700) setFolderMode(to, mode | 0o700);
    });
  }
  const undoFile = (change: FileChange) => {
    supervisor.attempt('undo it', change.to, () => {
      takeBack(change, supervisor);
      standing.delete(change);
    });
    if (change.kind === 'trashed' && !standing.has(change))
      supervisor.insist('remove its note from the trash', change.infoFile, () =>
        fs.rmSync(native(change.infoFile), { force: true }),
      );
  };
  for (const change of files.toReversed()) if (change.kind !== 'trashed') undoFile(change);
  for (const change of made) {
    if (supervisor.attempt('remove the folder', change.to, () => removeMadeFolder(change, supervisor)))
      standing.delete(change);
  }
  // Last, because a sync may have put a new folder in the place of what it trashed.
  for (const change of files.toReversed()) if (change.kind === 'trashed') undoFile(change);
  for (const { from, attributes } of restored.toReversed())
    supervisor.insist('set the date and mode of the folder', from, () =>
      applyToFolder(from, attributes, supervisor.notingFor(from)),
    );
  return [...standing].filter((change) => change.kind !== 'folder-left' || !inspectIfThere(change.from));
}
