import { setImmediate } from 'node:timers/promises';
import { idleLimitMs } from '@shared/archives/limits';
import { UserError } from '@shared/failure';
import { LimitedChild } from '../child-process';
import type { Batch, Request, Tasks } from './archive.child';

export type TaskInput<Task extends keyof Tasks> = Parameters<Tasks[Task]>[0];
export type TaskValue<Task extends keyof Tasks> =
  ReturnType<Tasks[Task]> extends AsyncIterable<infer Value> ? Value : never;

/** The time is for getting any further, not for the whole archive. */
const limits = { timeMs: 120_000, memoryMb: 2048 };

let spare: { child: ArchiveChild; sinceMs: number } | undefined;

/** A process that reads archives. It keeps its parent alive until it is stopped. */
export class ArchiveChild {
  private readonly child = new LimitedChild<Request, Batch>('archive', limits);

  /** One task at a time. Leaving it unfinished ends the process; the next task starts another. */
  async *run<Task extends keyof Tasks>(
    task: Task,
    input: TaskInput<Task>,
    signal: AbortSignal,
    onRead?: (totalBytes: number) => void,
  ): AsyncGenerator<TaskValue<Task>> {
    let isLast = false;
    let want = () => {};
    let coming = this.child.ask({ task, input }, input.file, signal);
    try {
      while (!isLast) {
        want();
        const batch = await coming;
        isLast = batch.isLast;
        // The next is on its way while this one is used. Its failure is met when its turn comes, if that does.
        const wanted = new Promise<void>((resolve) => (want = resolve));
        if (!isLast) (coming = this.child.ask({}, input.file, signal, wanted)).catch(() => {});
        yield* batch.values as TaskValue<Task>[];
        onRead?.(batch.readBytes);
        if (batch.failure) throw UserError.from(batch.failure);
      }
    } finally {
      if (!isLast) this.stop();
    }
  }

  stop(): void {
    this.child.stop();
  }

  /** Leaves it for this thread's next job, since starting one takes as long as unpacking a thousand files. */
  release(): void {
    spare?.child.stop();
    this.child.setHeld(false);
    spare = { child: this, sinceMs: Date.now() };
  }

  /** The one that was last released, or a new one. */
  static async take(): Promise<ArchiveChild> {
    const { child = new ArchiveChild(), sinceMs = 0 } = spare ?? {};
    spare = undefined;
    // A thread sleeps between jobs, so it has yet to hear if the process has ended.
    await setImmediate();
    await setImmediate();
    if (Date.now() - sinceMs > idleLimitMs / 2) child.stop();
    child.child.setHeld(true);
    return child;
  }
}
