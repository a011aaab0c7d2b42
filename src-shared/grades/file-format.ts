import { z } from 'zod';
import type { StoredFormat } from '../stored-format';
import { type Gradebook, limits } from './gradebook';
import { scaleIds, scaleProblem } from './scales';

const text = z.string().max(limits.characters);

export const subjectsSchema = z
  .array(
    z.object({
      name: text.min(1),
      hours: z.number().min(0).max(limits.hours).nullable(),
      kind: z.enum(['exam', 'credit', 'final']),
    }),
  )
  .max(limits.subjects)
  .refine((list) => new Set(list.map(({ name }) => name)).size === list.length, 'two have the same name');

const band = z.object({ from: z.number(), letter: text, word: text, points: z.number().optional() });

const scale = z
  .object({ id: z.enum(scaleIds), passFrom: z.number(), bands: z.array(band).max(limits.bands) })
  .superRefine((value, context) => {
    const problem = scaleProblem(value);
    if (problem) context.addIssue(problem);
  });

export const gradebookSchema: z.ZodType<Gradebook> = z
  .object({
    title: text,
    group: text,
    term: text,
    scale,
    averaging: z.enum(['plain', 'weighted']),
    subjects: subjectsSchema,
    students: z.array(z.object({ name: text, id: text, grades: z.array(text) })).max(limits.students),
  })
  .refine(
    ({ students, subjects }) => students.every(({ grades }) => grades.length === subjects.length),
    'a student does not have one grade for each subject',
  );

/** A .gradebook file. */
export const gradebookFormat: StoredFormat<Gradebook> = { version: 1, schema: gradebookSchema };
