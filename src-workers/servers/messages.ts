// What passes between the servers' process, main and a job's thread.
import type { Reply } from '@shared/failure';
import type { SignInAnswer, SignInQuestion } from '@shared/servers/sign-in';
import type { ServerTask } from './tasks';

export interface Request {
  readonly kind: 'request';
  readonly id: number;
  readonly task: ServerTask;
  readonly input: unknown;
  /** Set for the requests of a job. */
  readonly job?: number;
}

export interface Response {
  readonly kind: 'response';
  readonly id: number;
  readonly reply: Reply<unknown>;
}

export type ToServers =
  | Request
  | { readonly kind: 'give-up'; readonly id: number }
  | { readonly kind: 'pause' | 'resume'; readonly job: number }
  | { readonly kind: 'answer'; readonly id: number; readonly reply: Reply<SignInAnswer | undefined> };

export type FromServers =
  | Response
  | { readonly kind: 'advance'; readonly id: number; readonly bytes: number }
  | { readonly kind: 'question'; readonly id: number; readonly question: SignInQuestion }
  | { readonly kind: 'withdrawn'; readonly id: number }
  | { readonly kind: 'warning'; readonly message: string };

/** Gives a function that gathers the messages of one turn of the event loop. Sending costs more than a small file. */
export function batching<Message>(send: (batch: Message[]) => void): (message: Message) => void {
  const waiting: Message[] = [];
  return (message) => {
    if (waiting.push(message) === 1) setImmediate(() => send(waiting.splice(0)));
  };
}
