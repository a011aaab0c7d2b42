import { UserError } from '@shared/failure';
import { LimitedChild } from '../child-process';
import type { Batch, Request, Tasks } from './archive.child';

export type TaskInput<Task extends keyof Tasks> = Parameters<Tasks[Task]>[0];
export type TaskValue<Task extends keyof Tasks> =
  ReturnType<Tasks[Task]> extends AsyncIterable<infer Value> ? Value : never;

/** The time is for getting any further, not for the whole archive. */
const limits = { timeMs: 120_000, memoryMb: 2048 };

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
    try {
      for (let request: Request = { task, input }; !isLast; request = {}) {
        const batch = await this.child.ask(request, input.file, signal);
        isLast = batch.isLast;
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
}
