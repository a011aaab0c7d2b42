import type { ProgressCounters } from '@shared/jobs/progress-counters';

/** Keeps a job's figures true, however `fileCount` files of `sizeBytes` in all fare: what is left undone leaves the total. */
export function fileCounter(progress: ProgressCounters, sizeBytes: number, fileCount = 1) {
  let countedBytes = 0;
  const add = (bytes: number) => {
    const amount = Math.min(bytes, sizeBytes - countedBytes);
    progress.addDone(amount);
    countedBytes += amount;
  };
  const restart = () => add(-countedBytes);
  const end = (isDone: boolean, isCancelled: boolean) => {
    if (isDone) return progress.addDone(sizeBytes - countedBytes, fileCount);
    restart();
    if (!isCancelled) progress.addTotal(-sizeBytes, -fileCount);
  };
  return { add, restart, end };
}
