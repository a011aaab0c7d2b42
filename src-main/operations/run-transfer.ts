import { UserError, failureOf } from '@shared/failure';
import type { Change } from '@shared/transfer/changes';
import type { Transfer } from '@workers/transfer/plan';
import { type FolderPair, type Step, type StepResult, sourcesIn } from '@workers/transfer/steps';
import type { CopyOptions } from '@workers/transfer/write';
import { drain } from '../jobs/drain';
import type { Ledger } from './ledger';
import { Schedule } from './schedule';
import { type RunTask, transferThreads } from './threads';

/**
 * Copies or moves, or goes on from the `earlier` changes of an interrupted run. Throws a UserError, having written
 * nothing, if it cannot begin.
 */
export async function runTransfer(
  transfer: Transfer,
  verify: boolean,
  ledger: Ledger,
  run: RunTask,
  earlier?: readonly Change[],
): Promise<void> {
  const { isMove, oldNames, sources } = transfer;
  ledger.claimSources(
    await (earlier ? run('checkResumption', { transfer, earlier }) : run('checkTransfer', transfer)),
  );
  const { steps, folders } = earlier
    ? await run('resumeTransfer', { transfer, earlier })
    : { steps: await run('beginTransfer', transfer), folders: [] };
  await runSteps(steps, { isMove, verify }, ledger, run, new Map(folders));
  if (oldNames && isMove) await run('dropNotes', sources);
}

/**
 * Takes the steps and all that they lead to, then gives the folders their dates and modes. `folders` has those that
 * are open already: parents before children, each with the number of entries that its source had.
 */
export async function runSteps(
  first: readonly Step[],
  options: CopyOptions,
  ledger: Ledger,
  run: RunTask,
  folders = new Map<FolderPair, number | undefined>(),
): Promise<void> {
  const { job } = ledger;
  const schedule = new Schedule();

  function add(steps: readonly Step[]): void {
    for (const step of steps) if (step.kind === 'folder') folders.set(step, undefined);
    schedule.add(steps);
  }

  /** A thread that dies costs the steps that it held, and the job goes on with the others. */
  function giveUp(steps: readonly Step[], error: unknown): StepResult[] {
    if (error instanceof UserError || job.control.isCancelled) throw error;
    const reason = `It may not have arrived, because a worker stopped (${failureOf(error).message}).`;
    for (const path of steps.flatMap(sourcesIn)) job.report({ path, reason });
    return [];
  }

  async function take(steps: readonly Step[]): Promise<void> {
    const results = await run('takeSteps', { steps, options }).catch((error: unknown) =>
      giveUp(steps, error),
    );
    for (const [index, { next, entryCount }] of results.entries()) {
      const step = steps[index];
      if (step?.kind === 'folder') folders.set(step, entryCount);
      add(next);
    }
    schedule.release(steps);
  }

  add(first);
  let wasCutShort = true;
  try {
    await drain(transferThreads, () => {
      if (schedule.isCounted) job.progress.markTotalFinal();
      const steps = schedule.take();
      return steps.length > 0 ? take(steps) : undefined;
    });
    wasCutShort = job.control.isCancelled;
  } finally {
    const closing = [...folders].toReversed().map(([folder, entryCount]) => ({
      ...folder,
      isUnfinished: entryCount === undefined || (wasCutShort && entryCount > 0),
    }));
    if (closing.length > 0)
      await run('closeFolders', {
        folders: closing,
        isMove: options.isMove,
        hadProblems: wasCutShort || job.problems.length > 0,
      });
  }
}
