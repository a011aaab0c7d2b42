import { z } from 'zod';
import { defineStored } from '../stored-format';

export const viewerStored = {
  viewer: defineStored({
    version: 1,
    schema: z.object({
      wrapsInViewer: z.boolean(),
      wrapsInEditor: z.boolean(),
      /** Find's preview shows a file's text rather than its look. */
      previewsText: z.boolean().optional(),
    }),
    initial: { wrapsInViewer: true, wrapsInEditor: false },
  }),
};
