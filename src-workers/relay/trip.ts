// The relay's line to its job. It works on many files at once, so unlike the disk's engine it waits for promises.
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError, failureOf } from '@shared/failure';
import { CancelledError } from '@shared/jobs/control';
import { cancelledReason } from '@shared/jobs/job';
import type { ChangeOf } from '@shared/transfer/changes';
import { overLine } from '../servers/line';
import { isBreak, isOutage } from '../servers/refusals';
import type { AskServer } from '../servers/tasks';
import type { Supervisor } from '../transfer/supervisor';

/** Before each new attempt after a broken connection. Then the user is asked. */
const outageWaitsMs = [100, 1000, 3000, 10_000];
const waitStepMs = 100;

export class Trip {
  /** How often the user has said Retry. What failed before the last time is tried again unasked. */
  private retries = 0;
  /** Set once the user has given a server up, which then holds for all that is left. */
  private outage?: string;

  constructor(
    readonly ask: AskServer,
    readonly supervisor: Supervisor,
  ) {}

  get isCutShort(): boolean {
    return this.supervisor.control.isCancelled || this.outage !== undefined;
  }

  /** As `Supervisor.attempt`. `work` must be fit to run again after it was cut off anywhere. */
  async attempt<T>(action: string, path: string, work: () => Promise<T>): Promise<T | undefined> {
    const { control } = this.supervisor;
    if (control.isCancelled) return void this.supervisor.report(path, cancelledReason);
    return this.insist(action, path, () => (control.checkpoint(), work()));
  }

  /** For the short finishing work that is due even after a cancel. */
  async insist<T>(action: string, path: string, work: () => Promise<T>): Promise<T | undefined> {
    const { supervisor } = this;
    const { progress, control } = supervisor;
    let [breaks, reachedBytes] = [0, progress.read().bytesDone];
    while (this.outage === undefined) {
      const { retries } = this;
      try {
        return await work();
      } catch (caught) {
        const { bytesDone } = progress.read();
        // A line that keeps breaking is borne with for as long as the job gets on.
        if (bytesDone > reachedBytes) [breaks, reachedBytes] = [0, bytesDone];
        if (isBreak(caught) && (await this.waits(outageWaitsMs[breaks++]))) continue;
        const error = control.isCancelled ? new CancelledError() : worded(caught, action);
        if (this.outage !== undefined || (retries < this.retries && !control.isCancelled)) continue;
        if (!supervisor.asksToRetry(action, path, error)) {
          if (isOutage(error)) this.outage = failureOf(error).message;
          return undefined;
        }
        this.retries++;
        breaks = 0;
        // The user has asked for the server again.
        const { path: server } = failureOf(error);
        if (isOutage(error) && server) await this.ask('connect', { path: server }).catch(() => {});
      }
    }
    return void supervisor.report(path, this.outage);
  }

  /** A server cannot be asked afterwards what had happened, so the journal hears of a change once it is made. */
  record(change: Omit<ChangeOf<'on-server'>, 'kind'>): void {
    this.supervisor.change({ kind: 'on-server', ...change }, () => true);
  }

  /** False if there is no more waiting to do, or the job has ended meanwhile. */
  private async waits(waitMs: number | undefined): Promise<boolean> {
    for (let waitedMs = 0; waitedMs < (waitMs ?? 0) && !this.isCutShort; waitedMs += waitStepMs)
      await sleep(waitStepMs);
    return waitMs !== undefined && !this.isCutShort;
  }
}

/** The server's own message would name a temporary file. */
function worded(error: unknown, action: string): unknown {
  if (!(error instanceof UserError) || error.reason === undefined) return error;
  return new UserError(error.code, `Could not ${action}: ${error.reason}.`, error.path);
}

/** Makes a task of the transfer threads. */
export const onTrip =
  <Input, Output>(work: (input: Input, trip: Trip) => Promise<Output>) =>
  ({ line, input }: { line: string; input: Input }, supervisor: Supervisor): Promise<Output> =>
    overLine(line, (ask) => work(input, new Trip(ask, supervisor)));
