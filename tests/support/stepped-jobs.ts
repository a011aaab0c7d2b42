// Jobs on real threads whose system calls the test deals out, so that a seed decides how they interleave.
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Ledger } from '@main/operations/ledger';
import { type RunTask, runOn } from '@main/operations/threads';
import { root } from '../../scripts/setup/project.mjs';

const calls = 'open read write writeFile fsync mkdir futimes readdir lstat rename link unlink rmdir'
  .split(' ')
  .map((name) => `${name}Sync`);
export const faults = ['EIO', 'ENOSPC', 'EACCES'];

export function steppedThread() {
  const gate = new Int32Array(new SharedArrayBuffer(12));
  const thread = new Worker(join(root, 'tests/support/stepped-thread.mjs'), {
    workerData: { engineFile: join(root, 'out/node/operations.worker.cjs'), gate, calls, faults },
  });
  let settleTask = (_reply) => {};
  let rest = (_state: { isDone: boolean; made: string[] }) => {};
  const nextRest = () => new Promise<Parameters<typeof rest>[0]>((resolve) => (rest = resolve));
  thread.on('message', ({ kind, reply, made }) =>
    kind === 'done' ? settleTask(reply) : rest({ isDone: false, made }),
  );
  const pool = {
    run: (assignment, { transferList }) =>
      new Promise((resolve, reject) => {
        settleTask = (reply) => (reply.isThrown ? reject(reply.error) : resolve(reply));
        thread.postMessage(assignment, transferList);
      }),
  };

  return {
    /** Resolves once the job waits for its first call, or has ended. */
    start(ledger: Ledger, work: (run: RunTask) => Promise<unknown>) {
      let turn: Promise<unknown> = Promise.resolve();
      const run = (name, input) => {
        const task = turn.then(() => runOn(pool, ledger, name, input));
        turn = task.catch(() => {});
        return task;
      };
      const resting = nextRest();
      void work(run).then(() => rest({ isDone: true, made: ['end'] }));
      return resting;
    },
    /** Lets it make `count` calls, of which the first fails if `fault` is an index of `faults`. */
    step(count: number, fault: number) {
      const resting = nextRest();
      gate.set([count - 1, fault], 1);
      Atomics.store(gate, 0, 1);
      Atomics.notify(gate, 0);
      return resting;
    },
    stop: () => thread.terminate(),
  };
}
