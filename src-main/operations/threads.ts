import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import type { Piscina } from 'piscina';
import { valueOrThrow } from '@shared/failure';
import type { TaskInput, TaskName, TaskOutput } from '@workers/operations/tasks';
import type { Assignment, Call } from '@workers/operations/operations.worker';
import { withPool } from '../jobs/pools';
import type { Ledger } from './ledger';

/** Two hide each other's waits. More would make a hard disk or a USB stick seek to and fro. */
export const transferThreads = 2;

/** Runs one of the engine's tasks for a job. By the time it settles, the job's ledger has all that it did. */
export type RunTask = <Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
) => Promise<TaskOutput<Name>>;

export async function runOn(
  pool: Pick<Piscina, 'run'>,
  ledger: Ledger,
  name: TaskName,
  input: TaskInput<TaskName>,
): Promise<unknown> {
  const { port1: port, port2: theirs } = new MessageChannel();
  const replied = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const reply = (value: unknown) => {
    port.postMessage(value);
    Atomics.store(replied, 0, 1);
    Atomics.notify(replied, 0);
  };
  const serve = (call: Call) => {
    if (call.kind === 'notes') ledger.receive(call.notes);
    else if (call.kind === 'claims') reply(ledger.claimsOn(call.entry));
    else if (call.kind === 'first-copy') reply(ledger.firstCopyOf(call.identity));
    else void ledger.ask(call.question).then(reply);
  };
  port.on('message', serve);
  const { job, standing, keeping } = ledger;
  const assignment: Assignment = {
    name,
    input,
    control: job.control.buffer,
    progress: job.progress.buffer,
    standing,
    keeping,
    port: theirs,
    replied,
  };
  try {
    return valueOrThrow(await pool.run(assignment, { transferList: [theirs] }));
  } finally {
    // The result comes by another way than the notes, and can overtake them.
    for (let late = receiveMessageOnPort(port); late; late = receiveMessageOnPort(port))
      serve(late.message as Call);
    port.close();
  }
}

/** Lends `work` threads of its own. It must wait for every task that it starts. */
export function withThreads<T>(ledger: Ledger, work: (run: RunTask) => Promise<T>): Promise<T> {
  return withPool('operations', transferThreads, (pool) =>
    work(((name, input) => runOn(pool, ledger, name, input)) as RunTask),
  );
}
