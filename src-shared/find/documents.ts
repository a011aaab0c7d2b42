import { z } from 'zod';
import { defineDocument } from '../store/document';
import { encodings } from '../text/encodings';
import { querySchema } from './query';
import { orders } from './results';

const form = querySchema
  .pick({
    text: true,
    mode: true,
    caseSensitive: true,
    wholeWord: true,
    regex: true,
    mask: true,
    hidden: true,
    gitignore: true,
    followLinks: true,
  })
  .extend({
    folders: z.string(),
    depth: z.string(),
    minSize: z.string(),
    maxSize: z.string(),
    fromDate: z.string(),
    toDate: z.string(),
    encoding: z.enum([...encodings, 'detect']),
  });

export const findDocuments = {
  find: defineDocument({
    version: 1,
    schema: z.object({
      /** Newest first. */
      history: z.array(form),
      saved: z.array(z.object({ name: z.string(), form })),
      showsOptions: z.boolean(),
      listShare: z.number().min(0).max(1),
      order: z.enum(orders),
      /** One worker for each hardware thread when absent. */
      threads: z.int().min(1).max(1024).optional(),
    }),
    initial: { history: [], saved: [], showsOptions: false, listShare: 0.56, order: 'found' },
  }),
};
