// Counts what a search by name would list, so that a search that found nothing can offer it.
import type { Query } from '@shared/find/query';
import { Job } from '../jobs/job';
import { type SearchOptions, prepareSearch } from './search';

/** An offer is not worth a long walk. */
const patienceMs = 5000;

/** It runs one count at a time, as a job that is not shown. */
export class NameCounter {
  private job: Job | undefined;

  /** `isFinal` is false if it gave up before the end. */
  async count(query: Query, options: SearchOptions): Promise<{ count: number; isFinal: boolean }> {
    let count = 0;
    const run = await prepareSearch(query, ({ runs }) => void (count += runs.length), options);
    this.job?.cancel();
    const job = (this.job = new Job(0, { kind: 'search', title: 'Counting names', run }));
    const timer = setTimeout(() => job.cancel(), patienceMs);
    job.start();
    const { status } = await job.ended();
    clearTimeout(timer);
    return { count, isFinal: status === 'done' || status === 'done-with-errors' };
  }

  /** Resolves once its workers are free for the next search. */
  async stop(): Promise<void> {
    this.job?.cancel();
    await this.job?.ended();
  }
}
