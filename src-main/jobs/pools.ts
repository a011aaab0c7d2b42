// Each running job owns a pool, so a paused job never holds up another. One spare for each worker file stays
// warm; idle threads do not keep the process alive.
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { builtFile } from '@workers/built-file';

export const hardwareThreads = availableParallelism();

const spares = new Map<string, Piscina>();

function createPool(worker: string, threads: number): Piscina {
  const pool = new Piscina({
    filename: builtFile(`${worker}.worker.cjs`),
    minThreads: threads,
    maxThreads: threads,
    idleTimeout: Infinity,
    recordTiming: false,
    trackUnmanagedFds: false,
    // V8 would otherwise let each thread's garbage grow with the machine's memory.
    resourceLimits: { maxYoungGenerationSizeMb: 16 },
  });
  // A thread that dies during a task fails that task. One that dies idle makes its pool unfit to keep.
  pool.on('error', () => spares.get(worker) === pool && spares.delete(worker));
  return pool;
}

/** Starts the threads of src-workers/…/`worker`.worker.ts ahead of the job that will need them. */
export function warmPool(worker: string, threads = hardwareThreads): void {
  if (!spares.has(worker)) spares.set(worker, createPool(worker, threads));
}

/** Lends `work` a pool of its own. `work` must wait for every task that it starts. */
export async function withPool<T>(
  worker: string,
  threads: number,
  work: (pool: Piscina) => Promise<T>,
): Promise<T> {
  const spare = spares.get(worker);
  const pool = spare?.maxThreads === threads ? spare : createPool(worker, threads);
  if (pool === spare) spares.delete(worker);
  try {
    return await work(pool);
  } finally {
    const replaced = spares.get(worker);
    spares.set(worker, pool);
    void replaced?.destroy();
  }
}
