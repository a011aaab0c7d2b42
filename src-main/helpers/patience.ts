// How long main waits for a user's disk.
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '@shared/failure';
import type { HelperInput, HelperOutput, HelperTask } from '@workers/operations/helper-tasks';
import { askHelper } from './pool';

const knockIntervalMs = 1000;
/** A USB stick answers nothing else while it is being flushed. */
const answerMs = { reading: 5000, writing: 20_000 };

export const silentDisk = (path: string) =>
  new UserError('busy', `The disk that holds ${path} does not answer.`, path);

export function within(limitMs: number, error: UserError): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(error), limitMs).unref();
  return controller.signal;
}

/** Slow work may take as long as it needs. It is given up, and its signal aborts, only when the disk stops answering altogether. */
export async function whileDiskAnswers<T>(
  paths: string | readonly string[],
  use: keyof typeof answerMs,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const { signal } = controller;
  async function keepKnocking(): Promise<never> {
    for (;;) {
      await sleep(knockIntervalMs, undefined, { signal });
      for (const path of [paths].flat())
        await askHelper('knock', path, within(answerMs[use], silentDisk(path)));
    }
  }
  try {
    return await Promise.race([work(signal), keepKnocking()]);
  } catch (error) {
    controller.abort(error);
    throw error;
  } finally {
    controller.abort();
  }
}

/** Runs a task that reads `path`, and gives up on a disk that does not answer. */
export function askAbout<Task extends HelperTask>(
  path: string,
  task: Task,
  input: HelperInput<Task>,
): Promise<HelperOutput<Task>> {
  return whileDiskAnswers(path, 'reading', (signal) => askHelper(task, input, signal));
}
