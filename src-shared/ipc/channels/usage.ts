import { z } from 'zod';
import { filePath } from '../../files/file-path';
import type { JobProblem } from '../../jobs/job';
import type { UsageView } from '../../usage/view';
import { channel, nothing } from '../channel';

/** There is one scan at a time; starting another cancels it. */
export const usageChannels = {
  /** Answers when all is sized: with false if that was cancelled. */
  'usage:scan': channel(filePath).returns<boolean>(),
  /** Looks at these folders again, and sizes what is new in them. */
  'usage:update': channel(z.array(filePath)).returns(),
  /** For a folder that is gone, the nearest one above it. */
  'usage:view': channel(filePath).returns<UsageView>(),
  'usage:problems': channel(nothing).returns<JobProblem[]>(),
  'usage:close': channel(nothing).returns(),
};
