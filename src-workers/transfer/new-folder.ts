// The life of a folder that a job makes: marked as unfinished, filled, and then given its date and mode.
import { dirname } from 'node:path';
import type { Attributes } from '@shared/transfer/changes';
import { applyToFolder } from '../disk/attributes';
import { claiming } from '../disk/claim';
import { succeeds } from '../disk/errors';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import {
  type FolderMark,
  folderMarkPath,
  markUnfinished,
  resumeUnfinished,
  unmark,
} from '../disk/unfinished-folder';
import type { Destination, Item } from './steps';
import type { Supervisor } from './supervisor';

export type FolderState = Pick<Destination, 'isNew' | 'isResumed' | 'mark'>;

/**
 * One mark stands for a whole new tree. A move changes the dates of the folders that it empties, so there each gets
 * its own, with `datedMicros`. Throws a SlotChangedError if the name is taken.
 */
export function beginFolder(
  { source, target: path }: Item,
  parent: FolderState,
  make: () => void,
  supervisor: Supervisor,
  datedMicros?: number,
): FolderState {
  supervisor.writeIn(dirname(path));
  const own = parent.mark && datedMicros === undefined ? undefined : markUnfinished(path, datedMicros);
  try {
    supervisor.step({ kind: 'folder-made', to: path, source }, () => claiming(path, make));
  } catch (error) {
    unmark(own);
    throw error;
  }
  return { isNew: true, mark: own ?? parent.mark };
}

/** For a folder that was there. */
export function rejoinFolder(path: string, parent: FolderState): FolderState {
  const own = resumeUnfinished(path);
  return own || parent.isResumed ? { isResumed: true, mark: own ?? parent.mark } : {};
}

export const ownMarkOf = (path: string, { mark }: FolderState): FolderMark | undefined =>
  mark?.file === folderMarkPath(path) ? mark : undefined;

/** False if there is something in it. */
export function removeIfEmpty(folder: string): boolean {
  return succeeds(['ENOTEMPTY', 'EEXIST'], () => fs.rmdirSync(native(folder)));
}

export interface Ending extends FolderState {
  readonly source?: string;
  readonly target: string;
  /** Unset if its original has none to give. */
  readonly attributes?: Attributes;
  /** The job stopped before all that belongs in it had its turn. */
  readonly isUnfinished: boolean;
}

/** Gives whether the folder stays. */
export function endFolder(folder: Ending, supervisor: Supervisor): boolean {
  const { source, target, attributes, isNew, isResumed, isUnfinished } = folder;
  if (!isNew && !isResumed) return true;
  // Folders are made ahead of their files. One that never got any would pass for a complete copy.
  const isRemoved =
    isNew &&
    isUnfinished &&
    supervisor.insist('remove the unused folder', target, () => removeIfEmpty(target));
  if (isNew && !isRemoved) supervisor.record({ kind: 'folder-made', to: target, source });
  if (attributes && !isRemoved)
    supervisor.insist('set the date and mode of the folder', target, () =>
      applyToFolder(target, attributes, supervisor.notingFor(target)),
    );
  unmark(ownMarkOf(target, folder));
  return !isRemoved;
}
