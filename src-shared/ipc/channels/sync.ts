import { z } from 'zod';
import type { Difference, Hidden, Places } from '../../sync/comparison';
import { compareSettings } from '../../sync/stored';
import { channel, nothing } from '../channel';
import { wholePath } from './transfer';

const jobId = z.int().positive();

export const syncChannels = {
  /** Starts a job and answers with its id. Main keeps one comparison, so this ends the one before. */
  'sync:compare': channel(compareSettings.extend({ left: wholePath, right: wholePath })).returns<number>(),
  /** Answers once the job has ended. */
  'sync:result': channel(jobId).returns<{
    differenceCount: number;
    equalCount: number;
    hidden: Hidden;
    places?: Places;
  }>(),
  'sync:page': channel(z.object({ jobId, start: z.int().nonnegative() })).returns<Difference[]>(),
  /** Queues the sync. The plan has a letter for each difference: the side to change (l, r), or a dash. `isTold`
   * says that the user has heard what cannot be undone on a server. */
  'sync:run': channel(
    z.object({
      jobId,
      plan: z.string().regex(/^[lr-]*$/),
      verify: z.boolean(),
      isTold: z.boolean().optional(),
    }),
  ).returns(),
  'sync:forget': channel(nothing).returns(),
};
