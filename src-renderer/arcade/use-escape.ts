import { useEffect, useEffectEvent } from 'react';
import { useIsActive } from './attention';

/** Runs on an Esc that nothing else has claimed, wherever the focus is, while the arcade is active. */
export function useEscape(run: () => void): void {
  const isActive = useIsActive();
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 'Escape' || event.defaultPrevented || event.repeat) return;
    event.preventDefault();
    run();
  });
  useEffect(() => {
    if (isActive) addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [isActive]);
}
