// All that a transfer thread can be asked to do. A task takes one argument that can cross threads.
import { topMost } from '../disk/inspect';
import { flush } from '../disk/open';
import { checkCopies, trashCopies } from '../duplicates/trash';
import { resolveInside, resolveItems } from '../places/resolve';
import { renameBatch } from '../rename/batch';
import { surveyBatch } from '../rename/survey';
import { checkRemovals, makeSyncFolders, trashRemovals } from '../sync/prepare';
import { relockFolders, unlockFolders } from '../sync/read-only';
import { requireSameRoots } from '../sync/roots';
import { backupOutlook } from '../transfer/backup';
import { deleteAll } from '../transfer/delete';
import { closeFolders } from '../transfer/folders';
import { createEntry, rename } from '../transfer/naming';
import { beginTransfer, checkSources, checkTargetFolder, checkTransfer, readTarget } from '../transfer/plan';
import type { Supervisor } from '../transfer/supervisor';
import { takeSteps } from '../transfer/take-steps';
import { dropNotes, offerDeletion, trashAll } from '../transfer/trash';
import { later } from './later';

const packing = () => import('../packing/pack');
const relaying = async () => (await import('../relay/tasks')).relayTasks;
const listing = async () => (await import('../sync/compare-listed')).listedTasks;
const resuming = () => import('../transfer/resume');
const recovering = () => import('../undo/recover');
const redoing = () => import('../undo/redo');
const unpacking = () => import('../packing/unpack');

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
  backupOutlook,
  dropNotes,
  unlockFolders,
  relockFolders,
  rewriteFiles: later(async () => (await import('../replace/rewrite')).rewriteFiles),
  deleteFromBins: later(async () => (await import('../transfer/empty-trash')).deleteFromBins),
  emptyBins: later(async () => (await import('../transfer/empty-trash')).emptyBins),
  checkResumption: later(async () => (await resuming()).checkResumption),
  resumeTransfer: later(async () => (await resuming()).resumeTransfer),
  checkUndo: later(async () => (await import('../undo/obstacles')).checkUndo),
  undo: later(async () => (await import('../undo/undo')).undo),
  checkRedo: later(async () => (await redoing()).checkRedo),
  beginReplay: later(async () => (await redoing()).beginReplay),
  recover: later(async () => (await recovering()).recover),
  loggedChanges: later(async () => (await recovering()).loggedChanges),
  makeLinks: later(async () => (await import('../links/make-links')).makeLinks),
  changeModes: later(async () => (await import('../permissions/change-modes')).changeModes),
  makeChecksums: later(async () => (await import('../checksums/make')).makeChecksums),
  verifyChecksums: later(async () => (await import('../checksums/verify')).verifyChecksums),
  checkTargetFolder,
  planPack: later(async () => (await packing()).planPack),
  pack: later(async () => (await packing()).pack),
  lookInZip: later(async () => (await import('../packing/open-zip')).lookInZip),
  changeZip: later(async () => (await import('../packing/change-zip')).changeZip),
  surveyInZip: later(async () => (await import('../packing/zip-names')).surveyInZip),
  testArchives: later(async () => (await import('../packing/test-archives')).testArchives),
  locateAll: later(async () => (await import('../archives/locate')).locateAll),
  stampArchives: later(async () => (await import('../archives/locate')).stampArchives),
  checkSources,
  resolveItems,
  resolveInside,
  flushFolders: (folders: readonly string[]) => folders.forEach(flush),
  planUnpack: later(async () => (await unpacking()).planUnpack),
  unpack: later(async () => (await unpacking()).unpack),
  planRelay: later(async () => (await relaying()).planRelay),
  requireSources: later(async () => (await relaying()).requireSources),
  relay: later(async () => (await relaying()).relay),
  relayItems: later(async () => (await relaying()).relayItems),
  createOnServer: later(async () => (await relaying()).createOnServer),
  renameOnServer: later(async () => (await relaying()).renameOnServer),
  deleteOnServer: later(async () => (await relaying()).deleteOnServer),
  stampsBelow: later(async () => (await relaying()).stampsBelow),
  saveOnServer: later(async () => (await relaying()).saveOnServer),
  changeModesOnServer: later(async () => (await relaying()).changeModesOnServer),
  surveyOnServer: later(async () => (await relaying()).surveyOnServer),
  renameBatchOnServer: later(async () => (await relaying()).renameBatchOnServer),
  compareListed: later(async () => (await listing()).compareListed),
  checkListedWork: later(async () => (await listing()).checkListedWork),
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
    supervisor.close();
  }
}
