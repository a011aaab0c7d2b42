import { z } from 'zod';
import { defineDocument } from '../store/document';

export const viewerDocuments = {
  viewer: defineDocument({
    version: 1,
    schema: z.object({ wrapsInViewer: z.boolean(), wrapsInEditor: z.boolean() }),
    initial: { wrapsInViewer: true, wrapsInEditor: false },
  }),
};
