// The folders of a copy or move: made and counted on the way down, given their dates and modes at the end.
import type { Dirent } from 'node:fs';
import { attributesAt, makeFolderFor } from '../disk/attributes';
import { tryRenameInto, untilClaimed } from '../disk/claim';
import { type Stats, childOf, inspect } from '../disk/inspect';
import { discardLeftovers } from '../disk/leftovers';
import { readFolder } from '../disk/lossless';
import { flush } from '../disk/open';
import { isTemporaryName } from '../disk/temporary';
import { holdsMark } from '../disk/unfinished-folder';
import { findSlot } from './conflicts';
import { beginFolder, endFolder, ownMarkOf, rejoinFolder, removeIfEmpty } from './new-folder';
import { movedTo } from './place';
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
  const target = slot.path;
  const movesWhole = () => supervisor.change(movedTo(slot, source, stats), () => tryRenameInto(source, slot));
  if (!slot.replaces && isMove && movesWhole()) {
    supervisor.progress.addTotal(0, 1);
    supervisor.progress.addDone(0, 1);
    return undefined;
  }
  const attributes = attributesAt(source, stats);
  const pair = { kind: 'folder', source, target } as const;
  const mention = () =>
    supervisor.mention({
      kind: 'folder-entered',
      from: source,
      to: target,
      attributes: isMove ? attributes : undefined,
    });
  if (slot.replaces) {
    const holdsOwnFiles = into.holdsOwnFiles || supervisor.claimOn(target, slot.replaces) === 'placed';
    const state = rejoinFolder(target, into);
    mention();
    const { modifiedMicros = attributes.modifiedMicros } = ownMarkOf(target, state) ?? {};
    return { ...pair, ...state, attributes: { ...attributes, modifiedMicros }, holdsOwnFiles };
  }
  const datedMicros = isMove ? attributes.modifiedMicros : undefined;
  const make = () => {
    makeFolderFor(target, attributes);
    if (isMove) flush(into.target);
  };
  const state = beginFolder(pair, into, make, supervisor, datedMicros);
  if (isMove) mention();
  return { ...pair, ...state, attributes, holdsOwnFiles: false };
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
        const step = untilClaimed(() => openFolder(item, stats, into, isMove, supervisor));
        if (step) steps.push(step);
        return;
      }
      const sizeBytes = stats.isFile() ? Number(stats.size) : 0;
      if (batch.length >= filesPerStep || batchBytes + sizeBytes > bytesPerStep) endBatch();
      batch.push({ ...item, sizeBytes, isLinked: stats.nlink > 1n });
      batchBytes += sizeBytes;
    });
  }
  endBatch();
  return steps;
}

/** Clears the way in a folder that was there, but for the marks of those of `items` that a killed job began. */
export function discardLeftoversBefore(items: readonly Item[], folder: string): void {
  let targets: Set<string> | undefined;
  discardLeftovers(folder, (path) => (targets ??= new Set(items.map(({ target }) => target))).has(path));
}

/** What there is to copy: no unfinished work, and least of all the job's own. */
export function entriesOf({ source, mark }: FolderPair, isMove: boolean, supervisor: Supervisor): Dirent[] {
  const all = readFolder(source);
  const entries = all.filter(({ name }) => !isTemporaryName(name));
  if (entries.length === all.length) return entries;
  if (isMove) discardLeftovers(source);
  // A second mount can hide that the target lies inside the source.
  const made = mark && holdsMark(source, mark) ? mark.name : undefined;
  if (made !== undefined) supervisor.report(childOf(source, made), 'It is the copy that is being made.');
  return entries.filter(({ name }) => name !== made);
}

export function enterFolder(folder: FolderPair, isMove: boolean, supervisor: Supervisor): StepResult {
  const entries = supervisor.attempt('list the folder', folder.source, () =>
    entriesOf(folder, isMove, supervisor),
  );
  if (!entries) return { next: [] };
  const { steps, others } =
    folder.isNew && !isMove ? surveySmall(folder, entries, supervisor) : { steps: [], others: entries };
  const items = others.map(({ name }) => ({
    source: childOf(folder.source, name),
    target: childOf(folder.target, name),
  }));
  if (!folder.isNew) discardLeftoversBefore(items, folder.target);
  return { next: [...steps, ...survey(items, folder, isMove, supervisor)], entryCount: entries.length };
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
  for (const folder of folders) {
    const { source, target, attributes } = folder;
    if (!endFolder(folder, supervisor) || !isMove) continue;
    const leave = () =>
      supervisor.change({ kind: 'folder-left', from: source, to: target, attributes }, () =>
        removeIfEmpty(source),
      );
    if (
      !supervisor.insist(
        'remove the folder after moving its contents',
        source,
        () => leave() || leftBehind(source),
      )
    )
      expectsLeftovers = true;
  }

  function leftBehind(source: string): false {
    if (!expectsLeftovers)
      supervisor.report(source, 'The folder was kept, because new files have appeared in it.');
    return false;
  }
}
