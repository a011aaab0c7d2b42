// What stands in the way of an undo. It never overwrites, and removes a copy only while its original is whole.
import { dirname } from 'node:path';
import { isServerPath } from '@shared/servers/address';
import { type Change, type ChangeOf, ofKind } from '@shared/transfer/changes';
import { inspectAfresh, isOnPlainDisk } from '../disk/disk-kind';
import { ifPossible, reasonOf, systemCode } from '../disk/errors';
import { haveSameIdentity } from '../disk/identity';
import { type Stats, ancestorsOf, childOf, follow, inspectIfThere, stampOf } from '../disk/inspect';
import { readFolder } from '../disk/lossless';
import { obstacleToOldNames } from '../rename/undo';
import { obstacleToOldContent } from '../replace/take-back';
import { oneByOne } from '../transfer/earlier';
import { isRespelling } from '../transfer/naming';
import type { Supervisor } from '../transfer/supervisor';

export const fileKinds = ['copied', 'file-made', 'made', 'moved', 'trashed'] as const;
export type FileChange = ChangeOf<(typeof fileKinds)[number]>;

export const mayBeOnlyCopy = ({ from }: ChangeOf<'copied'>) =>
  `${from} has changed or gone since, so its copy may be the only one.`;

/** Whether the path leads nowhere because its disk is not mounted, as far as the folder above it shows. */
export function isOffline(path: string, device: string | undefined): boolean {
  const nearest = [path, ...ancestorsOf(path)].find(follow);
  if (nearest === undefined) return true;
  if (String(follow(nearest)?.dev) === device) return false;
  // A disk may have another number each time that it is mounted. An unused mount point is empty, or removed.
  return (nearest !== path && nearest !== dirname(path)) || readFolder(nearest).length === 0;
}

/** A device's number may change with a restart. */
export const isSameInode = ({ identity }: { identity: string }, now: Stats) =>
  identity.split(':')[1] === String(now.ino);

/** `leaving` has the paths that the same undo will free. */
export function obstacleTo(
  change: FileChange,
  leaving?: ReadonlySet<string | undefined>,
  isOriginalComing = false,
): string | undefined {
  const now = inspectAfresh(change.to);
  if (!now && isOffline(change.to, change.identity.split(':')[0]))
    return `${change.to} is no longer there. Is its disk connected?`;
  if (!now && change.kind === 'trashed')
    return `${change.from} is no longer in the ${change.isPacked ? 'journal' : 'trash'}.`;
  if (!now) return change.kind === 'moved' ? `${change.to} is no longer there.` : undefined;
  // Editing a file through one name changes it under all, and costs nothing while another remains.
  if (change.kind === 'made' && change.what === 'hard-link')
    return now.nlink > 1n && isSameInode(change, now)
      ? undefined
      : `${change.to} may be the only name of its file now.`;
  // Some disks number their folders afresh at each mount.
  const isFolderAgain =
    now.isDirectory() && change.stamp.startsWith('folder') && !isOnPlainDisk(change.to, now);
  if (stampOf(now) !== change.stamp && !isFolderAgain) return `${change.to} has changed since.`;
  if (change.kind === 'file-made' || change.kind === 'made' || isOriginalComing) return undefined;
  // Main has looked at the server directly before.
  if (isServerPath(change.from)) return undefined;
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
  const ours = new Set(
    changes.map((change) => (change.kind !== 'folder-entered' && 'to' in change ? change.to : undefined)),
  );
  const comingBack = new Set(ofKind(changes, 'folder-left').map(({ from }) => from));
  const rewritten = ofKind(changes, 'rewritten');
  const archives = rewritten.filter(({ isArchive }) => isArchive);
  if (archives[0] && ofKind(changes, 'deleted').length > 0)
    return `What was moved into ${archives[0].to} exists nowhere else.`;
  // What was moved out of an archive has its original again once that is as before.
  const isMovedOut = (change: FileChange) =>
    change.kind === 'copied' && archives.some(({ oldStamp }) => oldStamp === change.originalStamp);
  for (const change of ofKind(changes, ...fileKinds)) {
    const obstacle = obstacleTo(change, ours, isMovedOut(change));
    if (obstacle) return obstacle;
  }
  const last = new Map(rewritten.map((change) => [change.to, change]));
  for (const change of rewritten) {
    const obstacle = obstacleToOldContent(change, last.get(change.to) === change);
    if (obstacle) return obstacle;
  }
  for (const { from } of ofKind(changes, 'moved', 'trashed', 'folder-left')) {
    const home = dirname(from);
    if (!comingBack.has(home) && !follow(home)) return `The folder ${home} is gone.`;
  }
  const [outermost] = ofKind(changes, 'mode-changed').toSorted((a, b) => a.to.length - b.to.length);
  if (outermost && ifPossible(() => isOffline(outermost.to, outermost.device)))
    return `${outermost.to} is no longer there. Is its disk connected?`;
  for (const { to } of ofKind(changes, 'folder-made')) {
    const stranger = inspectIfThere(to) && readFolder(to).find(({ name }) => !ours.has(childOf(to, name)));
    if (stranger) return `${childOf(to, stranger.name)} has been added since.`;
  }
  return undefined;
}

/** Gives what `look` finds, or why it could not. */
export function obstacleOrError(look: () => string | undefined): string | undefined {
  try {
    return look();
  } catch (error) {
    if (systemCode(error) === undefined) throw error;
    return `Could not check ${(error as NodeJS.ErrnoException).path}: ${reasonOf(error)}.`;
  }
}

/** Why these changes cannot be taken back as things are now, if so. */
export function checkUndo(changes: readonly Change[], supervisor: Supervisor): string | undefined {
  return obstacleOrError(() => findObstacle(oneByOne(changes)) ?? obstacleToOldNames(changes, supervisor));
}
