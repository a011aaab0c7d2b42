// The app's file operations: each is queued or done at once, remembered for undo, and announced to the window.
import { dirname } from 'node:path';
import { UserError } from '@shared/failure';
import type { JobKind } from '@shared/jobs/job';
import type { PathChange } from '@shared/transfer/changes';
import { ancestorsOf } from '@workers/disk/inspect';
import { Job } from '../jobs/job';
import type { JobQueue } from '../jobs/queue';
import type { Services } from '../services';
import { History } from './history';
import { Ledger } from './ledger';
import { summarise } from './path-change';
import { type RunTask, withThreads } from './threads';

export interface Operation<T = void> {
  readonly kind: JobKind;
  /** Such as "Copying 3 items to backup". */
  readonly title: string;
  /** What it reads or writes, with everything below. */
  readonly paths: readonly string[];
  work(run: RunTask, ledger: Ledger): Promise<T>;
}

const takingTurns: readonly JobKind[] = ['copy', 'move', 'sync', 'pack', 'unpack'];

function findOverlap(paths: readonly string[], others: readonly string[]): string | undefined {
  const theirs = new Set(others);
  const aboveTheirs = new Set(
    [...new Set(others.map((path) => dirname(path)))].flatMap((folder) => [folder, ...ancestorsOf(folder)]),
  );
  return paths.find(
    (path) =>
      theirs.has(path) ||
      aboveTheirs.has(path) ||
      [...ancestorsOf(path)].some((folder) => theirs.has(folder)),
  );
}

export class Operations {
  readonly history = new History();
  private readonly unfinished = new Set<Operation>();

  constructor(
    private readonly jobs: JobQueue,
    private readonly announce: (change: PathChange) => void,
  ) {}

  /** Copies and moves take turns. The rest are short, and need not wait behind a long copy. */
  enqueue(operation: Operation): Job {
    const { kind, title } = operation;
    const lane = takingTurns.includes(kind) ? 'transfer' : undefined;
    this.unfinished.add(operation);
    const job = this.jobs.add({ kind, title, lane, run: (self) => this.perform(operation, self) });
    void job.ended().then(() => this.unfinished.delete(operation));
    return job;
  }

  /** For work that takes no time and asks nothing. It is not listed among the jobs. */
  now<T>(title: string, work: Operation<T>['work']): Promise<T> {
    const kind = 'move';
    return this.perform(
      { kind, title, paths: [], work },
      new Job(0, { kind, title, run: () => Promise.resolve() }),
    );
  }

  /** Deleting what a queued or paused copy has yet to read would lose it. */
  refuseIfInUse(paths: readonly string[]): void {
    for (const other of this.unfinished) {
      const path = findOverlap(paths, other.paths);
      if (path)
        throw new UserError(
          'busy',
          `${path} is in use by the job “${other.title}”. Let that finish, or cancel it.`,
          path,
        );
    }
  }

  refuseIfBusy(): void {
    const [other] = this.unfinished;
    if (other)
      throw new UserError(
        'busy',
        `Undo has to wait for the job “${other.title}”. Let that finish, or cancel it.`,
      );
  }

  private async perform<T>(operation: Operation<T>, job: Job): Promise<T> {
    const ledger = new Ledger(job);
    try {
      return await withThreads(ledger, (run) => operation.work(run, ledger));
    } finally {
      if (operation.kind !== 'undo') this.history.add(operation.title, ledger.changes, ledger.isComplete);
      if (ledger.changes.length > 0) this.announce(summarise(ledger.changes));
    }
  }
}

const operationsByQueue = new WeakMap<JobQueue, Operations>();

/** Every feature that changes files shares these, so that there is one undo history. */
export function operationsOf({ jobs, send }: Services): Operations {
  const operations =
    operationsByQueue.get(jobs) ?? new Operations(jobs, (change) => send('transfer:changed', change));
  operationsByQueue.set(jobs, operations);
  return operations;
}
