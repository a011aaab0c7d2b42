// Main's end of the process that holds the names.
import { LimitedChild } from '@workers/child-process';
import type { NameRequest, NameTasks } from '@workers/goto/goto.child';

const limits = { timeMs: 60_000, memoryMb: 256 };

export class Keeper {
  private readonly child = new LimitedChild<NameRequest, unknown>('goto', limits);
  private turn: Promise<unknown> = Promise.resolve();

  /** The process ends with `signal`. */
  constructor(private readonly signal: AbortSignal) {
    // A request that is under way ends by the same signal, and must hear of it first.
    signal.addEventListener('abort', () => queueMicrotask(() => this.child.stop()));
  }

  /** Requests take turns. */
  ask<Task extends keyof NameTasks>(task: Task, ...[input]: Parameters<NameTasks[Task]>) {
    const answer = this.turn.then(() =>
      this.child.ask({ task, input }, 'the names of your files', this.signal),
    );
    this.turn = answer.catch(() => {});
    return answer as Promise<Awaited<ReturnType<NameTasks[Task]>>>;
  }
}
