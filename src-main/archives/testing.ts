import { basename } from 'node:path';
import { itemsPhrase } from '@shared/transfer/phrases';
import type { JobSpec } from '../jobs/job';
import { Ledger } from '../operations/ledger';
import { withThreads } from '../operations/threads';
import { rememberPasswords, settings } from './opened';

/** The job's problems are what is damaged. */
export const testingOf = (archives: readonly string[]): JobSpec => ({
  kind: 'test',
  title: `Testing ${itemsPhrase(archives, basename)}`,
  run: async (job) =>
    rememberPasswords(
      await withThreads(new Ledger(job), (run) => run('testArchives', { archives, settings })),
    ),
});
