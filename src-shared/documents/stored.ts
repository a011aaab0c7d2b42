import { z } from 'zod';
import { defineStored } from '../stored-format';

export const textCacheStored = {
  'text-cache': defineStored({
    version: 1,
    schema: z.object({ limitMb: z.int().min(0).max(1_000_000) }),
    // A limit of 0 turns the cache off.
    initial: { limitMb: 500 },
  }),
};
