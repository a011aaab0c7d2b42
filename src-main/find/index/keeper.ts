// The window's index jobs: one at a time for a folder, on request or because a search found it wanting.
import { basename } from 'node:path';
import { UserError } from '@shared/failure';
import type { Job } from '../../jobs/job';
import type { Services } from '../../services';
import type { SearchOptions } from '../search';
import { removeIndex } from './catalogue';
import type { Consultation } from './consultation';

/** A folder that never rests, or a cache that cannot be written, is not indexed after every search. */
const restMs = 5 * 60_000;

export class IndexKeeper {
  private readonly running = new Map<string, Job>();
  private readonly triedAt = new Map<string, number>();

  constructor(
    private readonly jobs: Services['jobs'],
    private readonly options: () => SearchOptions,
  ) {}

  /** Resolves when the job has ended, however it did. */
  async update(asked: string): Promise<void> {
    const { folder, run } = await (await import('./build')).prepareIndexing(asked, this.options());
    const job =
      this.running.get(folder) ??
      this.jobs.add({ kind: 'index', title: `Indexing ${basename(folder) || folder}`, run });
    this.running.set(folder, job);
    await job.ended();
    this.running.delete(folder);
  }

  async remove(folder: string): Promise<void> {
    const job = this.running.get(folder);
    job?.cancel();
    await job?.ended();
    removeIndex(folder);
  }

  afterSearch({ damaged, outdated }: Consultation): void {
    for (const folder of new Set([...damaged, ...outdated])) {
      if (this.running.has(folder) || performance.now() - (this.triedAt.get(folder) ?? -restMs) < restMs)
        continue;
      this.triedAt.set(folder, performance.now());
      // The folder of an index below the searched one may have gone, which Settings tells on an update.
      void this.update(folder).catch((error: unknown) => {
        if (!(error instanceof UserError)) throw error;
      });
    }
  }
}
