import { basename } from 'node:path';
import type { DuplicatesQuery, Findings } from '@shared/duplicates/groups';
import { deedOf } from '@shared/history/deed';
import type { Handlers } from '@shared/ipc/contract';
import { itemsPhrase } from '@shared/transfer/phrases';
import type { Job } from '../jobs/job';
import { warmPool } from '../jobs/pools';
import type { Services } from '../services';
import { operationsOf } from '../operations/operations';
import { type SystemTrash, homeTrash, runTrash } from '../operations/run-trash';
import { findDuplicates } from './search';

interface Search {
  readonly job: Job;
  readonly query: DuplicatesQuery;
  readonly outcome: { findings?: Findings };
}

export function createHandlers(services: Services, systemTrash?: SystemTrash): Handlers<'duplicates'> {
  const { jobs } = services;
  const operations = operationsOf(services);
  let current: Search | undefined;

  return {
    'duplicates:open'() {
      warmPool('duplicates');
      // The window dismisses the job once it has the findings.
      if (!jobs.list().some(({ id }) => id === current?.job.id)) current = undefined;
      return current && { jobId: current.job.id, query: current.query };
    },

    'duplicates:start'(query) {
      current?.job.cancel();
      const outcome: Search['outcome'] = {};
      const job = jobs.add({
        kind: 'duplicates',
        title: `Finding duplicates in ${itemsPhrase(query.roots, (root) => basename(root) || root)}`,
        run: async (self) => void (outcome.findings = await findDuplicates(query, self)),
      });
      current = { job, query, outcome };
      return { jobId: job.id, query };
    },

    async 'duplicates:findings'(jobId) {
      if (current?.job.id !== jobId) return undefined;
      const { job, outcome } = current;
      if ((await job.ended()).status === 'failed') throw job.error;
      return outcome.findings;
    },

    'duplicates:trash'(removals) {
      const marked = removals.flatMap((removal) => removal.marked.map(({ path }) => path));
      // The copies that stay are guarded too: another job may be about to remove them.
      const paths = [...marked, ...removals.flatMap(({ kept }) => kept)];
      operations.refuseIfInUse(paths);
      return operations.enqueue({
        deed: deedOf('trash-duplicates', marked, basename),
        paths,
        async work(run, ledger) {
          if (!systemTrash) return run('trashCopies', { removals, homeTrash: homeTrash() });
          for (const removal of removals)
            await runTrash(await run('checkCopies', removal), ledger, run, systemTrash);
        },
      }).id;
    },
  };
}
