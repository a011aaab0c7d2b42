import type { Handlers } from '@shared/ipc/contract';
import type { StoredValue } from '@shared/store/catalogue';
import type { Store } from './store';

export function createHandlers(store: Store): Handlers<'store'> {
  return {
    'store:read': ({ name, key }) => store.read(name, key),
    'store:write': ({ name, key, value }) => store.write(name, value as StoredValue<typeof name>, key),
  };
}
