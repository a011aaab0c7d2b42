import { use, useSyncExternalStore } from 'react';
import type { StoredName, StoredValue } from '@shared/store/catalogue';
import { request } from './ipc';

/** The window's copy of a stored file. Changes show at once, and main saves them. */
export interface Stored<T> {
  readonly loaded: Promise<void>;
  readonly isLoaded: () => boolean;
  /** Only after `loaded`. */
  readonly get: () => T;
  readonly set: (value: T) => void;
  readonly patch: (changes: Partial<T>) => void;
  readonly subscribe: (listener: () => void) => () => void;
}

const opened = new Map<string, unknown>();

function open<T>(name: StoredName, key: string | undefined): Stored<T> {
  let state: { value: T } | undefined;
  const listeners = new Set<() => void>();
  const get = () => {
    if (!state) throw new Error(`The stored file ${name} was used before it had loaded.`);
    return state.value;
  };
  const show = (value: T) => {
    state = { value };
    // This tells React's `use` that there is nothing to wait for.
    void Object.assign(loaded, { status: 'fulfilled', value: undefined });
    listeners.forEach((listener) => listener());
  };
  const set = (value: T) => {
    show(value);
    void request('store:write', { name, key, value });
  };
  const loaded: Promise<void> = request('store:read', { name, key }).then((value) => {
    if (!state) show(value as T);
  });
  return {
    loaded,
    isLoaded: () => state !== undefined,
    get,
    set,
    patch: (changes) => set({ ...get(), ...changes }),
    subscribe: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function stored<Name extends StoredName>(name: Name, key?: string): Stored<StoredValue<Name>> {
  const id = `${name}.${key ?? ''}`;
  if (!opened.has(id)) opened.set(id, open(name, key));
  return opened.get(id) as Stored<StoredValue<Name>>;
}

/** Its current value. Suspends until it has loaded. */
export function useStored<T>(file: Stored<T>): T {
  // A render that suspended here fails if its retry skips the call.
  use(file.loaded);
  return useSyncExternalStore(file.subscribe, file.get);
}
