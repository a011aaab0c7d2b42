import { EventEmitter } from 'node:events';
import { UserError } from '@shared/failure';
import { type JobSnapshot, hasEnded } from '@shared/jobs/job';
import { Job, type JobSpec } from './job';

/** A search is often over in a second. Drawing any other job's progress that often would only slow it down. */
const searchIntervalMs = 100;
const progressIntervalMs = 250;
const maxEndedJobsKept = 50;

/** The app's jobs. They live here, in the main process, so they outlast a reload of the window. */
export class JobQueue extends EventEmitter<{ change: [JobSnapshot[]]; ended: [Job] }> {
  private readonly jobs = new Map<number, Job>();
  private nextId = 1;
  private ticker: NodeJS.Timeout | undefined;

  add(spec: JobSpec): Job {
    const job = new Job(this.nextId++, spec);
    this.jobs.set(job.id, job);
    job.on('change', () => this.update());
    void job.ended().then(() => this.emit('ended', job));
    const ended = [...this.jobs.values()].filter((other) => hasEnded(other.status));
    for (const old of ended.slice(0, -maxEndedJobsKept)) this.jobs.delete(old.id);
    this.update();
    return job;
  }

  get(id: number): Job {
    const job = this.jobs.get(id);
    if (!job) throw new UserError('not-found', 'That job is no longer in the list.');
    return job;
  }

  list(): JobSnapshot[] {
    return [...this.jobs.values()].map((job) => job.snapshot());
  }

  dismiss(id: number): void {
    const job = this.jobs.get(id);
    if (job && hasEnded(job.status)) this.jobs.delete(id);
    this.update();
  }

  /** Resolves when every job has cleaned up after itself. */
  async cancelAll(): Promise<void> {
    // Newest first, so that a freed lane starts nothing.
    const jobs = [...this.jobs.values()].toReversed();
    for (const job of jobs) job.cancel();
    await Promise.all(jobs.map((job) => job.ended()));
  }

  private update(): void {
    const jobs = [...this.jobs.values()];
    const isBusy = (job: Job) => job.status === 'running' || job.status === 'cancelling';
    for (const job of jobs) {
      const { lane } = job.spec;
      const mustWait = lane !== undefined && jobs.some((other) => other.spec.lane === lane && isBusy(other));
      if (job.status === 'queued' && !mustWait) job.start();
    }
    this.emit('change', this.list());

    // One more tick follows a pause, to show where the workers came to rest.
    clearTimeout(this.ticker);
    const isSearching = jobs.some((job) => job.spec.kind === 'search' && !hasEnded(job.status));
    const intervalMs = isSearching ? searchIntervalMs : progressIntervalMs;
    const tick = () => {
      this.emit('change', this.list());
      if (jobs.some(isBusy)) this.ticker = setTimeout(tick, intervalMs);
    };
    if (jobs.some((job) => !hasEnded(job.status))) this.ticker = setTimeout(tick, intervalMs);
  }
}
