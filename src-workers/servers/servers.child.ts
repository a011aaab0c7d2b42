// The one process that talks to servers. It waits for nothing, so a slow server holds up no other.
import { failureOf, valueOrThrow } from '@shared/failure';
import { CancelledError } from '@shared/jobs/control';
import { followParent } from '../serve-parent';
import type { Call } from './call';
import { type FromServers, type Request, type ToServers, batching } from './messages';
import type { Asker } from './secrets';
import { Sessions } from './sessions';
import { serverTasks } from './tasks';

// A disk that hangs keeps one of these threads for each file on it.
process.env.UV_THREADPOOL_SIZE = '48';

const send = batching<FromServers>((batch) => process.send?.(batch));
const running = new Map<number, AbortController>();
/** By job: what waits for it to go on. */
const paused = new Map<number | undefined, (() => void)[]>();
const questions = new Map<number, (answer: Extract<ToServers, { kind: 'answer' }>['reply']) => void>();
let questionCount = 0;

const ask: Asker = async (question, signal) => {
  signal.throwIfAborted();
  const id = questionCount++;
  send({ kind: 'question', id, question });
  signal.addEventListener('abort', () => {
    if (questions.has(id)) send({ kind: 'withdrawn', id });
    questions.get(id)?.({ ok: true, value: undefined });
  });
  try {
    return valueOrThrow(await new Promise((resolve) => questions.set(id, resolve)));
  } finally {
    questions.delete(id);
  }
};

const sessions = new Sessions({ ask, warn: (message) => send({ kind: 'warning', message }) });

async function perform({ id, task, input, job }: Request): Promise<void> {
  const aborter = new AbortController();
  const { signal } = aborter;
  running.set(id, aborter);
  const call: Call = {
    sessions,
    signal,
    session: (path) => sessions.of(path, job === undefined ? 'pane' : 'job'),
    advance: (bytes) => bytes !== 0 && send({ kind: 'advance', id, bytes }),
    checkpoint() {
      const waiting = paused.get(job);
      if (!waiting) return signal.throwIfAborted();
      return new Promise<void>((resolve) => waiting.push(resolve)).then(() => signal.throwIfAborted());
    },
  };
  try {
    const value = await (serverTasks[task] as (input: unknown, call: Call) => unknown)(input, call);
    send({ kind: 'response', id, reply: { ok: true, value } });
  } catch (error) {
    send({ kind: 'response', id, reply: { ok: false, error: failureOf(error) } });
  }
  running.delete(id);
}

process.on('message', (batch: ToServers[]) => {
  for (const message of batch) {
    if (message.kind === 'request') void perform(message);
    else if (message.kind === 'give-up') running.get(message.id)?.abort(new CancelledError());
    else if (message.kind === 'answer') questions.get(message.id)?.(message.reply);
    else if (message.kind === 'pause') paused.set(message.job, []);
    else {
      for (const resume of paused.get(message.job) ?? []) resume();
      paused.delete(message.job);
    }
  }
});
followParent();
// A job that is ended so still has its temporary files to remove.
process.on('SIGTERM', () => {});
