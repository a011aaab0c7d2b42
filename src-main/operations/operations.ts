// The app's file operations: each is queued or done at once, written in the journal, and announced to the window.
import { type Reply, UserError, replyTo, valueOrThrow } from '@shared/failure';
import { jobKindFor, titleOf } from '@shared/history/deed';
import type { JobKind } from '@shared/jobs/job';
import { Job } from '../jobs/job';
import type { JobQueue } from '../jobs/queue';
import { Journal } from '../journal/journal';
import type { Services } from '../services';
import { Ledger } from './ledger';
import { findOverlap } from './overlap';
import { summarise } from './path-change';
import { type Operation, backupFor, record } from './recorded';
import { type RunTask, withThreads } from './threads';

/** Work that changes files, whoever keeps its record. */
interface Work<T = void> {
  readonly kind: JobKind;
  readonly title: string;
  readonly paths: readonly string[];
  perform(ledger: Ledger): Promise<T>;
}

const takingTurns: readonly JobKind[] = ['copy', 'move', 'sync', 'pack', 'unpack'];

const unlistedJob = () => new Job(0, { kind: 'move', title: '', run: () => Promise.resolve() });

export class Operations {
  readonly journal = new Journal();
  private readonly unfinished = new Set<Work>();

  constructor(private readonly services: Services) {}

  get backsUp(): boolean {
    return this.services.store.read('transfer').backsUp;
  }

  enqueue(operation: Operation): Job {
    return this.enqueueWork(this.workOf(operation));
  }

  /** Copies and moves take turns. The rest are short, and need not wait behind a long copy. */
  enqueueWork(work: Work): Job {
    const { kind, title } = work;
    const lane = takingTurns.includes(kind) ? 'transfer' : undefined;
    this.unfinished.add(work);
    const job = this.services.jobs.add({ kind, title, lane, run: (self) => this.perform(work, self) });
    void job.ended().then(() => this.unfinished.delete(work));
    return job;
  }

  /** For work that takes no time and asks nothing. It is not listed among the jobs. */
  now<T>(operation: Omit<Operation<T>, 'paths'>): Promise<T> {
    return this.perform(this.workOf({ ...operation, paths: [] }), unlistedJob());
  }

  /** Like `now`, for work that may take a while or ask something. It is listed, and its failure is the caller's to show. */
  async soon<T>(operation: Operation<T>): Promise<T> {
    const work = this.workOf(operation);
    let reply: Reply<T> | undefined;
    const job = this.enqueueWork({
      ...work,
      kind: 'change',
      async perform(ledger) {
        reply = await replyTo(() => work.perform(ledger));
      },
    });
    const { error } = await job.ended();
    if (reply) return valueOrThrow(reply);
    throw new UserError(error === undefined ? 'cancelled' : 'other', error ?? 'It was cancelled.');
  }

  /** For work that changes none of the user's files. */
  look<T>(work: (run: RunTask, ledger: Ledger) => Promise<T>): Promise<T> {
    const ledger = new Ledger(unlistedJob(), { error: 'skip' });
    ledger.keeping = { backup: backupFor(this.backsUp) };
    return withThreads(ledger, (run) => work(run, ledger));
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

  refuseIfBusy(what: string): void {
    const [other] = this.unfinished;
    if (other)
      throw new UserError(
        'busy',
        `${what} has to wait for the job “${other.title}”. Let that finish, or cancel it.`,
      );
  }

  private workOf<T>(operation: Operation<T>): Work<T> {
    const { deed, paths } = operation;
    const how = { backsUp: this.backsUp, isFromWindow: true };
    const perform = (ledger: Ledger) => record(this.journal, operation, ledger, how);
    return { kind: jobKindFor(deed), title: titleOf(deed), paths, perform };
  }

  private async perform<T>(work: Work<T>, job: Job): Promise<T> {
    const ledger = new Ledger(job);
    try {
      return await work.perform(ledger);
    } finally {
      if (ledger.changes.length > 0) this.services.send('transfer:changed', summarise(ledger.changes));
    }
  }
}

const operationsByQueue = new WeakMap<JobQueue, Operations>();

/** Every feature that changes files shares these. */
export function operationsOf(services: Services): Operations {
  const operations = operationsByQueue.get(services.jobs) ?? new Operations(services);
  operationsByQueue.set(services.jobs, operations);
  return operations;
}
