import { z } from 'zod';

/** One side of a conflict. */
export interface ConflictSide {
  readonly path: string;
  readonly kind: 'file' | 'folder' | 'link' | 'special';
  /** Negative for an archive that has yet to be packed. */
  readonly sizeBytes: number;
  /** Whole milliseconds, so that a copy is never older than its original. */
  readonly modifiedMs: number;
}

export interface ConflictQuestion {
  readonly kind: 'conflict';
  readonly incoming: ConflictSide;
  readonly existing: ConflictSide;
  /** Why overwriting is not on offer. */
  readonly obstacle?: string;
  /** What is there is a zip, which could take the items that were to be packed in its place. */
  readonly canAdd?: boolean;
  /** Overwriting would keep the file that is there, so that it can be undone. */
  readonly keepsOld?: boolean;
  /** It is then kept with the old archive, and not in the trash. */
  readonly isInZip?: boolean;
  /** Why it would not, although that was asked for. */
  readonly whyNotKept?: string;
}

/** What a job can stop and ask. */
export type Question =
  | ConflictQuestion
  | { readonly kind: 'error'; readonly path: string; readonly message: string }
  | { readonly kind: 'password'; readonly path: string; readonly wasWrong: boolean }
  | { readonly kind: 'no-trash'; readonly path: string; readonly message: string }
  /** The file at `path` is to be overwritten, and cannot be kept. */
  | { readonly kind: 'no-backup'; readonly path: string; readonly message: string }
  /** The target disk refuses the name. 'rename' takes the one on offer. */
  | { readonly kind: 'bad-name'; readonly path: string; readonly message: string }
  /** An archive that lacks some of what was chosen is about to replace the older one at `path`. */
  | { readonly kind: 'incomplete'; readonly path: string; readonly message: string };

export const conflictChoices = ['skip', 'overwrite', 'newer', 'keep-both'] as const;

export const answerSchema = z.object({
  choice: z.enum([...conflictChoices, 'retry', 'delete', 'rename', 'add', 'cancel']),
  /** Give the same answer to every later question of this kind. */
  forAll: z.boolean().default(false),
  /** With 'retry', in answer to a question for one. */
  password: z.string().max(1000).optional(),
});

export type Answer = z.output<typeof answerSchema>;
export type Choice = Answer['choice'];
