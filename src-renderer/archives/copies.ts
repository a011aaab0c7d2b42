// The viewer and other programs need a real file, so a file in an archive is shown from a temporary copy.
import { failureOf } from '@shared/ipc/failure';
import { request } from '../shell/ipc';
import { unlock } from './passwords';

const patienceMs = 400;

const origins = new Map<string, string>();

/** Where in an archive a temporary copy is from. Undefined for any other file. */
export const originOf = (path: string): string | undefined => origins.get(path);

export function giveBack(ticket: string): void {
  void request('archives:give-back', ticket);
}

export async function borrow(ticket: string, path: string, isQuick: boolean): Promise<string> {
  const copy = await request('archives:borrow', { ticket, path, isQuick });
  origins.set(copy, path);
  return copy;
}

async function borrowPatiently(ticket: string, path: string): Promise<string> {
  const copy = borrow(ticket, path, false);
  let waiting: Promise<void> | undefined;
  const timer = setTimeout(() => {
    waiting = import('./dialogs').then(({ showWait }) => showWait(path, copy, () => giveBack(ticket)));
  }, patienceMs);
  await copy.catch(() => {});
  clearTimeout(timer);
  await waiting;
  return copy;
}

/** Asks for a password if need be. Undefined if the user backs out. */
export async function copyOf(
  path: string,
  ticket: string = crypto.randomUUID(),
): Promise<string | undefined> {
  for (;;) {
    try {
      return await borrowPatiently(ticket, path);
    } catch (error) {
      const failure = failureOf(error);
      if (failure.code !== 'needs-password' && failure.code !== 'cancelled') throw error;
      if (!(await unlock(failure))) return undefined;
    }
  }
}
