import { request } from './ipc';

/** Saves, or asks the user; resolves to false to keep the window open. */
export type CloseGuard = () => boolean | Promise<boolean>;

const guards = new Set<CloseGuard>();
let isAsking = false;

/** Returns the function that removes the guard. */
export function guardClosing(guard: CloseGuard): () => void {
  guards.add(guard);
  return () => void guards.delete(guard);
}

export async function closeUnlessGuarded(): Promise<void> {
  if (isAsking) return;
  isAsking = true;
  try {
    for (const guard of guards) if (!(await guard())) return;
    await request('app:close');
  } finally {
    isAsking = false;
  }
}
