import { z } from 'zod';
import { type DocumentName, documents } from '../../store/documents';
import { channel } from '../channel';

const address = z.object({
  name: z.enum(Object.keys(documents) as DocumentName[]),
  key: z
    .string()
    .regex(/^[a-z0-9-]{1,64}$/)
    .optional(),
});

export const storeChannels = {
  'store:read': channel(address).returns<unknown>(),
  /** The store checks `value` against the document's own schema. */
  'store:write': channel(address.extend({ value: z.unknown() })).returns(),
};
