import { z } from 'zod';
import type { StoredFormat } from '../stored-format';
import {
  type Averaging,
  type Gradebook,
  type SubjectKind,
  averagingLabels,
  kindLabels,
  limits,
} from './gradebook';
import { scaleIds, scaleProblem } from './scales';

const text = z.string().max(limits.characters);

export const subjectsSchema = z
  .array(
    z.object({
      name: text.min(1),
      hours: z.number().min(0).max(limits.hours).nullable(),
      kind: z.enum(Object.keys(kindLabels) as SubjectKind[]),
      max: z.number().min(0).max(limits.points).optional(),
      allowsExtra: z.boolean().optional(),
      weight: z.number().min(0).max(100).optional(),
    }),
  )
  .max(limits.subjects)
  .refine((list) => new Set(list.map(({ name }) => name)).size === list.length, 'two have the same name');

const band = z.object({ from: z.number(), letter: text, word: text, points: z.number().optional() });

const scale = z
  .object({
    id: z.enum([...scaleIds, 'custom']),
    range: z.object({ worst: z.number(), best: z.number() }).optional(),
    passFrom: z.number(),
    bands: z.array(band).max(limits.bands),
  })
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
    averaging: z.enum(Object.keys(averagingLabels) as Averaging[]),
    subjects: subjectsSchema,
    students: z
      .array(
        z.object({
          name: text,
          id: text,
          grades: z.array(text),
          group: text.optional(),
          platformTotal: z.number().optional(),
        }),
      )
      .max(limits.students),
  })
  .refine(
    ({ students, subjects }) => students.every(({ grades }) => grades.length === subjects.length),
    'a student does not have one grade for each subject',
  );

/** Version 2 only adds to version 1, but an older Twindeck would drop the additions and get other results. */
export const fromVersionOne = { 1: (data: unknown) => data };

/** A .gradebook file. */
export const gradebookFormat: StoredFormat<Gradebook> = {
  version: 2,
  schema: gradebookSchema,
  migrations: fromVersionOne,
};
