// A regular expression cannot be interrupted from inside, so the thread that runs it is killed instead. That
// is safe here, because search workers only read.
import type { Piscina } from 'piscina';
import { ranAway, regexBudgetMs } from '@shared/find/limits';
import { UserError, failureOf } from '@shared/failure';
import { fs } from '@workers/disk/fs';
import { Pulse } from '@workers/find/pulse';
import type { Outcome, Task } from '@workers/find/tasks';
import type { Job } from '../jobs/job';

const checkIntervalMs = 20;
/** How long a worker may take to notice a pause or a cancel by itself. */
const graceMs = 50;

export type TaskResult =
  | { readonly kind: 'done'; readonly outcome: Outcome }
  /** Stopped for a pause or a cancel. Nothing of it took effect. */
  | { readonly kind: 'interrupted' }
  /** Its thread was killed or died on this file. Nothing of it took effect. */
  | { readonly kind: 'lost'; readonly fileIndex: number; readonly reason: string };

interface Watched {
  readonly aborter: AbortController;
  readonly pulse: Pulse;
  stretch: number;
  matchingMs: number;
  hasRunAway?: boolean;
}

/** Runs a search's tasks, and stops those that ignore a pause, a cancel or their time budget. */
export class Watchdog {
  private readonly watched = new Set<Watched>();
  private timer: NodeJS.Timeout | undefined;
  private checkedAt = 0;
  private haltedAt = 0;
  /** A task has ended since a thread last failed to begin one. */
  private isPoolProven = false;

  constructor(
    private readonly job: Job,
    private readonly pool: Piscina,
    /** Only a regular expression can take longer than linear time. */
    private readonly hasRegex: boolean,
  ) {
    job.on('change', this.onChange);
    this.onChange();
  }

  dispose(): void {
    clearInterval(this.timer);
    this.job.off('change', this.onChange);
  }

  async run(task: Omit<Task, 'pulse'>): Promise<TaskResult> {
    const pulse = new Pulse();
    const entry: Watched = {
      aborter: new AbortController(),
      pulse,
      stretch: 0,
      matchingMs: 0,
    };
    const { signal } = entry.aborter;
    this.watched.add(entry);
    try {
      const outcome: Outcome = await this.pool.run({ ...task, pulse: pulse.buffer }, { signal });
      this.isPoolProven = true;
      return { kind: 'done', outcome };
    } catch (error) {
      // A killed thread runs no `finally`. Closing can hang with its drive, and nothing depends on the result.
      const descriptor = pulse.claimDescriptor();
      if (descriptor !== undefined) fs.close(descriptor, () => {});
      const { fileIndex, hasBegun } = pulse.read();
      if (entry.hasRunAway) return { kind: 'lost', fileIndex, reason: ranAway };
      if (signal.aborted || this.job.control.isCancelled) return { kind: 'interrupted' };
      if (hasBegun)
        return { kind: 'lost', fileIndex, reason: `a worker stopped on it (${failureOf(error).message})` };
      if (!this.isPoolProven) this.failToStart(error);
      // The thread died between two tasks.
      this.isPoolProven = false;
      return this.run(task);
    } finally {
      this.watched.delete(entry);
    }
  }

  /** No file is to blame for a thread that never got to its task, and the pool may now have none for the others. */
  private failToStart(error: unknown): never {
    for (const { aborter } of this.watched) aborter.abort();
    const { message } = failureOf(error);
    const advice =
      error instanceof RangeError
        ? ' It reserves 10 GB of address space for each thread; raise `ulimit -v`.'
        : '';
    throw new UserError('other', `The search could not start: ${message}.${advice}`);
  }

  private readonly onChange = (): void => {
    clearInterval(this.timer);
    this.checkedAt = this.haltedAt = performance.now();
    const { isPaused, isCancelled } = this.job.control;
    // Waking the main thread this often would cost a quick search a few per cent.
    if (this.hasRegex || isPaused || isCancelled)
      this.timer = setInterval(() => this.check(), checkIntervalMs);
  };

  private check(): void {
    const now = performance.now();
    const { isPaused, isCancelled } = this.job.control;
    const isOverdue = (isPaused || isCancelled) && now - this.haltedAt >= graceMs;
    for (const entry of this.watched) {
      const { stretch, isMatching } = entry.pulse.read();
      const isInRegex = this.hasRegex && isMatching;
      if (stretch !== entry.stretch) entry.matchingMs = 0;
      else if (isInRegex) entry.matchingMs += now - this.checkedAt;
      entry.stretch = stretch;
      entry.hasRunAway = entry.matchingMs > regexBudgetMs;
      // After a cancel this also frees the job from a read that a dead network drive never answers.
      if (entry.hasRunAway || (isOverdue && (isCancelled || isInRegex))) {
        this.watched.delete(entry);
        entry.aborter.abort();
      }
    }
    this.checkedAt = now;
    if (isOverdue && isPaused) clearInterval(this.timer);
  }
}
