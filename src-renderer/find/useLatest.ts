import { useEffect, useRef, useState } from 'react';

/**
 * The latest answer from `load`, which runs whenever it changes. One load is under way at a time, and those
 * overtaken meanwhile are skipped, so a held key or a fast scroll never queues work.
 */
export function useLatest<T>(load: () => Promise<T>): T | undefined {
  const [value, setValue] = useState<T>();
  const queue = useRef<{ next?: () => Promise<T>; isBusy: boolean }>({ isBusy: false });
  useEffect(() => {
    const state = queue.current;
    state.next = load;
    if (state.isBusy) return;
    state.isBusy = true;
    void (async () => {
      try {
        for (let next = state.next; next; next = state.next) {
          state.next = undefined;
          setValue(await next());
        }
      } finally {
        state.isBusy = false;
      }
    })();
  }, [load]);
  return value;
}
