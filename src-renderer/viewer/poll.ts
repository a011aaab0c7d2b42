const intervalMs = 1000;

/** Calls `look` every second, never twice at once, so a dead disk collects no queue. Returns what stops it. */
export function poll(look: () => Promise<void>): () => void {
  let isLooking = false;
  const timer = setInterval(() => {
    if (isLooking) return;
    isLooking = true;
    void look().finally(() => (isLooking = false));
  }, intervalMs);
  return () => clearInterval(timer);
}
