// Multi-rename's jobs on the command line. Renaming asks no questions.
import { basename } from 'node:path';
import { deedOf } from '@shared/history/deed';
import type { NewName, Survey } from '@shared/rename/plan';
import { resolveItems } from '@workers/places/resolve';
import { Job } from '../jobs/job';
import { Ledger } from '../operations/ledger';
import { unattendedJob } from '../operations/recorded';
import { withThreads } from '../operations/threads';
import { providerAmong } from '../places/providers';
import { batchIn, surveyIn } from './batches';

const providerFor = (paths: readonly string[]) =>
  providerAmong(resolveItems(paths), 'rename', 'rename files');

export function surveyJob(paths: readonly string[], receive: (survey: Survey) => void): Job {
  const run = (job: Job) =>
    withThreads(new Ledger(job), async (task) =>
      receive(await surveyIn(await providerFor(paths), paths, task)),
    );
  return new Job(1, { kind: 'rename', title: 'Renaming', run });
}

export function renameJob(batch: readonly NewName[], onDone: () => void): Job {
  const paths = batch.map(({ path }) => path);
  return unattendedJob(deedOf('rename', paths, basename), {}, false, async () => {
    const operation = batchIn(await providerFor(paths), batch);
    return { ...operation, work: (run, ledger) => operation.work(run, ledger).then(onDone) };
  });
}
