import { refusalInArchive } from '@shared/archives/refusal';
import { UserError } from '@shared/ipc/failure';
import type { Choice } from '@shared/jobs/questions';
import { pathsInArchives } from '@workers/archives/locate';
import type { Transfer } from '@workers/transfer/plan';
import { Job } from '../jobs/job';
import { Ledger } from './ledger';
import { runTransfer } from './run-transfer';
import { type RunTask, withThreads } from './threads';

/** Sources on a disk go first, then those in archives. Both are checked before anything is written. */
async function transferAll(
  transfer: Transfer,
  packed: ReadonlySet<string>,
  verify: boolean,
  ledger: Ledger,
  run: RunTask,
): Promise<void> {
  const { folder, isMove } = transfer;
  if (packed.size === 0) return runTransfer(transfer, verify, ledger, run);
  if (isMove) throw refusalInArchive('move files that are');
  const plan = await run('planUnpack', { sources: [...packed], isWhole: false, folder, verify });
  if (plan.isMissing) throw new UserError('not-found', `The folder ${folder} does not exist.`, folder);
  ledger.claimSources(plan.identities);
  const sources = transfer.sources.filter((source) => !packed.has(source));
  if (sources.length > 0) await runTransfer({ ...transfer, sources }, verify, ledger, run);
  await run('unpack', { plan, settings: {} });
}

/** A copy or move with nobody to ask: conflicts get one answer, and whatever fails is skipped and listed. */
export function transferJob(transfer: Transfer, conflict: Choice, verify: boolean): Job {
  const packed = new Set(pathsInArchives(transfer.sources));
  return new Job(1, {
    kind: packed.size > 0 ? 'unpack' : transfer.isMove ? 'move' : 'copy',
    title: transfer.isMove ? 'Moving' : 'Copying',
    run(job) {
      const ledger = new Ledger(job, {
        conflict,
        obstacle: conflict === 'keep-both' ? conflict : 'skip',
        error: 'skip',
        password: 'skip',
      });
      return withThreads(ledger, (run) => transferAll(transfer, packed, verify, ledger, run));
    },
  });
}
