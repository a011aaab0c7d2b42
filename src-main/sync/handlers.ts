import { basename } from 'node:path';
import { maxEntries } from '@shared/files/listing';
import type { Handlers } from '@shared/ipc/contract';
import { UserError } from '@shared/failure';
import { CancelledError } from '@shared/jobs/control';
import { type Comparison, differencesPerPage } from '@shared/sync/comparison';
import { planFromLetters, settle } from '@shared/sync/plan';
import { wholePathOn } from '@workers/sync/sides';
import type { Job } from '../jobs/job';
import { warmPool } from '../jobs/pools';
import type { Services } from '../services';
import { operationsOf } from '../operations/operations';
import type { SystemTrash } from '../operations/run-trash';
import { compareFolders, compareThreads } from './compare';
import { syncOperation } from './run-sync';

const namesOf = (...folders: string[]) => folders.map((path) => basename(path) || path).join(' with ');

export function createHandlers(services: Services, systemTrash?: SystemTrash): Handlers<'sync'> {
  const { jobs } = services;
  const operations = operationsOf(services);
  let current: { job?: Job; comparison?: Comparison } = {};
  warmPool('compare', compareThreads);

  function forget(): void {
    current.job?.cancel();
    current = {};
  }

  function comparisonOf(jobId: number): Comparison {
    if (current.job?.id !== jobId || !current.comparison) throw new CancelledError();
    return current.comparison;
  }

  return {
    'sync:compare'(options) {
      forget();
      const mine = current;
      const job = jobs.add({
        kind: 'compare',
        title: `Comparing ${namesOf(options.left, options.right)}`,
        run: async (self) => void (mine.comparison = await compareFolders(options, self, maxEntries)),
      });
      mine.job = job;
      void job.ended().then(() => jobs.dismiss(job.id));
      return job.id;
    },

    async 'sync:result'(jobId) {
      const { job } = current;
      if (job?.id === jobId && (await job.ended()).status === 'failed') throw job.error;
      const { differences, equalCount, hidden, places } = comparisonOf(jobId);
      return { differenceCount: differences.length, equalCount, hidden, places };
    },

    'sync:page': ({ jobId, start }) =>
      comparisonOf(jobId).differences.slice(start, start + differencesPerPage),

    'sync:run'({ jobId, plan: letters, verify, isTold }) {
      const comparison = comparisonOf(jobId);
      const { differences } = comparison;
      if (letters.length !== differences.length)
        throw new UserError('bad-input', 'The plan does not fit the comparison. Compare again.');
      const plan = settle(differences, planFromLetters(letters));
      // A paused job gives up its turn, and may have yet to read what this one would change.
      operations.refuseIfInUse(
        differences.flatMap((spot, row) => (plan[row] ? [wholePathOn(plan[row], spot, comparison)] : [])),
      );
      operations.enqueue(syncOperation({ comparison, plan, verify, systemTrash, isTold }));
      forget();
    },

    'sync:forget': forget,
  };
}
