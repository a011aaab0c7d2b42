import { z } from 'zod';
import type { HistoryFile, HistoryRow, Offer } from '../../history/rows';
import { channel, nothing } from '../channel';

const id = z.string().regex(/^[\w-]{1,64}$/);

export const historyChannels = {
  /** The newest first. */
  'history:list': channel(nothing).returns<HistoryRow[]>(),
  /** Those that a crash or a kill cut short, and that the user has not yet decided about. */
  'history:interrupted': channel(nothing).returns<HistoryRow[]>(),
  'history:files': channel(id).returns<{ files: HistoryFile[]; isCut: boolean }>(),
  /** Without an id, for the operation whose turn it is, if any. */
  'history:offer': channel(z.object({ revision: z.enum(['undo', 'redo']), id: id.optional() })).returns<
    Offer | undefined
  >(),
  /** Queues the job. */
  'history:revise': channel(z.object({ revision: z.enum(['undo', 'redo', 'finish']), id })).returns(),
  /** Leaves an operation as it is, so that the one before it can be undone. */
  'history:pass': channel(id).returns(),
  'history:clear': channel(nothing).returns(),
};
