// The panes reach disks only through these processes. A call into a mount that hangs never returns: it would
// take one of the four threads that all async fs calls share, and a stuck worker thread keeps the app from
// quitting. A process can simply be killed.
import type { ChildProcess } from 'node:child_process';
import { type Reply, UserError } from '@shared/ipc/failure';
import { startChild } from '@workers/child-process';
import type { Tasks } from '@workers/files/tasks';

/** Most tasks end sooner than a process starts, so a task waits this long for a busy reader. */
const patienceMs = 60;
/** A task that was given up has this long to end by itself and so save its process. */
const graceMs = 500;
const maxReaders = 16;
const maxIdleReaders = 2;

interface Request {
  readonly message: { task: keyof Tasks; input: unknown };
  readonly settle: (reply: Reply<unknown>) => void;
}

interface Reader {
  readonly child: ChildProcess;
  isReady: boolean;
  request?: Request;
}

const readers = new Set<Reader>();
const waiting: Request[] = [];
let growTimer: NodeJS.Timeout | undefined;

function retire(reader: Reader, reason = 'it was given up'): void {
  if (!readers.delete(reader)) return;
  reader.child.kill('SIGKILL');
  // A reader that cannot start fails a waiting task, so that it is not started again without end.
  const request = reader.isReady ? reader.request : waiting.shift();
  request?.settle({ ok: false, error: { code: 'other', message: `The disk reader stopped: ${reason}.` } });
  dispatch();
}

function addReader(): void {
  // With room for a large listing, the collector hardly runs while one is made.
  const reader: Reader = { child: startChild('pane-reader', ['--min-semi-space-size=16']), isReady: false };
  readers.add(reader);
  reader.child.on('error', (error) => retire(reader, error.message));
  reader.child.on('exit', (status, signal) => retire(reader, signal ?? `status ${status}`));
  reader.child.on('message', (reply: Reply<unknown> | 'ready') => {
    if (reply !== 'ready') reader.request?.settle(reply);
    reader.isReady = true;
    reader.request = undefined;
    dispatch();
  });
}

function dispatch(): void {
  const idle = [...readers].filter((reader) => reader.isReady && !reader.request);
  for (const reader of idle.splice(0, waiting.length)) {
    reader.request = waiting.shift();
    if (reader.request) reader.child.send(reader.request.message);
    clearTimeout(growTimer);
    growTimer = undefined;
  }
  const surplus = idle[maxIdleReaders];
  if (surplus) retire(surplus);
  if (waiting.length === 0 || growTimer) return;
  if (readers.size === 0) return addReader();
  growTimer = setTimeout(() => {
    growTimer = undefined;
    const areAllBusy = [...readers].every((reader) => reader.request);
    if (waiting.length > 0 && areAllBusy && readers.size < maxReaders) addReader();
  }, patienceMs);
}

/** Starts the first reader while the window is still loading. */
export function warmReader(): void {
  if (readers.size === 0) addReader();
}

/** Runs a task in a reader. Once `signal` aborts, it rejects at once with the signal's reason. */
export function read<Task extends keyof Tasks>(
  task: Task,
  input: Parameters<Tasks[Task]>[0],
  signal: AbortSignal,
): Promise<Awaited<ReturnType<Tasks[Task]>>> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const giveUp = () => {
      reject(signal.reason);
      if (waiting.includes(request)) waiting.splice(waiting.indexOf(request), 1);
      setTimeout(() => readers.forEach((reader) => reader.request === request && retire(reader)), graceMs);
    };
    const request: Request = {
      message: { task, input },
      settle(reply) {
        signal.removeEventListener('abort', giveUp);
        if (reply.ok) resolve(reply.value as Awaited<ReturnType<Tasks[Task]>>);
        else reject(UserError.from(reply.error));
      },
    };
    signal.addEventListener('abort', giveUp);
    waiting.push(request);
    dispatch();
  });
}
