import { z } from 'zod';
import { defineStored } from '../stored-format';

export const transferStored = {
  transfer: defineStored({
    version: 1,
    schema: z.object({ verify: z.boolean(), confirmTrash: z.boolean() }),
    initial: { verify: false, confirmTrash: true },
  }),
};
