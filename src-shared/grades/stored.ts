import { z } from 'zod';
import { defineStored } from '../stored-format';
import { fromVersionOne, gradebookSchema, subjectsSchema } from './file-format';
import { pageSetupSchema } from './report/page-setup';
import { languages, ownLabelsSchema } from './report/wording';

/** Where a gradebook is saved, and when that file was last written, to notice changes by other programs. */
export const savedFileSchema = z.object({ path: z.string(), modifiedMs: z.number() });
export type SavedFile = z.infer<typeof savedFileSchema>;

export const gradesStored = {
  grades: defineStored({
    version: 2,
    migrations: fromVersionOne,
    schema: pageSetupSchema.extend({
      recent: z.array(z.string()),
      templates: z.array(z.object({ name: z.string(), subjects: subjectsSchema.readonly() })),
      labels: z.partialRecord(z.enum(languages), ownLabelsSchema).optional(),
    }),
    initial: { recent: [], templates: [], paper: 'a4' },
  }),
  /** Unsaved work, kept for recovery after a crash. */
  'grades-draft': defineStored({
    version: 2,
    migrations: fromVersionOne,
    schema: z.object({ book: gradebookSchema, file: savedFileSchema.optional() }).nullable(),
    initial: null,
  }),
};
