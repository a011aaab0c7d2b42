// Main's end of the process that talks to servers. It starts with the first request, and only a waiting request keeps
// a command alive.
import type { ChildProcess } from 'node:child_process';
import { type Reply, UserError, failureOf, replyTo, valueOrThrow } from '@shared/failure';
import { CancelledError } from '@shared/jobs/control';
import { startChild } from '@workers/child-process';
import { type FromServers, type Request, type ToServers, batching } from '@workers/servers/messages';
import type { ServerInput, ServerOutput, ServerTask } from '@workers/servers/tasks';
import { serverUser } from './user';

const memoryMb = 2048;

interface Waiting {
  readonly settle: (reply: Reply<unknown>) => void;
  readonly advance?: (bytes: number) => void;
}

let child: ChildProcess | undefined;
let requestCount = 0;
const waiting = new Map<number, Waiting>();
const questions = new Map<number, AbortController>();

export const tell = batching<ToServers>((batch) => child?.send(batch, () => {}));

function holdOpen(isHeld: boolean): void {
  for (const handle of [child, child?.channel]) handle?.[isHeld ? 'ref' : 'unref']();
}

/** Ends the wait for a request. Its task is not told. */
export function settle(id: number, reply: Reply<unknown>): void {
  waiting.get(id)?.settle(reply);
  if (waiting.delete(id) && waiting.size === 0) holdOpen(false);
}

async function putToUser({ id, question }: Extract<FromServers, { kind: 'question' }>): Promise<void> {
  const aborter = new AbortController();
  questions.set(id, aborter);
  const reply = await replyTo(async () => (await serverUser()).ask(question, aborter.signal));
  if (questions.delete(id)) tell({ kind: 'answer', id, reply });
}

function receive(message: FromServers): void {
  if (message.kind === 'response') settle(message.id, message.reply);
  else if (message.kind === 'advance') waiting.get(message.id)?.advance?.(message.bytes);
  else if (message.kind === 'question') void putToUser(message);
  else if (message.kind === 'withdrawn') questions.get(message.id)?.abort();
  else void serverUser().then(({ warn }) => warn(message.message));
}

function start(): ChildProcess {
  const started = startChild('servers', [`--max-old-space-size=${memoryMb}`]);
  const lose = () => {
    if (child !== started) return;
    child = undefined;
    for (const aborter of questions.values()) aborter.abort();
    questions.clear();
    const error = failureOf(new UserError('not-connected', 'The process that talks to servers has stopped.'));
    for (const id of waiting.keys()) settle(id, { ok: false, error });
  };
  return started
    .on('message', (batch: FromServers[]) => batch.forEach(receive))
    .on('error', lose)
    .on('exit', lose);
}

/** Gives the request's id. */
export function post(request: Pick<Request, 'task' | 'input' | 'job'>, waiter: Waiting): number {
  child ??= start();
  if (waiting.size === 0) holdOpen(true);
  const id = ++requestCount;
  waiting.set(id, waiter);
  tell({ ...request, kind: 'request', id });
  return id;
}

/** For a pane and its like. Every failure is thrown as a UserError. */
export async function askServer<Task extends ServerTask>(
  task: Task,
  input: ServerInput<Task>,
  signal?: AbortSignal,
): Promise<ServerOutput<Task>> {
  signal?.throwIfAborted();
  let id = 0;
  const giveUp = () => {
    tell({ kind: 'give-up', id });
    settle(id, {
      ok: false,
      error: failureOf(signal?.reason instanceof UserError ? signal.reason : new CancelledError()),
    });
  };
  signal?.addEventListener('abort', giveUp);
  const reply = await new Promise<Reply<unknown>>(
    (resolve) => (id = post({ task, input }, { settle: resolve })),
  );
  signal?.removeEventListener('abort', giveUp);
  return valueOrThrow(reply) as ServerOutput<Task>;
}
