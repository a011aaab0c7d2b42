import { lookLimits } from '@shared/looks/look';
import { LimitedChild } from '@workers/child-process';
import type { LookInput, LookOutput, LookRequest, LookTask } from '@workers/looks/tasks';
import { whileDiskAnswers } from '../helpers/patience';

const idleMs = 10_000;

/** A process that answers requests in turn. It starts with the first, and ends when it has been idle a while. */
export class LookReader {
  private readonly child = new LimitedChild<LookRequest, unknown>('looks', lookLimits);
  private turn: Promise<unknown> = Promise.resolve();
  private idleTimer: NodeJS.Timeout | undefined;

  /** `path` is the file to name in a failure, and its disk the one to watch. */
  ask<Task extends LookTask>(
    path: string,
    task: Task,
    input: LookInput<Task>,
    signal?: AbortSignal,
  ): Promise<LookOutput<Task>> {
    const run = async () => {
      clearTimeout(this.idleTimer);
      try {
        return await whileDiskAnswers(path, 'reading', (silence) =>
          this.child.ask({ task, input }, path, signal ? AbortSignal.any([silence, signal]) : silence),
        );
      } finally {
        this.idleTimer = setTimeout(() => this.stop(), idleMs).unref();
      }
    };
    return (this.turn = this.turn.then(run, run)) as Promise<LookOutput<Task>>;
  }

  stop(): void {
    this.child.stop();
  }
}
