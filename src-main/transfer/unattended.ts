import type { Choice } from '@shared/jobs/questions';
import { pathsInArchives } from '@workers/archives/locate';
import type { Transfer } from '@workers/transfer/plan';
import { Job } from '../jobs/job';
import { Ledger } from './ledger';
import { runMixed } from './run-mixed';
import { withThreads } from './threads';

/** A copy or move with nobody to ask: conflicts get one answer, and whatever fails is skipped and listed. */
export function transferJob(
  transfer: Transfer,
  conflict: Choice,
  verify: boolean,
  badName: Choice = 'skip',
): Job {
  const packed = new Set(pathsInArchives(transfer.sources));
  const sources = transfer.sources.filter((source) => !packed.has(source));
  return new Job(1, {
    kind: packed.size > 0 ? 'unpack' : transfer.isMove ? 'move' : 'copy',
    title: transfer.isMove ? 'Moving' : 'Copying',
    run(job) {
      const ledger = new Ledger(job, {
        conflict,
        obstacle: conflict === 'keep-both' ? conflict : 'skip',
        'bad-name': badName,
        error: 'skip',
        password: 'skip',
      });
      return withThreads(ledger, (run) =>
        runMixed({ ...transfer, sources }, [...packed], verify, {}, ledger, run),
      );
    },
  });
}
