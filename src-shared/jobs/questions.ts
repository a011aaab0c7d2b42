import { z } from 'zod';

/** What a job can stop and ask. */
export type Question = { readonly kind: 'error'; readonly path: string; readonly message: string };

export const answerSchema = z.object({
  choice: z.enum(['retry', 'skip', 'cancel']),
  /** Give the same answer to every later question of this kind. */
  forAll: z.boolean().default(false),
});

export type Answer = z.output<typeof answerSchema>;
