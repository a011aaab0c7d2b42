// V8's own limit covers only its heap, and a parser that unpacks a bomb fills buffers without ever returning to
// the event loop. So another thread watches the whole process.
import { Worker } from 'node:worker_threads';

const watch = `
  const { workerData: limitBytes } = require('node:worker_threads');
  const parent = process.ppid;
  setInterval(() => {
    const isTooLarge = process.memoryUsage.rss() > limitBytes;
    if (isTooLarge) require('node:fs').writeSync(2, 'out of memory');
    if (isTooLarge || process.ppid !== parent) process.kill(process.pid, 'SIGKILL');
  }, 50);`;

/** Ends this process once it is too large, in the words that a LimitedChild looks for, or once its parent has gone. */
export function guardMemory(limitMb: number): void {
  new Worker(watch, { eval: true, workerData: limitMb * 1024 * 1024, execArgv: [] }).unref();
}
