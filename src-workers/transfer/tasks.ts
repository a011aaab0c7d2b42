// All that a transfer thread can be asked to do. A task takes one argument that can cross threads.
import { locate } from '../archives/locate';
import { topMost } from '../disk/inspect';
import { checkCopies, trashCopies } from '../duplicates/trash';
import { renameBatch } from '../rename/batch';
import { surveyBatch } from '../rename/survey';
import { checkRemovals, makeSyncFolders, trashRemovals } from '../sync/prepare';
import { relockFolders, unlockFolders } from '../sync/read-only';
import { requireSameRoots } from '../sync/roots';
import { deleteAll } from './delete';
import { transferFiles } from './files';
import { closeFolders, enterFolder } from './folders';
import { createEntry, rename } from './naming';
import type { CopyOptions } from './place';
import { beginTransfer, checkTransfer, readTarget } from './plan';
import { copySmallFiles, copySmallFolder } from './small-copies';
import type { Step, StepResult } from './steps';
import type { Supervisor } from './supervisor';
import { offerDeletion, trashAll } from './trash';
import { checkUndo, undo } from './undo';

function takeSteps(
  { steps, options }: { steps: readonly Step[]; options: CopyOptions },
  supervisor: Supervisor,
): StepResult[] {
  return steps.map((step) => {
    if (step.kind === 'folder') return enterFolder(step, options.isMove, supervisor);
    if (step.kind === 'small-folder') return { next: copySmallFolder(step, options, supervisor) };
    if (step.kind === 'files') transferFiles(step.files, step, options, supervisor);
    else copySmallFiles(step, options, supervisor);
    return { next: [] };
  });
}

/** A task whose code loads on first use, so that a copy does not wait for it. */
function later<Input, Output>(load: () => Promise<(input: Input, supervisor: Supervisor) => Output>) {
  return async (input: Input, supervisor: Supervisor) => (await load())(input, supervisor);
}

const packing = () => import('../archives/pack');
const unpacking = () => import('../archives/unpack');

const tasks = {
  readTarget,
  checkTransfer,
  beginTransfer,
  takeSteps,
  closeFolders,
  rename,
  surveyBatch,
  renameBatch,
  createEntry,
  topMost,
  trashAll,
  trashCopies,
  checkCopies,
  offerDeletion,
  deleteAll,
  requireSameRoots,
  checkRemovals,
  trashRemovals,
  makeSyncFolders,
  checkUndo,
  undo,
  locate,
  unlockFolders,
  relockFolders,
  planPack: later(async () => (await packing()).planPack),
  pack: later(async () => (await packing()).pack),
  planUnpack: later(async () => (await unpacking()).planUnpack),
  unpack: later(async () => (await unpacking()).unpack),
};

export type TaskName = keyof typeof tasks;
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

export async function performTask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
  supervisor: Supervisor,
): Promise<TaskOutput<Name>> {
  const task = tasks[name] as (input: TaskInput<Name>, supervisor: Supervisor) => unknown;
  try {
    return (await task(input, supervisor)) as TaskOutput<Name>;
  } finally {
    supervisor.deliverNotes();
  }
}
