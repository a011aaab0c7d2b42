// The archives that the panes have open: their passwords, and the process that remembers what they hold.
import { UserError } from '@shared/failure';
import { lowerFirst } from '@shared/transfer/phrases';
import { ArchiveChild, type TaskInput, type TaskValue } from '@workers/archives/archive-child';
import type { ArchiveSettings } from '@workers/archives/placed';

/** By the archive's whole path. Never written to a disk. */
export const settings: Record<string, ArchiveSettings> = {};

/** Takes over the passwords that a job was given. */
export function rememberPasswords(given: Readonly<Record<string, ArchiveSettings>>): void {
  for (const [archive, { password }] of Object.entries(given))
    if (password !== undefined) settings[archive] = { ...settings[archive], password };
}

/** A task that was given up has this long to end by itself, and so save what its process has read. */
const graceMs = 500;
const idleMs = 5 * 60_000;

type SingleTask = 'list' | 'measure' | 'borrow' | 'stampAt';

/** A child whose tasks take turns. */
export class Reader {
  private readonly child = new ArchiveChild();
  private turn: Promise<unknown> = Promise.resolve();
  private idleTimer?: NodeJS.Timeout;

  /** `path` is what the user asked for, for the message of a failure. */
  run<Task extends SingleTask>(
    task: Task,
    input: TaskInput<Task>,
    path: string,
    signal: AbortSignal,
  ): Promise<TaskValue<Task>> {
    const result = this.turn
      .then(() => this.perform(task, input, signal))
      .catch((error: unknown) => {
        signal.throwIfAborted();
        if (!(error instanceof UserError) || error.reason !== undefined) throw error;
        throw new UserError(
          error.code,
          `Could not open ${path}: ${lowerFirst(error.message)}`,
          error.path,
          error,
        );
      });
    this.turn = result.catch(() => {});
    return result;
  }

  private async perform<Task extends SingleTask>(task: Task, input: TaskInput<Task>, signal: AbortSignal) {
    signal.throwIfAborted();
    clearTimeout(this.idleTimer);
    const late = new AbortController();
    const onAbort = () => setTimeout(() => late.abort(), graceMs).unref();
    signal.addEventListener('abort', onAbort);
    try {
      let result: TaskValue<Task> | undefined;
      for await (const value of this.child.run(task, input, late.signal)) result = value;
      return result as TaskValue<Task>;
    } finally {
      signal.removeEventListener('abort', onAbort);
      this.idleTimer = setTimeout(() => this.child.stop(), idleMs).unref();
    }
  }
}

/** One for each of the last few archives, so that a slow one does not hold up the other pane. */
const readers = new Map<string, Reader>();
const maxReaders = 3;

export function readerFor(file: string): Reader {
  const [oldest = file] = readers.keys();
  const reused = readers.has(file) ? file : readers.size < maxReaders ? undefined : oldest;
  const reader = readers.get(reused ?? '') ?? new Reader();
  readers.delete(reused ?? '');
  readers.set(file, reader);
  return reader;
}
