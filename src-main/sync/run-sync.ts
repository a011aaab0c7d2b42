// Carries out a plan on the transfer engine: first the removals, which free names, then the folders, then the files.
import { basename, dirname } from 'node:path';
import { deedOf } from '@shared/history/deed';
import { cancelledReason } from '@shared/jobs/job';
import { can, refusalIn } from '@shared/places/place';
import { type Comparison, type Difference, type Side, type Spot, otherSide } from '@shared/sync/comparison';
import { type Plan, brings, effectOf, removes } from '@shared/sync/plan';
import type { Change } from '@shared/transfer/changes';
import { wholePathOn } from '@workers/sync/sides';
import type { Removal } from '@workers/sync/prepare';
import { Earlier } from '@workers/transfer/earlier';
import { type FileItem, type Step, bytesPerStep, filesPerStep } from '@workers/transfer/steps';
import type { Ledger } from '../operations/ledger';
import type { FolderItem, SyncWork } from '../operations/orders';
import type { Operation } from '../operations/recorded';
import { runSteps } from '../operations/run-transfer';
import { type SystemTrash, homeTrash, runTrash } from '../operations/run-trash';
import type { RunTask } from '../operations/threads';

function workOf({ comparison, plan, verify }: Sync): SyncWork {
  const { left, right, differences, identities, places } = comparison;
  const whole = (side: Side, spot: Spot) => wholePathOn(side, spot, comparison);
  const removals: Removal[] = [];
  const folders: FolderItem[] = identities.right
    ? []
    : [{ source: comparison.left, target: comparison.right }];
  const files: FileItem[] = [];
  /** The folders whose entries change, each with its counterpart. */
  const parents = new Map<string, string>();
  for (let row = 0; row < differences.length; row++) {
    const [difference, to] = [differences[row] as Difference, plan[row]];
    if (!to) continue;
    const effect = effectOf(difference, to);
    const incoming = difference[otherSide(to)];
    const [source, target] = [whole(otherSide(to), difference), whole(to, difference)];
    parents.set(dirname(target), dirname(source));
    if (removes(effect)) {
      const inside = difference[to]?.kind === 'folder' ? difference.below : 0;
      const stamps = differences
        .slice(row, row + 1 + inside)
        .map((item) => [whole(to, item), item[to]?.stamp ?? ''] as const);
      removals.push({
        path: target,
        stamps: Object.fromEntries(stamps),
        counterpart: source,
        isReplaced: !!incoming,
      });
      row += inside;
    }
    if (!incoming || !brings(effect)) continue;
    const overwritesStamp = effect === 'overwrite' ? difference[to]?.stamp : undefined;
    if (incoming.kind === 'folder')
      folders.push({
        source,
        target,
        ...(places && { mode: incoming.mode, modifiedMs: incoming.modifiedMs }),
      });
    else
      files.push({
        source,
        target,
        sizeBytes: incoming.sizeBytes,
        isLinked: incoming.isLinked,
        overwritesStamp,
      });
  }
  // What is in the place of a folder that has yet to be made may be a link out of the tree.
  const toMake = new Set(folders.map(({ target }) => target));
  const changing = [...parents].flatMap(([target, source]) =>
    toMake.has(target) ? [] : [{ source, target }],
  );
  const unfinished = comparison.unfinished.map((folder) => ({
    source: whole(otherSide(folder.side), folder),
    target: whole(folder.side, folder),
  }));
  return {
    roots: { left, right, identities },
    isListed: places && true,
    verify,
    removals,
    folders,
    unfinished,
    files,
    changing,
  };
}

function stepsOf(files: readonly FileItem[]): Step[] {
  const steps: Step[] = [];
  const open = new Map<string, { files: FileItem[]; bytes: number }>();
  for (const file of files) {
    const target = dirname(file.target);
    let batch = open.get(target);
    if (!batch || batch.files.length >= filesPerStep || batch.bytes + file.sizeBytes > bytesPerStep) {
      open.set(target, (batch = { files: [], bytes: 0 }));
      steps.push({ kind: 'files', target, holdsOwnFiles: false, files: batch.files });
    }
    batch.files.push(file);
    batch.bytes += file.sizeBytes;
  }
  return steps;
}

export interface Sync {
  readonly comparison: Comparison;
  /** As `settle` leaves it. */
  readonly plan: Plan;
  readonly verify: boolean;
  readonly systemTrash?: SystemTrash;
  /** The user knows that what is removed or overwritten on a server is gone for good. */
  readonly isTold?: boolean;
}

interface Going extends Pick<Sync, 'systemTrash' | 'isTold'> {
  /** The folders that an interrupted run had begun. */
  readonly begun?: readonly string[];
  readonly earlier?: readonly Change[];
}

async function carryOut(
  { roots, verify, removals, folders, unfinished, files }: SyncWork,
  { systemTrash, begun }: Going,
  ledger: Ledger,
  run: RunTask,
): Promise<void> {
  const { job } = ledger;
  for (const { sizeBytes } of files) job.progress.addTotal(sizeBytes, 1);
  if (systemTrash) await runTrash(await run('checkRemovals', { removals, roots }), ledger, run, systemTrash);
  else {
    job.progress.addTotal(0, removals.length);
    job.progress.markTotalFinal();
    await run('trashRemovals', { removals, roots, homeTrash: homeTrash() });
  }

  const missing = new Set(folders.map(({ target }) => target));
  const parents = new Set([...files, ...folders].map(({ target }) => dirname(target)));
  const receiving = [...new Set(files.map(({ target }) => dirname(target)))].filter(
    (path) => !missing.has(path),
  );
  const made = await run('makeSyncFolders', { folders, unfinished, receiving, begun });
  for (const { target } of made) missing.delete(target);
  const possible = files.filter(({ source, target, sizeBytes }) => {
    if (!missing.has(dirname(target))) return true;
    const reason = job.control.isCancelled ? cancelledReason : 'Its folder could not be made.';
    job.report({ path: source, reason });
    if (!job.control.isCancelled) job.progress.addTotal(-sizeBytes, -1);
    return false;
  });
  const opened = new Map(made.map((folder) => [folder, Number(parents.has(folder.target))]));
  await runSteps(stepsOf(possible), { isMove: false, verify }, ledger, run, opened);
}

/** Throws a UserError, having changed nothing, if a root is no longer the folder that was compared. */
async function runWork(work: SyncWork, going: Going, ledger: Ledger, run: RunTask): Promise<void> {
  // A file under another name would differ again at the next comparison.
  ledger.standing['bad-name'] = 'skip';
  if (work.isListed) return (await import('./run-listed')).runListedWork(work, { ...going, ledger, run });
  await run('requireSameRoots', work.roots);
  const unlocked = await run('unlockFolders', work.changing);
  try {
    await carryOut(work, going, ledger, run);
  } finally {
    if (unlocked.length > 0) await run('relockFolders', unlocked);
  }
}

export function requireWritable({ places }: Comparison, plan: Plan): void {
  for (const side of new Set(plan))
    if (side && places && !can(places[side], 'write')) throw refusalIn(places[side], 'change files');
}

/** Throws a UserError if the plan would change what cannot be changed. */
export function syncOperation(sync: Sync): Operation {
  const { left, right } = sync.comparison;
  requireWritable(sync.comparison, sync.plan);
  const work = workOf(sync);
  return {
    deed: deedOf('sync', [left], basename, right),
    paths: [left, right],
    orders: [{ kind: 'sync', work }],
    work: (run, ledger) => runWork(work, sync, ledger, run),
  };
}

/** Does the rest of a sync that was interrupted after these changes. */
export function resumeSync(
  work: SyncWork,
  changes: readonly Change[],
  systemTrash: SystemTrash | undefined,
  ledger: Ledger,
  run: RunTask,
): Promise<void> {
  const { arrivals, removed, made } = new Earlier(changes);
  const rest = {
    ...work,
    removals: work.removals.filter(({ path }) => !removed.has(path)),
    files: work.files.filter(({ source }) => !arrivals.has(source)),
  };
  const begun = [...made.values(), ...work.unfinished.map(({ target }) => target)];
  return runWork(rest, { systemTrash, begun, earlier: changes }, ledger, run);
}
