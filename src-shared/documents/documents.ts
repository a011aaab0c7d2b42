import { z } from 'zod';
import { defineDocument } from '../store/document';

export const textCacheDocuments = {
  'text-cache': defineDocument({
    version: 1,
    schema: z.object({ limitMb: z.int().min(0).max(1_000_000) }),
    // A limit of 0 turns the cache off.
    initial: { limitMb: 500 },
  }),
};
