import { useEffect, useEffectEvent } from 'react';
import { request } from '../app/ipc';
import { poll } from './poll';

/** Calls `onChange` when the file changes, goes or comes back. */
export function useChanges(path: string | undefined, onChange: () => void): void {
  const changed = useEffectEvent(onChange);
  useEffect(() => {
    if (path === undefined) return undefined;
    let isWanted = true;
    // A file that cannot be read counts as gone, and whoever reads it next says why.
    const stampNow = () => request('viewer:stamp', path).catch(() => undefined);
    const first = stampNow();
    let last: string | undefined | null = null;
    const stop = poll(async () => {
      const [before, now] = [last === null ? await first : last, await stampNow()];
      last = now;
      if (isWanted && now !== before) changed();
    });
    return () => {
      isWanted = false;
      stop();
    };
  }, [path]);
}
