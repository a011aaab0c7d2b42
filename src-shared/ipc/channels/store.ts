import { z } from 'zod';
import { type StoredName, storedFiles } from '../../store/catalogue';
import { channel } from '../channel';

const address = z.object({
  name: z.enum(Object.keys(storedFiles) as StoredName[]),
  key: z
    .string()
    .regex(/^[a-z0-9-]{1,64}$/)
    .optional(),
});

export const storeChannels = {
  'store:read': channel(address).returns<unknown>(),
  /** The store checks `value` against the stored file's own schema. */
  'store:write': channel(address.extend({ value: z.unknown() })).returns(),
};
