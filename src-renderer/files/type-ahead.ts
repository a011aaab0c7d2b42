// A quick typist presses the next key before the folder they entered is on screen. Such keys wait for it, so
// that they never act on the folder left behind.
import { activeTab, usePanes } from './panes';

/** After this the user has seen that nothing happens, and no longer expects the keys to count. */
const forgetMs = 3000;
/** A key that leaves the tab waits no longer than this, since the folder may never answer. */
const leaveMs = 500;

let waiting: { action: () => unknown; sinceMs: number }[] = [];

const isOpening = () => activeTab().opening !== undefined;

/** The folder that the keys were meant for did not open. */
export function dropWaitingKeys(): void {
  waiting = [];
}

function runWaiting(): void {
  if (performance.now() - (waiting[0]?.sinceMs ?? 0) > forgetMs) dropWaitingKeys();
  while (waiting.length > 0 && !isOpening()) void waiting.shift()?.action();
}

export function afterOpening(action: () => unknown, leavesTab = false): void {
  if (!isOpening() && waiting.length === 0) return void action();
  const key = { action, sinceMs: performance.now() };
  waiting.push(key);
  if (!leavesTab) return;
  setTimeout(() => {
    if (!waiting.includes(key)) return;
    waiting = waiting.slice(waiting.indexOf(key) + 1);
    void action();
    runWaiting();
  }, leaveMs);
}

usePanes.subscribe(() => waiting.length > 0 && !isOpening() && queueMicrotask(runWaiting));
