import type { Choice } from '@shared/jobs/questions';
import type { Transfer } from '@workers/transfer/plan';
import { Job } from '../jobs/job';
import { Ledger } from './ledger';
import { runTransfer } from './run-transfer';
import { withThreads } from './threads';

/** A copy or move with nobody to ask: conflicts get one answer, and whatever fails is skipped and listed. */
export function transferJob(transfer: Transfer, conflict: Choice, verify: boolean): Job {
  return new Job(1, {
    kind: transfer.isMove ? 'move' : 'copy',
    title: transfer.isMove ? 'Moving' : 'Copying',
    run(job) {
      const ledger = new Ledger(job, {
        conflict,
        obstacle: conflict === 'keep-both' ? conflict : 'skip',
        error: 'skip',
      });
      return withThreads(ledger, (run) => runTransfer(transfer, verify, ledger, run));
    },
  });
}
