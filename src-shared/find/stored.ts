import { z } from 'zod';
import { defaultLanguages } from '../documents/ocr-languages';
import { defineStored } from '../stored-format';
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
    documents: true,
    archives: true,
    archiveNames: true,
    ocr: true,
    ocrLanguages: true,
  })
  .extend({
    ignoreAccents: z.boolean(),
    spansLines: z.boolean(),
    fetchesCloud: z.boolean().default(false),
    and: z.string(),
    not: z.string(),
    context: z.string(),
    folders: z.string(),
    depth: z.string(),
    minSize: z.string(),
    maxSize: z.string(),
    fromDate: z.string(),
    toDate: z.string(),
    encoding: z.enum([...encodings, 'detect']),
  });

/** A migration that gives every stored search the fields that a version added. */
const adding = (fields: object) => (data: unknown) => {
  const old = data as { history: object[]; saved: { form: object }[] };
  const upgraded = (search: object) => ({ ...search, ...fields });
  return {
    ...old,
    history: old.history.map(upgraded),
    saved: old.saved.map((search) => ({ ...search, form: upgraded(search.form) })),
  };
};

export const findStored = {
  find: defineStored({
    version: 3,
    migrations: {
      1: adding({ documents: true, archives: true }),
      2: adding({
        ignoreAccents: true,
        spansLines: false,
        and: '',
        not: '',
        context: '',
        archiveNames: false,
        ocr: false,
        ocrLanguages: defaultLanguages,
      }),
    },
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
