import { describeProgress } from '@shared/jobs/describe';
import { type JobSnapshot, fractionDone, isOnlyCounting } from '@shared/jobs/job';
import type { Job } from '../jobs/job';
import { leaveNow } from '../jobs/leave';
import { exitStatus } from './command';

const redrawMs = 100;
const lastWordsMs = 200;
const barWidth = 20;
let barIsShown = false;
let isAsking = false;

/** Call before printing while a job runs; the bar comes back by itself. */
export function clearProgressBar(): void {
  if (barIsShown) process.stderr.write('\r\x1b[K');
  barIsShown = false;
}

/** For a question that is put while a job runs. */
export async function withoutProgressBar<T>(ask: () => Promise<T>): Promise<T> {
  clearProgressBar();
  isAsking = true;
  return ask().finally(() => (isAsking = false));
}

function drawProgressBar(snapshot: JobSnapshot): void {
  if (isAsking) return;
  const fraction = fractionDone(snapshot.progress);
  const bar = '█'.repeat(Math.round(fraction * barWidth)).padEnd(barWidth, '░');
  const share = isOnlyCounting(snapshot.progress) ? '' : `${bar} ${Math.floor(fraction * 100)}% `;
  const line = share + describeProgress(snapshot);
  process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  barIsShown = true;
}

/** Runs a job with a progress bar on a terminal's stderr. Ctrl+C cancels it; a failure is thrown. */
export async function runInTerminal(job: Job): Promise<JobSnapshot> {
  const cancel = () => job.cancel();
  process.once('SIGINT', cancel).once('SIGTERM', cancel);
  // The timer also keeps the process alive while only workers are busy.
  const timer = setInterval(() => process.stderr.isTTY && drawProgressBar(job.snapshot()), redrawMs);
  try {
    job.start();
    const snapshot = await job.ended();
    // The timer fires once the command has said its last, unless the process can end by itself.
    if (job.isAbandoned) setTimeout(leaveNow, lastWordsMs, exitStatus.incomplete).unref();
    if (snapshot.status === 'failed') throw job.error;
    return snapshot;
  } finally {
    clearInterval(timer);
    clearProgressBar();
    process.off('SIGINT', cancel).off('SIGTERM', cancel);
  }
}
