import type { Bridge, ChannelName, Events, RequestTo, ValueFrom } from '@shared/ipc/contract';
import { UserError } from '@shared/failure';

const bridge = (window as unknown as { twindeck: Bridge<File> }).twindeck;

/** 'linux', 'win32' or 'darwin' */
export const platform = bridge.platform;

export const pathOfDroppedFile = (file: File): string => bridge.pathOf(file);

/** Asks the main process. A failure is thrown as a UserError; one that nobody catches is shown as a toast. */
export async function request<Name extends ChannelName>(
  name: Name,
  argument: RequestTo<Name>,
): Promise<ValueFrom<Name>>;
export async function request<Name extends ChannelName>(
  name: void extends RequestTo<Name> ? Name : never,
): Promise<ValueFrom<Name>>;
export async function request(name: string, argument?: unknown): Promise<unknown> {
  const reply = await bridge.invoke(name, argument);
  if (!reply.ok) throw UserError.from(reply.error);
  return reply.value;
}

const listeners = new Map<string, Set<(payload: never) => void>>();
bridge.listen((name, payload) => listeners.get(name)?.forEach((listener) => listener(payload as never)));

/** Returns the function that stops listening. */
export function listen<Name extends keyof Events>(
  name: Name,
  listener: (payload: Events[Name]) => void,
): () => void {
  const group = listeners.get(name) ?? new Set();
  listeners.set(name, group.add(listener));
  return () => void group.delete(listener);
}
