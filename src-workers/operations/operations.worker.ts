import { getPriority, setPriority } from 'node:os';
import { type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { type Reply, replyTo } from '@shared/failure';
import { JobControl } from '@shared/jobs/control';
import { ProgressCounters } from '@shared/jobs/progress-counters';
import type { Question } from '@shared/jobs/questions';
import type { StandingAnswers } from '@shared/transfer/standing-answers';
import type { Keeping } from '../journal/intents';
import { type Notes, type Source, Supervisor } from '../transfer/supervisor';
import { type TaskInput, type TaskName, performTask } from './tasks';

export interface Assignment {
  readonly name: TaskName;
  readonly input: TaskInput<TaskName>;
  readonly control: SharedArrayBuffer;
  readonly progress: SharedArrayBuffer;
  readonly standing: StandingAnswers;
  readonly keeping: Keeping;
  readonly port: MessagePort;
  /** Set to 1 once the reply to a call is waiting on the port. */
  readonly replied: Int32Array;
}

export type Call =
  | { readonly kind: 'notes'; readonly notes: Notes }
  | { readonly kind: 'ask'; readonly question: Question }
  | { readonly kind: 'claims'; readonly entry: Source }
  | { readonly kind: 'first-copy'; readonly identity: string };

// Copying must not make the window stutter. Only on Linux does a priority belong to the thread alone.
if (process.platform === 'linux') setPriority(Math.min(19, getPriority() + 5));

export default function work({
  name,
  input,
  control,
  progress,
  standing,
  keeping,
  port,
  replied,
}: Assignment): Promise<Reply<unknown>> {
  function call<T>(message: Call): T {
    Atomics.store(replied, 0, 0);
    port.postMessage(message);
    // A late notification for the call before can end a wait early.
    while (Atomics.load(replied, 0) === 0) Atomics.wait(replied, 0, 0);
    return receiveMessageOnPort(port)?.message as T;
  }
  const supervisor = new Supervisor(
    new JobControl(control),
    new ProgressCounters(progress),
    standing,
    {
      deliver: (notes) => port.postMessage({ kind: 'notes', notes } satisfies Call),
      ask: (question) => call({ kind: 'ask', question }),
      claimsOn: (entry) => call({ kind: 'claims', entry }),
      firstCopyOf: (identity) => call({ kind: 'first-copy', identity }),
    },
    keeping,
  );
  return replyTo(() => performTask(name, input, supervisor));
}
