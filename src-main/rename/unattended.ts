import { Job } from '../jobs/job';
import { Ledger } from '../operations/ledger';
import { type RunTask, withThreads } from '../operations/threads';

/** A job outside the app's queue, for the command line. Renaming asks no questions. */
export function renameJob(work: (run: RunTask) => Promise<void>): Job {
  return new Job(1, { kind: 'rename', title: 'Renaming', run: (job) => withThreads(new Ledger(job), work) });
}
