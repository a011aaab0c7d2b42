import { z } from 'zod';
import type { Survey } from '../../rename/plan';
import { channel } from '../channel';
import { wholePath } from './transfer';

export const renameChannels = {
  /** All that a preview needs to know of these items and their folders. */
  'rename:survey': channel(z.array(wholePath).min(1)).returns<Survey>(),
  /** Queues the batch. It is checked against the disk once more when it starts. */
  'rename:start': channel(z.array(z.object({ path: wholePath, name: z.string() })).min(1)).returns(),
};
