// The viewer and other programs need a real file, so one without an address of its own is shown from a temporary copy.
import { failureOf } from '@shared/failure';
import type { Loaned } from '@shared/ipc/channels/places';
import { type Address, can } from '@shared/places/place';
import { request } from '../app/ipc';
import { unlock } from './passwords';

const patienceMs = 400;

const origins = new Map<string, Loaned & { ticket: string }>();

export interface Use {
  /** Copying may stop well after this offset. */
  readonly neededOffset?: number;
  /** The copy is to be edited, if its place can take it back. */
  readonly mayChange?: boolean;
}

/** Where a temporary copy is from, and whether it is only the start of that. Undefined for any other file. */
export const originOf = (path: string) => origins.get(path);

export function giveBack(ticket: string): void {
  void request('places:give-back', ticket);
}

export async function borrow(ticket: string, path: string, isQuick: boolean, use?: Use): Promise<string> {
  const loaned = await request('places:borrow', { ticket, path, isQuick, ...use });
  origins.set(loaned.path, { ...loaned, path, ticket });
  return loaned.path;
}

/** Gives the original its copy's content. False, unless `overwrites`, if the original has changed meanwhile. */
export async function putBack(copy: string, overwrites: boolean): Promise<boolean> {
  const { ticket, canPutBack } = origins.get(copy) ?? {};
  return !canPutBack || ticket === undefined || request('places:put-back', { ticket, overwrites });
}

async function borrowPatiently(ticket: string, path: string, use?: Use): Promise<string> {
  const copy = borrow(ticket, path, false, use);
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
  use?: Use,
): Promise<string | undefined> {
  if (can(place, 'address')) return path;
  for (;;) {
    try {
      return await borrowPatiently(ticket, path, use);
    } catch (error) {
      const failure = failureOf(error);
      if (failure.code !== 'needs-password' && failure.code !== 'cancelled') throw error;
      if (!(await unlock(failure))) return undefined;
    }
  }
}

/** For another program, which may keep it open for long. What that saves is offered to be put back. */
export async function fileToOpen(address: Address): Promise<string | undefined> {
  const file = await realFileOf(address, undefined, { mayChange: true });
  if (file !== undefined && originOf(file)?.canPutBack)
    await (await import('./put-back')).watchCopy(file, address.path, putBack);
  return file;
}

/** Lends `work` a real file for as long as it runs. It is not called if the user backs out. */
export async function withRealFile(
  address: Address,
  work: (path: string) => Promise<unknown>,
  use?: Use,
): Promise<void> {
  const ticket = crypto.randomUUID();
  try {
    const path = await realFileOf(address, ticket, use);
    if (path !== undefined) await work(path);
  } finally {
    if (!can(address.place, 'address')) giveBack(ticket);
  }
}
