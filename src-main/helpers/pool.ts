// Main reaches users' disks only through these processes. A call into a mount that hangs never returns: it would
// take one of the four threads that all async fs calls share, and a stuck worker thread keeps the app from
// quitting. A process can simply be killed.
import type { ChildProcess } from 'node:child_process';
import { type Reply, UserError } from '@shared/failure';
import { sendRequest, startChild } from '@workers/child-process';
import type { HelperInput, HelperOutput, HelperRequest, HelperTask } from '@workers/operations/helper-tasks';

/** Most tasks end sooner than a process starts, so a task waits this long for a busy helper. */
const patienceMs = 60;
/** A task that was given up has this long to end by itself and so save its process. */
const graceMs = 500;
const maxHelpers = 16;
const maxIdleHelpers = 2;

interface Request {
  readonly message: HelperRequest;
  readonly settle: (reply: Reply<unknown>) => void;
}

interface Helper {
  readonly child: ChildProcess;
  isReady: boolean;
  request?: Request;
}

const helpers = new Set<Helper>();
const waiting: Request[] = [];
let growTimer: NodeJS.Timeout | undefined;

function retire(helper: Helper, reason = 'it was given up'): void {
  if (!helpers.delete(helper)) return;
  helper.child.kill('SIGKILL');
  // A helper that cannot start fails a waiting task, so that it is not started again without end.
  const request = helper.isReady ? helper.request : waiting.shift();
  request?.settle({
    ok: false,
    error: { code: 'other', message: `The process that reads disks stopped: ${reason}.` },
  });
  dispatch();
}

function addHelper(): void {
  // With room for a large listing, the collector hardly runs while one is made.
  const helper: Helper = { child: startChild('helper', ['--min-semi-space-size=16']), isReady: false };
  helpers.add(helper);
  helper.child.on('error', (error) => retire(helper, error.message));
  helper.child.on('exit', (status, signal) => retire(helper, signal ?? `status ${status}`));
  helper.child.on('message', (reply: Reply<unknown>) => {
    helper.request?.settle(reply);
    helper.isReady = true;
    helper.request = undefined;
    dispatch();
  });
  sendRequest(helper.child, { task: 'start', input: undefined } satisfies HelperRequest);
}

function dispatch(): void {
  const idle = [...helpers].filter((helper) => helper.isReady && !helper.request);
  for (const helper of idle.splice(0, waiting.length)) {
    helper.request = waiting.shift();
    if (helper.request) sendRequest(helper.child, helper.request.message);
    clearTimeout(growTimer);
    growTimer = undefined;
  }
  // One that has nothing to do does not keep the command line from ending.
  for (const { child, isReady, request } of helpers)
    for (const handle of [child, child.channel]) handle?.[request || !isReady ? 'ref' : 'unref']();
  const surplus = idle[maxIdleHelpers];
  if (surplus) retire(surplus);
  if (waiting.length === 0 || growTimer) return;
  if (helpers.size === 0) return addHelper();
  growTimer = setTimeout(() => {
    growTimer = undefined;
    const areAllBusy = [...helpers].every((helper) => helper.request);
    if (waiting.length > 0 && areAllBusy && helpers.size < maxHelpers) addHelper();
  }, patienceMs);
}

/** Starts the first helper while the window is still loading. */
export function warmHelper(): void {
  if (helpers.size === 0) addHelper();
}

/** Runs a task in a helper. Once `signal` aborts, it rejects at once with the signal's reason. */
export function askHelper<Task extends HelperTask>(
  task: Task,
  input: HelperInput<Task>,
  signal: AbortSignal,
): Promise<HelperOutput<Task>> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const giveUp = () => {
      reject(signal.reason);
      if (waiting.includes(request)) waiting.splice(waiting.indexOf(request), 1);
      setTimeout(() => helpers.forEach((helper) => helper.request === request && retire(helper)), graceMs);
    };
    const request: Request = {
      message: { task, input },
      settle(reply) {
        signal.removeEventListener('abort', giveUp);
        if (reply.ok) resolve(reply.value as HelperOutput<Task>);
        else reject(UserError.from(reply.error));
      },
    };
    signal.addEventListener('abort', giveUp);
    waiting.push(request);
    dispatch();
  });
}
