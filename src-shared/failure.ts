export type FailureCode =
  | 'not-found'
  | 'exists'
  | 'denied'
  | 'disk-full'
  | 'read-only'
  | 'not-a-folder'
  | 'is-a-folder'
  | 'not-empty'
  | 'other-device'
  | 'link-loop'
  | 'name-too-long'
  | 'busy'
  | 'too-large'
  | 'bad-input'
  | 'needs-password'
  /** The user has yet to ask for the server. */
  | 'not-connected'
  /** The server cannot be reached for now. */
  | 'disconnected'
  | 'cancelled'
  | 'other';

/** Thrown errors lose their fields between processes, so failures travel as data. */
export interface Failure {
  readonly code: FailureCode;
  /** A whole sentence for the user: what happened, to which file, and what to do. */
  readonly message: string;
  readonly path?: string;
  /** Set when the message names its file: the cause alone, as the end of a sentence, for those who word their own. */
  readonly reason?: string;
  /** With 'needs-password': one was given, and did not fit. */
  readonly wasWrong?: boolean;
}

type Facts = Pick<Failure, 'reason' | 'wasWrong'>;

export type Reply<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: Failure };

/** An expected failure, whose message is written for the user. Any other error is a bug, and is logged. */
export class UserError extends Error implements Failure {
  readonly code: FailureCode;
  readonly path?: string;
  readonly reason?: string;
  readonly wasWrong?: boolean;

  constructor(code: FailureCode, message: string, path?: string, { reason, wasWrong }: Facts = {}) {
    super(message);
    this.code = code;
    this.path = path;
    this.reason = reason;
    this.wasWrong = wasWrong;
  }

  static from(failure: Failure): UserError {
    return new UserError(failure.code, failure.message, failure.path, failure);
  }
}

/** `couldNot('denied', 'open', '/a/b', 'permission denied')` reads "Could not open /a/b: permission denied." */
export function couldNot(code: FailureCode, action: string, path: string, reason: string): UserError {
  return new UserError(code, `Could not ${action} ${path}: ${reason}.`, path, { reason });
}

export function failureOf(error: unknown): Failure {
  if (!(error instanceof UserError))
    return { code: 'other', message: error instanceof Error ? error.message : String(error) };
  const { code, message, path, reason, wasWrong } = error;
  return { code, message, path, reason, wasWrong };
}

/** For a thread's entry point. Only a UserError becomes a reply; a bug stays thrown, with its stack. */
export async function replyTo<T>(work: () => T | Promise<T>): Promise<Reply<T>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    if (error instanceof UserError) return { ok: false, error: failureOf(error) };
    throw error;
  }
}

export function valueOrThrow<T>(reply: Reply<T>): T {
  if (!reply.ok) throw UserError.from(reply.error);
  return reply.value;
}
