import { z } from 'zod';
import { defineStored } from '../stored-format';

export const transferStored = {
  transfer: defineStored({
    version: 2,
    migrations: { 1: (data) => ({ ...(data as object), backsUp: true }) },
    schema: z.object({ verify: z.boolean(), confirmTrash: z.boolean(), backsUp: z.boolean() }),
    initial: { verify: false, confirmTrash: true, backsUp: true },
  }),
};
