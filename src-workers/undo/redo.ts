// Makes the changes of an undone operation again: the same items to the same names, and nothing else.
import { basename, dirname } from 'node:path';
import { UserError } from '@shared/failure';
import { isServerPath } from '@shared/servers/address';
import { type Change, ofKind } from '@shared/transfer/changes';
import { inspectAfresh } from '../disk/disk-kind';
import { follow, identityOf, inspectIfThere, stampOf } from '../disk/inspect';
import { bringNewContentBack, isAsBefore, obstacleToNewContent } from '../replace/take-back';
import { putAway } from '../packing/put-away';
import { replayModes } from '../permissions/change-modes';
import { makeSyncFolders } from '../sync/prepare';
import { Earlier, oneByOne } from '../transfer/earlier';
import { createEntry, isRespelling, makeFolders, rename } from '../transfer/naming';
import { Resumption } from '../transfer/resume';
import type { Item, Opening } from '../transfer/steps';
import type { Supervisor } from '../transfer/supervisor';
import { trashOne } from '../transfer/trash';
import { obstacleOrError } from './obstacles';

function findObstacle(changes: readonly Change[]): string | undefined {
  const leaving = new Set(ofKind(changes, 'trashed', 'moved', 'renamed').map(({ from }) => from));
  const made = new Set(ofKind(changes, 'folder-made').map(({ to }) => to));
  for (const change of ofKind(changes, 'copied', 'moved', 'renamed', 'trashed')) {
    if (isServerPath(change.from)) continue;
    const now = inspectAfresh(change.from);
    if (!now) return `${change.from} is no longer there.`;
    const isSame = stampOf(now) === change.stamp || (now.isDirectory() && change.stamp.startsWith('folder'));
    if (change.kind === 'trashed' && !isSame) return `${change.from} has changed since.`;
    if (change.kind === 'renamed' && !isSame && identityOf(now) !== change.identity)
      return `${change.from} has been replaced since.`;
  }
  for (const change of ofKind(changes, 'copied', 'moved', 'file-made', 'made', 'folder-made')) {
    const { to } = change;
    if (made.has(dirname(to))) continue;
    if (!follow(dirname(to))) return `The folder ${dirname(to)} is gone.`;
    if (!leaving.has(to) && inspectIfThere(to) && !(change.kind === 'moved' && isRespelling(change.from, to)))
      return `There is something else at ${to} now.`;
  }
  const seen = new Set<string>();
  for (const change of ofKind(changes, 'rewritten')) {
    if (!seen.has(change.to) && !isAsBefore(change, inspectAfresh(change.to)))
      return `${change.to} has changed since.`;
    seen.add(change.to);
    const obstacle = obstacleToNewContent(change);
    if (obstacle) return obstacle;
  }
  return undefined;
}

/** Why these changes cannot be made again as things are now, if so. */
export function checkRedo(changes: readonly Change[]): string | undefined {
  return obstacleOrError(() => findObstacle(oneByOne(changes)));
}

export interface Replay {
  readonly changes: readonly Change[];
  readonly earlier: readonly Change[];
  readonly homeTrash: string;
}

/** Changes archives again, and takes away what was moved into them. Gives the changes that are left to make. */
function replayArchives(changes: Change[], earlier: readonly Change[], supervisor: Supervisor): Change[] {
  const archives = ofKind(changes, 'rewritten').filter(({ isArchive }) => isArchive);
  if (archives.length === 0) return changes;
  for (const change of archives.slice(ofKind(earlier, 'rewritten').length))
    bringNewContentBack(change, supervisor);
  const { removed } = new Earlier(earlier);
  const packed = ofKind(changes, 'trashed').filter(({ isPacked }) => isPacked);
  const files = packed.flatMap(({ from: path, stamp }) =>
    removed.has(path) ? [] : { path, version: { stamp } },
  );
  const folders = ofKind(changes, 'folder-left');
  putAway(files, folders, true, supervisor);
  const done = new Set<Change>([...packed, ...folders]);
  return changes.filter((change) => !done.has(change));
}

/** Clears the way and makes the folders. Gives the steps that bring the files. */
export function beginReplay(
  { changes: recorded, homeTrash, ...replay }: Replay,
  supervisor: Supervisor,
): Opening {
  const changes = replayArchives(oneByOne(recorded), replay.earlier, supervisor);
  const earlier = new Earlier(replay.earlier);
  replayModes(changes, 'redo', supervisor);
  const trashed = ofKind(changes, 'trashed');
  const overwritten = new Map(
    trashed.flatMap(({ isBackup, from, stamp }) => (isBackup ? [[from, stamp]] : [])),
  );
  for (const { from, isBackup } of trashed) {
    if (isBackup || earlier.removed.has(from)) continue;
    supervisor.progress.addTotal(0, 1);
    trashOne(from, homeTrash, supervisor);
  }

  const pairs = new Map<string, Item>();
  for (const { source, to: target } of ofKind(changes, 'folder-made').toSorted(
    (a, b) => a.to.length - b.to.length,
  )) {
    if (source !== undefined && inspectIfThere(source)) pairs.set(target, { source, target });
    else if (!pairs.has(dirname(target))) makeFolders(target, supervisor);
  }
  for (const { from: source, to: target } of ofKind(changes, 'folder-left'))
    if (!earlier.removed.has(source)) pairs.set(target, { source, target });
  const folders = [...pairs.values()].toSorted((a, b) => a.target.length - b.target.length);
  const begun = [...earlier.made.values()];
  const opened = makeSyncFolders({ folders, unfinished: [], receiving: [], begun }, supervisor);
  for (const { to } of ofKind(changes, 'file-made'))
    if (!inspectIfThere(to)) createEntry({ path: to, kind: 'file' }, supervisor);

  const items = new Map<string, Item[]>();
  for (const { kind, from: source, to: target } of ofKind(changes, 'copied', 'moved')) {
    if (kind === 'moved' && isRespelling(source, target)) {
      if (rename({ path: source, name: basename(target), overwrite: false }, supervisor) === undefined)
        throw new UserError('exists', `There is something else at ${target} now.`);
      continue;
    }
    const group = items.get(dirname(target)) ?? [];
    group.push({ source, target, overwritesStamp: overwritten.get(target) });
    items.set(dirname(target), group);
  }
  const resumption = new Resumption(earlier, ofKind(changes, 'moved', 'folder-left').length > 0, supervisor);
  for (const [target, group] of items) resumption.take(group, { target, holdsOwnFiles: false });
  return {
    steps: resumption.steps,
    folders: [...opened.map((pair): Opening['folders'][number] => [pair, 0]), ...resumption.folders],
  };
}
