import { z } from 'zod';
import { defineStored } from '../stored-format';

export const gotoStored = {
  goto: defineStored({
    version: 1,
    /** What was gone to, newest first. */
    schema: z.object({ recent: z.array(z.object({ path: z.string().min(1), isFolder: z.boolean() })) }),
    initial: { recent: [] },
  }),
};
