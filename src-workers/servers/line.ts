// A thread's way to the servers' process, through main.
import { BroadcastChannel } from 'node:worker_threads';
import { type Reply, valueOrThrow } from '@shared/failure';
import { type Request, type Response, batching } from './messages';
import type { AskServer } from './tasks';

/** `line` is the name that main listens on. */
export async function overLine<T>(line: string, work: (ask: AskServer) => Promise<T>): Promise<T> {
  const channel = new BroadcastChannel(line);
  const send = batching<Request>((batch) => channel.postMessage(batch));
  const waiting = new Map<number, (reply: Reply<unknown>) => void>();
  let count = 0;
  channel.onmessage = (event) => {
    for (const { id, reply } of (event as { data: Response[] }).data) {
      waiting.get(id)?.(reply);
      waiting.delete(id);
    }
  };
  const ask = (task: Request['task'], input: unknown) =>
    new Promise<Reply<unknown>>((resolve) => {
      waiting.set(++count, resolve);
      send({ kind: 'request', id: count, task, input });
    }).then(valueOrThrow);
  try {
    return await work(ask as AskServer);
  } finally {
    channel.close();
  }
}
