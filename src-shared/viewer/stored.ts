import { z } from 'zod';
import { defineStored } from '../stored-format';

export const viewerStored = {
  viewer: defineStored({
    version: 1,
    schema: z.object({ wrapsInViewer: z.boolean(), wrapsInEditor: z.boolean() }),
    initial: { wrapsInViewer: true, wrapsInEditor: false },
  }),
};
