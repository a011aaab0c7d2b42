// Carries out a plan on the transfer engine: first the removals, which free names, then the folders, then the files.
import { dirname } from 'node:path';
import { cancelledReason } from '@shared/jobs/job';
import {
  type Comparison,
  type Difference,
  type Side,
  type Spot,
  otherSide,
  pathOn,
} from '@shared/sync/comparison';
import { type Plan, brings, effectOf, removes } from '@shared/sync/plan';
import { childOf } from '@workers/disk/inspect';
import type { Removal } from '@workers/sync/prepare';
import type { Roots } from '@workers/sync/roots';
import { type FileItem, type Item, type Step, bytesPerStep, filesPerStep } from '@workers/transfer/steps';
import type { Ledger } from '../operations/ledger';
import { runSteps } from '../operations/run-transfer';
import { type SystemTrash, homeTrash, runTrash } from '../operations/run-trash';
import type { RunTask } from '../operations/threads';

function workOf(comparison: Comparison, plan: Plan) {
  const { differences, identities } = comparison;
  const whole = (side: Side, spot: Spot) =>
    spot.path === '' ? comparison[side] : childOf(comparison[side], pathOn(side, spot));
  const removals: Removal[] = [];
  const folders: Item[] = identities.right ? [] : [{ source: comparison.left, target: comparison.right }];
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
      removals.push({ path: target, stamps: new Map(stamps), counterpart: source, isReplaced: !!incoming });
      row += inside;
    }
    if (!incoming || !brings(effect)) continue;
    const overwritesStamp = effect === 'overwrite' ? difference[to]?.stamp : undefined;
    if (incoming.kind === 'folder') folders.push({ source, target });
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
  return { removals, folders, unfinished, files, changing };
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
}

async function carryOut(
  { removals, folders, unfinished, files }: ReturnType<typeof workOf>,
  { verify, systemTrash }: Sync,
  roots: Roots,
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
  const made = await run('makeSyncFolders', { folders, unfinished, receiving });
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
export async function runSync(sync: Sync, ledger: Ledger, run: RunTask): Promise<void> {
  const { left, right, identities } = sync.comparison;
  const roots = { left, right, identities };
  // A file under another name would differ again at the next comparison.
  ledger.standing['bad-name'] = 'skip';
  await run('requireSameRoots', roots);
  const work = workOf(sync.comparison, sync.plan);
  const unlocked = await run('unlockFolders', work.changing);
  try {
    await carryOut(work, sync, roots, ledger, run);
  } finally {
    if (unlocked.length > 0) await run('relockFolders', unlocked);
  }
}
