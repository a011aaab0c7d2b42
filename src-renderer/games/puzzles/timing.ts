import { useEffect, useEffectEvent, useState } from 'react';

/** Calls `action` once `moment` has stayed the same for `delayMs`. Without a delay it waits. */
export function useAfter(delayMs: number | undefined, moment: unknown, action: () => void): void {
  const act = useEffectEvent(action);
  useEffect(() => {
    const timer = delayMs === undefined ? undefined : setTimeout(() => act(), delayMs);
    return () => clearTimeout(timer);
  }, [delayMs, moment]);
}

/** A game that plays itself, for demos and replays. When `advance` has no move left, it rests and starts again. */
export function useAutoplay<State>(
  isActive: boolean,
  stepMs: number,
  start: () => State,
  advance: (state: State) => State | undefined,
): State {
  const restMs = 2500;
  const withNext = (state: State) => ({ state, next: advance(state) });
  const [{ state, next }, setShown] = useState(() => withNext(start()));
  useAfter(isActive ? (next ? stepMs : restMs) : undefined, state, () => setShown(withNext(next ?? start())));
  return state;
}

/** Lets the last move and the jingle play out before the arcade asks for a name. */
export function afterCelebration(action: () => unknown): void {
  setTimeout(action, 900);
}
