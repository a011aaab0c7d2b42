import { z } from 'zod';
import type { DuplicatesQuery, Findings } from '../../duplicates/groups';
import { channel, nothing } from '../channel';
import { jobId } from './jobs';
import { wholePath } from './transfer';

export interface DuplicatesSearch {
  readonly jobId: number;
  readonly query: DuplicatesQuery;
}

const removal = z.object({
  sizeBytes: z.int().positive(),
  marked: z.array(z.object({ path: wholePath, modifiedMs: z.number() })).min(1),
  kept: z.array(wholePath),
});

/** There is one search at a time; starting another cancels it. */
export const duplicatesChannels = {
  /** Warms the workers, and answers with a search whose findings a reload kept from the window. */
  'duplicates:open': channel(nothing).returns<DuplicatesSearch | undefined>(),
  'duplicates:start': channel(
    z.object({
      roots: z.array(wholePath).min(1),
      mask: z.string(),
      minSizeBytes: z.int().positive(),
      includesHidden: z.boolean(),
    }),
  ).returns<DuplicatesSearch>(),
  /** Answers when the search has ended; with nothing if it was cancelled. */
  'duplicates:findings': channel(jobId).returns<Findings | undefined>(),
  /** Queues the job and answers with its id. */
  'duplicates:trash': channel(z.array(removal).min(1)).returns<number>(),
};
