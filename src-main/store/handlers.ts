import type { Handlers } from '@shared/ipc/contract';
import type { DocumentValue } from '@shared/store/documents';
import type { Services } from '../services';

export function createHandlers({ store }: Services): Handlers<'store'> {
  return {
    'store:read': ({ name, key }) => store.read(name, key),
    'store:write': ({ name, key, value }) => store.write(name, value as DocumentValue<typeof name>, key),
  };
}
