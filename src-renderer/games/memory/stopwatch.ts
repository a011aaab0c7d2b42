import { useCallback, useEffect, useRef, useState } from 'react';
import { formatSeconds } from '../../arcade/clock-text';

/** Counts while `isRunning`. `shownMs` follows a few times a second, and `read` is exact. */
export function useStopwatch(isRunning: boolean, initialMs: number) {
  const clock = useRef<{ bankedMs: number; sinceMs?: number }>({ bankedMs: initialMs });
  const [shownMs, setShownMs] = useState(initialMs);
  const read = useCallback(() => {
    const { bankedMs, sinceMs } = clock.current;
    return Math.round(bankedMs + (sinceMs === undefined ? 0 : performance.now() - sinceMs));
  }, []);
  useEffect(() => {
    if (!isRunning) return undefined;
    clock.current.sinceMs = performance.now();
    const timer = setInterval(() => setShownMs(read() - (read() % 1000)), 200);
    return () => {
      clearInterval(timer);
      clock.current = { bankedMs: read() };
    };
  }, [isRunning, read]);
  const reset = () => {
    clock.current = { bankedMs: 0 };
    setShownMs(0);
  };
  return { shownMs, read, reset };
}

/** "1:05" */
export function formatClock(ms: number): string {
  return formatSeconds(ms / 1000);
}
