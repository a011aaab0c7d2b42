/**
 * Does `work` for each item, `limit` at a time and in order. The work may add items to the array. After a failure
 * nothing more begins, and nothing outlasts the call.
 */
export function inParallel<T>(
  items: readonly T[],
  limit: number,
  work: (item: T) => Promise<unknown>,
): Promise<void> {
  let [next, running] = [0, 0];
  let failure: { error: unknown } | undefined;
  return new Promise((resolve, reject) => {
    function fill(): void {
      for (; !failure && running < limit && next < items.length; running++)
        void work(items[next++] as T)
          .catch((error: unknown) => (failure ??= { error }))
          .then(() => (running--, fill()));
      if (running > 0) return;
      if (failure) reject(failure.error);
      else resolve();
    }
    fill();
  });
}
