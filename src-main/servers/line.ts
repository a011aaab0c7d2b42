// Lets a job use servers, from main or from its threads: with its progress, its pause and its cancel.
import { BroadcastChannel } from 'node:worker_threads';
import { type Reply, failureOf, valueOrThrow } from '@shared/failure';
import { CancelledError } from '@shared/jobs/control';
import { type Request, type Response, batching } from '@workers/servers/messages';
import type { AskServer } from '@workers/servers/tasks';
import type { TaskInput, TaskName, TaskOutput } from '@workers/operations/tasks';
import type { Job } from '../jobs/job';
import { post, settle, tell } from './process';

/** After a cancel a server has this long to answer, so that temporary files can be removed. */
const cancelPatienceMs = 2500;

let lineCount = 0;

export interface Line {
  /** What a thread gives to `overLine`. */
  readonly name: string;
  readonly ask: AskServer;
}

/** Without a job, the requests are those of a pane. */
export async function withLine<T>(job: Job | undefined, work: (line: Line) => Promise<T>): Promise<T> {
  const number = ++lineCount;
  const channel = new BroadcastChannel(`servers-${number}`);
  const underWay = new Set<number>();
  const cancelled = { ok: false, error: failureOf(new CancelledError()) } as const;
  let [isPaused, isGivenUp] = [false, false];
  let patience: NodeJS.Timeout | undefined;

  function send(
    { task, input }: Pick<Request, 'task' | 'input'>,
    answer: (reply: Reply<unknown>) => void,
  ): void {
    if (isGivenUp) return answer(cancelled);
    const id = post(
      { task, input, job: job && number },
      {
        advance: (bytes) => job?.progress.addDone(bytes),
        settle(reply) {
          underWay.delete(id);
          // A server that answers is waited for.
          patience?.refresh();
          answer(reply);
        },
      },
    );
    underWay.add(id);
    if (patience && (task === 'copyFile' || task === 'digest')) tell({ kind: 'give-up', id });
  }

  function follow(): void {
    const { control } = job as Job;
    if (control.isCancelled && !patience) {
      for (const id of underWay) tell({ kind: 'give-up', id });
      patience = setTimeout(() => {
        isGivenUp = underWay.size > 0;
        for (const id of underWay) settle(id, cancelled);
        if (!isGivenUp) patience?.refresh();
      }, cancelPatienceMs);
    }
    if (control.isPaused !== isPaused) tell({ kind: isPaused ? 'resume' : 'pause', job: number });
    isPaused = control.isPaused;
  }

  let isOpen = true;
  const respond = batching<Response>((batch) => isOpen && channel.postMessage(batch));
  channel.onmessage = (event) => {
    for (const request of (event as { data: Request[] }).data)
      send(request, (reply) => respond({ kind: 'response', id: request.id, reply }));
  };
  const ask = (task: Request['task'], input: unknown) =>
    new Promise<Reply<unknown>>((resolve) => send({ task, input }, resolve)).then(valueOrThrow);
  job?.on('change', follow);
  if (job) follow();
  try {
    return await work({ name: channel.name, ask: ask as AskServer });
  } finally {
    isOpen = false;
    job?.off('change', follow);
    clearTimeout(patience);
    channel.close();
    if (isPaused) tell({ kind: 'resume', job: number });
  }
}

/** The tasks of the transfer threads that use servers. */
type TripName = { [Name in TaskName]: TaskInput<Name> extends { line: string } ? Name : never }[TaskName];
type TripInput<Name extends TripName> = TaskInput<Name>['input'];

/** Runs one. `run` is the job's `RunTask`. */
export function runTrip<Name extends TripName>(
  name: Name,
  input: TripInput<Name>,
  run: (name: Name, input: TaskInput<Name>) => Promise<TaskOutput<Name>>,
  job?: Job,
): Promise<TaskOutput<Name>> {
  return withLine(job, (line) => run(name, { line: line.name, input } as TaskInput<Name>));
}
