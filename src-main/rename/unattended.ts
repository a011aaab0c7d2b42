// Multi-rename's jobs on the command line. Renaming asks no questions.
import { basename } from 'node:path';
import { deedOf } from '@shared/history/deed';
import type { NewName, Survey } from '@shared/rename/plan';
import { Job } from '../jobs/job';
import { Ledger } from '../operations/ledger';
import { unattendedJob } from '../operations/recorded';
import { withThreads } from '../operations/threads';

export function surveyJob(paths: readonly string[], receive: (survey: Survey) => void): Job {
  const run = (job: Job) =>
    withThreads(new Ledger(job), async (task) => receive(await task('surveyBatch', paths)));
  return new Job(1, { kind: 'rename', title: 'Renaming', run });
}

export function renameJob(batch: readonly NewName[], onDone: () => void): Job {
  const paths = batch.map(({ path }) => path);
  return unattendedJob(deedOf('rename', paths, basename), {}, false, () => ({
    paths,
    orders: [{ kind: 'rename', batch }],
    work: (run) => run('renameBatch', batch).then(onDone),
  }));
}
