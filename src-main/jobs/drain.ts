/**
 * Runs what `next` gives, `limit` at a time, until it has nothing and nothing is running. It is asked again whenever
 * a task ends, since that may have made more work. Even after a failure, no task outlasts the call.
 */
export async function drain(limit: number, next: () => Promise<void> | undefined): Promise<void> {
  const running = new Set<Promise<void>>();
  try {
    for (;;) {
      const task: Promise<void> | undefined =
        running.size < limit ? next()?.then(() => void (task && running.delete(task))) : undefined;
      if (task) running.add(task);
      else if (running.size > 0) await Promise.race(running);
      else return;
    }
  } finally {
    await Promise.allSettled(running);
  }
}
