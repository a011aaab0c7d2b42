import { z } from 'zod';
import { defineDocument } from '../store/document';

export const transferDocuments = {
  transfer: defineDocument({
    version: 1,
    schema: z.object({ verify: z.boolean(), confirmTrash: z.boolean() }),
    initial: { verify: false, confirmTrash: true },
  }),
};
