// A reader process's end of the Tesseract thread, which starts with the first picture.
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { scanTimeMs } from '@shared/documents/limits';
import { formatDuration } from '@shared/text/format';
import { builtFile } from '../../built-file';
import type { Checkpoint } from '../format';
import { Interrupted } from '../unreadable';
import {
  type Language,
  type Picture,
  type Recognition,
  type ThreadData,
  readingKey,
  signal,
} from './protocol';
import { type ScanText, undecodable } from './scan-text';

const tickMs = 100;

let thread: { readonly key: string; readonly worker: Worker; readonly signals: Int32Array } | undefined;

function stop(): void {
  void thread?.worker.terminate();
  thread = undefined;
}

function threadFor(languages: readonly Language[]) {
  const key = readingKey(languages);
  if (thread?.key === key) return thread;
  stop();
  const workerData: ThreadData = { languages, signals: new Int32Array(new SharedArrayBuffer(8)) };
  const worker = new Worker(builtFile('tesseract.worker.cjs'), { workerData, execArgv: [] });
  worker.unref();
  return (thread = { key, worker, signals: workerData.signals });
}

/** The thread is held for as long as `checkpoint` waits. Throws an Interrupted for a language that does not load. */
export async function recognise(
  languages: readonly Language[],
  picture: Picture,
  checkpoint: Checkpoint,
): Promise<ScanText> {
  const { worker, signals } = threadFor(languages);
  Atomics.store(signals, signal.percentDone, 0);
  const answering = once(worker, 'message').then(
    ([recognition]) => recognition as Recognition,
    () => 'failed' as const,
  );
  worker.postMessage(picture, []);
  for (let workedMs = 0; workedMs < scanTimeMs; workedMs += tickMs) {
    const answer = await Promise.race([answering, setTimeout(tickMs, 'working' as const)]);
    if (answer === 'failed') {
      stop();
      return { reason: 'is damaged or too large for text recognition' };
    }
    if (answer !== 'working') {
      if ('refusedLanguage' in answer)
        throw new Interrupted(`the data for the language "${answer.refusedLanguage}" cannot be loaded`);
      const { text } = answer;
      return text === undefined ? undecodable : { text };
    }
    Atomics.store(signals, signal.held, 1);
    try {
      await checkpoint(Atomics.load(signals, signal.percentDone) / 100);
    } finally {
      Atomics.store(signals, signal.held, 0);
      Atomics.notify(signals, signal.held);
    }
  }
  stop();
  return { reason: `took more than ${formatDuration(scanTimeMs)} to recognise` };
}
