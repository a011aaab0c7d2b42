// The folders of a copy or move: made and counted on the way down, given their dates and modes at the end.
import { fs } from '../disk/fs';
import { native, readFolder } from '../disk/lossless';
import { applyToFolder, attributesOf, flushFolder, makeFolderFor } from './attributes';
import { findSlot } from './conflicts';
import { type Stats, arrivalAt, childOf, identityOf, inspect, tolerating } from './inspect';
import { tryRenameInto } from './place';
import { surveySmall } from './small-survey';
import {
  type Destination,
  type FileItem,
  type FolderPair,
  type Item,
  type Step,
  type StepResult,
  bytesPerStep,
  filesPerStep,
} from './steps';
import type { Supervisor } from './supervisor';
import { discardLeftovers } from './temporary';

/** Gives the step that fills the folder, unless it moved in one piece or was skipped. */
function openFolder(
  item: Item,
  stats: Stats,
  into: Destination,
  isMove: boolean,
  supervisor: Supervisor,
): Step | undefined {
  const { source } = item;
  const slot = findSlot(item, stats, into, supervisor);
  if (!slot) return undefined;
  const attributes = attributesOf(stats);
  const pair = { kind: 'folder', source, target: slot.path, attributes } as const;
  if (slot.replaces) {
    discardLeftovers(slot.path);
    const holdsOwnFiles = into.holdsOwnFiles || supervisor.claimOn(identityOf(slot.replaces)) === 'placed';
    return { ...pair, isNew: false, holdsOwnFiles };
  }
  if (isMove && tryRenameInto(source, slot)) {
    supervisor.record({ kind: 'moved', from: source, ...arrivalAt(slot.path, stats) });
    supervisor.progress.addTotal(0, 1);
    supervisor.progress.addDone(0, 1);
    return undefined;
  }
  makeFolderFor(slot.path, attributes);
  if (isMove) flushFolder(into.target);
  return { ...pair, isNew: true, holdsOwnFiles: false };
}

/** Counts the items, opens those that are folders, and gives the steps that remain. */
export function survey(
  items: readonly Item[],
  into: Destination,
  isMove: boolean,
  supervisor: Supervisor,
): Step[] {
  const steps: Step[] = [];
  let batch: FileItem[] = [];
  let batchBytes = 0;
  const endBatch = () => {
    if (batch.length === 0) return;
    steps.push({ kind: 'files', target: into.target, holdsOwnFiles: into.holdsOwnFiles, files: batch });
    supervisor.progress.addTotal(batchBytes, batch.length);
    batch = [];
    batchBytes = 0;
  };
  for (const item of items) {
    supervisor.attempt(isMove ? 'move it' : 'copy it', item.source, () => {
      const stats = inspect(item.source);
      if (stats.isDirectory()) {
        const step = openFolder(item, stats, into, isMove, supervisor);
        if (step) steps.push(step);
        return;
      }
      const sizeBytes = stats.isFile() ? Number(stats.size) : 0;
      if (batch.length >= filesPerStep || batchBytes + sizeBytes > bytesPerStep) endBatch();
      batch.push({ source: item.source, target: item.target, keepsBoth: item.keepsBoth, sizeBytes });
      batchBytes += sizeBytes;
    });
  }
  endBatch();
  return steps;
}

export function enterFolder(folder: FolderPair, isMove: boolean, supervisor: Supervisor): StepResult {
  const entries = supervisor.attempt('list the folder', folder.source, () => readFolder(folder.source));
  if (!entries) return { next: [] };
  const { steps, others } =
    folder.isNew && !isMove ? surveySmall(folder, entries, supervisor) : { steps: [], others: entries };
  const items = others.map(({ name }) => ({
    source: childOf(folder.source, name),
    target: childOf(folder.target, name),
  }));
  return { next: [...steps, ...survey(items, folder, isMove, supervisor)], entryCount: entries.length };
}

/** False if there is something in it. */
export function removeIfEmpty(folder: string): boolean {
  const removed = tolerating(['ENOTEMPTY', 'EEXIST'], () => {
    fs.rmdirSync(native(folder));
    return true;
  });
  return removed ?? false;
}

export interface Closing {
  /** Each before its parent. */
  readonly folders: readonly (FolderPair & { readonly isUnfinished: boolean })[];
  readonly isMove: boolean;
  /** Files were left behind, so a folder that cannot go is no news. */
  readonly hadProblems: boolean;
}

export function closeFolders({ folders, isMove, hadProblems }: Closing, supervisor: Supervisor): void {
  let expectsLeftovers = hadProblems;
  for (const { source, target, attributes, isNew, isUnfinished } of folders) {
    // Folders are made ahead of their files. One that never got any would pass for a complete copy.
    if (
      isNew &&
      isUnfinished &&
      supervisor.insist('remove the unused folder', target, () => removeIfEmpty(target))
    )
      continue;
    if (isNew) {
      supervisor.record({ kind: 'folder-made', to: target });
      supervisor.insist('set the date and mode of the folder', target, () =>
        applyToFolder(target, attributes),
      );
    }
    if (!isMove) continue;
    if (
      supervisor.insist(
        'remove the folder after moving its contents',
        source,
        () => removeIfEmpty(source) || leftBehind(source),
      )
    )
      supervisor.record({ kind: 'folder-left', from: source, to: target, attributes });
    else expectsLeftovers = true;
  }

  function leftBehind(source: string): false {
    if (!expectsLeftovers)
      supervisor.report(source, 'The folder was kept, because new files have appeared in it.');
    return false;
  }
}
