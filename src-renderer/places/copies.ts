// The viewer and other programs need a real file, so one without an address of its own is shown from a temporary copy.
import { failureOf } from '@shared/failure';
import { type Address, can } from '@shared/places/place';
import { request } from '../app/ipc';
import { unlock } from './passwords';

const patienceMs = 400;

const origins = new Map<string, { path: string; isCut: boolean }>();

/** Where a temporary copy is from, and whether it is only the start of that. Undefined for any other file. */
export const originOf = (path: string) => origins.get(path);

export function giveBack(ticket: string): void {
  void request('places:give-back', ticket);
}

export async function borrow(
  ticket: string,
  path: string,
  isQuick: boolean,
  neededOffset?: number,
): Promise<string> {
  const { path: copy, isCut } = await request('places:borrow', { ticket, path, isQuick, neededOffset });
  origins.set(copy, { path, isCut });
  return copy;
}

async function borrowPatiently(ticket: string, path: string, neededOffset?: number): Promise<string> {
  const copy = borrow(ticket, path, false, neededOffset);
  let waiting: Promise<void> | undefined;
  const timer = setTimeout(() => {
    waiting = import('./dialogs').then(({ showWait }) => showWait(path, copy, () => giveBack(ticket)));
  }, patienceMs);
  await copy.catch(() => {});
  clearTimeout(timer);
  await waiting;
  return copy;
}

/**
 * The file's own path, or else that of a copy, which lasts until its ticket is given back. Asks for a password if need
 * be. Undefined if the user backs out.
 */
export async function realFileOf(
  { path, place }: Address,
  ticket: string = crypto.randomUUID(),
  neededOffset?: number,
): Promise<string | undefined> {
  if (can(place, 'address')) return path;
  for (;;) {
    try {
      return await borrowPatiently(ticket, path, neededOffset);
    } catch (error) {
      const failure = failureOf(error);
      if (failure.code !== 'needs-password' && failure.code !== 'cancelled') throw error;
      if (!(await unlock(failure))) return undefined;
    }
  }
}

/** Lends `work` a real file for as long as it runs. It is not called if the user backs out. */
export async function withRealFile(
  address: Address,
  work: (path: string) => Promise<unknown>,
  neededOffset?: number,
): Promise<void> {
  const ticket = crypto.randomUUID();
  try {
    const path = await realFileOf(address, ticket, neededOffset);
    if (path !== undefined) await work(path);
  } finally {
    if (!can(address.place, 'address')) giveBack(ticket);
  }
}
