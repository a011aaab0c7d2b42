// Main's end of the thread that holds the names.
import { Piscina } from 'piscina';
import { type Reply, valueOrThrow } from '@shared/failure';
import { builtFile } from '@workers/built-file';
import type { NameRequest, NameTasks } from '@workers/goto/goto.worker';

export class Keeper {
  private readonly thread = new Piscina<NameRequest, Reply<unknown>>({
    filename: builtFile('goto.worker.cjs'),
    minThreads: 1,
    maxThreads: 1,
    recordTiming: false,
    // The names lie outside the heap.
    resourceLimits: { maxYoungGenerationSizeMb: 3 },
  });

  /** Nothing is asked once `signal` has aborted: that would start another thread. */
  constructor(private readonly signal: AbortSignal) {
    // Whoever asks next hears of it.
    this.thread.on('error', () => {});
  }

  /** Requests take turns. */
  async ask<Task extends keyof NameTasks>(task: Task, ...[input]: Parameters<NameTasks[Task]>) {
    this.signal.throwIfAborted();
    const transferList = input instanceof ArrayBuffer ? [input] : [];
    return valueOrThrow(await this.thread.run({ task, input }, { transferList })) as ReturnType<
      NameTasks[Task]
    >;
  }

  stop(): Promise<void> {
    return this.thread.destroy();
  }
}
