// A process that exits in the usual way waits for its threads, and one in a call to a lost share never ends.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import { system } from '@workers/disk/system/system';

const patienceMs = 1000;

const threads = new Set<Worker>();

process.on('worker', (thread) => {
  threads.add(thread);
  thread.once('exit', () => threads.delete(thread));
});

/** Ends the process without its threads. The listeners for 'exit' still run. */
export function leaveNow(status: number): void {
  process.emit('exit', status);
  system().exit(status);
}

/** Gives whether every thread has ended. */
export function stopThreads(): Promise<boolean> {
  // A pool would start another thread for each one that it sees end.
  const stopped = [...threads].map((thread) => thread.removeAllListeners('exit').terminate());
  return Promise.race([Promise.all(stopped).then(() => true), sleep(patienceMs, false)]);
}
