// A regular expression cannot be interrupted from inside, so the thread that runs it is killed instead. That
// is safe here, because search workers only read.
import type { Piscina } from 'piscina';
import { regexBudgetMs } from '@shared/find/limits';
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
  | { readonly kind: 'ran-away'; readonly fileIndex: number };

interface Watched {
  readonly aborter: AbortController;
  readonly pulse: Pulse | undefined;
  stretch: number;
  matchingMs: number;
  /** What the worker was doing when it was killed. */
  last?: ReturnType<Pulse['read']>;
  hasRunAway?: boolean;
}

/** Runs a search's tasks, and stops those that ignore a pause, a cancel or their time budget. */
export class Watchdog {
  private readonly watched = new Set<Watched>();
  private timer: NodeJS.Timeout | undefined;
  private checkedAt = 0;
  private haltedAt = 0;

  constructor(
    private readonly job: Job,
    private readonly pool: Piscina,
  ) {
    job.on('change', this.onChange);
    this.onChange();
  }

  dispose(): void {
    clearInterval(this.timer);
    this.job.off('change', this.onChange);
  }

  async run(task: Task): Promise<TaskResult> {
    const pulse = task.plan.query.regex ? new Pulse() : undefined;
    const entry: Watched = { aborter: new AbortController(), pulse, stretch: 0, matchingMs: 0 };
    const { signal } = entry.aborter;
    this.watched.add(entry);
    try {
      return { kind: 'done', outcome: await this.pool.run({ ...task, pulse: pulse?.buffer }, { signal }) };
    } catch (error) {
      if (!signal.aborted && !this.job.control.isCancelled) throw error;
      // A killed thread runs no `finally`, so its open file is closed for it, if it never left the match.
      const now = pulse?.read();
      if (now?.isMatching && now.stretch === entry.last?.stretch) fs.close(now.descriptor, () => {});
      return entry.hasRunAway && entry.last
        ? { kind: 'ran-away', fileIndex: entry.last.fileIndex }
        : { kind: 'interrupted' };
    } finally {
      this.watched.delete(entry);
    }
  }

  private readonly onChange = (): void => {
    clearInterval(this.timer);
    this.checkedAt = this.haltedAt = performance.now();
    this.timer = setInterval(() => this.check(), checkIntervalMs);
  };

  private check(): void {
    const now = performance.now();
    const { isPaused, isCancelled } = this.job.control;
    const isOverdue = (isPaused || isCancelled) && now - this.haltedAt >= graceMs;
    for (const entry of this.watched) {
      const state = entry.pulse?.read();
      if (state?.stretch !== entry.stretch) entry.matchingMs = 0;
      else if (state.isMatching) entry.matchingMs += now - this.checkedAt;
      entry.stretch = state?.stretch ?? 0;
      entry.hasRunAway = entry.matchingMs > regexBudgetMs;
      // After a cancel this also frees the job from a read that a dead network drive never answers.
      if (entry.hasRunAway || (isOverdue && (isCancelled || state?.isMatching))) {
        entry.last = state;
        this.watched.delete(entry);
        entry.aborter.abort();
      }
    }
    this.checkedAt = now;
    if (isOverdue && isPaused) clearInterval(this.timer);
  }
}
