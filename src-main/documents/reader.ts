import { readerMemoryMb, readerSilenceMs } from '@shared/documents/limits';
import { failureOf } from '@shared/failure';
import { LimitedChild } from '@workers/child-process';
import type { ReaderRequest, Step } from '@workers/find/containers/protocol';

export type Reader = LimitedChild<ReaderRequest, Step>;

/** Its process starts with the first request. */
export function newReader(silenceMs = readerSilenceMs): Reader {
  return new LimitedChild('container-reader', { timeMs: silenceMs, memoryMb: readerMemoryMb });
}

/** The next step is asked for only when the caller wants it. Throws if the process is lost. */
export async function* stepsOf(
  reader: Reader,
  request: ReaderRequest,
  signal: AbortSignal,
): AsyncGenerator<Step> {
  let step = await reader.ask(request, 'it', signal);
  for (; !step.isLast; step = await reader.ask({ kind: 'next' }, 'it', signal)) yield step;
  yield step;
}

/** Why `stepsOf` threw, as the end of a sentence. */
export function lossReason(error: unknown): string {
  const { reason, message } = failureOf(error);
  return reason ?? message;
}
