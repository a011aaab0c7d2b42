import type { JobControl } from '@shared/jobs/control';

const pollMs = 50;

/** For work that waits on a child process, and so cannot look at the job's flag itself. */
export async function withCancelSignal<T>(
  control: JobControl,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const aborter = new AbortController();
  const poll = setInterval(() => control.isCancelled && aborter.abort(), pollMs);
  try {
    return await work(aborter.signal);
  } finally {
    clearInterval(poll);
  }
}
