import { z } from 'zod';
import { type Verification, algorithms } from '../../checksums/format';
import { channel } from '../channel';
import { jobId } from './jobs';
import { wholePath } from './transfer';

const paths = z.array(wholePath).min(1);
const modeBits = z.int().min(0).max(0o7777);
const modeChange = z.object({ set: modeBits, clear: modeBits });
const makesFolder = z.boolean();

/** Those with `makesFolder` queue their job, unless its folder is missing and that is not set. */
export const toolsChannels = {
  'tools:link': channel(
    z.object({
      sources: paths,
      folder: wholePath,
      name: z.string().optional(),
      style: z.enum(['relative', 'absolute', 'hard']),
      makesFolder,
    }),
  ).returns<{ missingFolder?: string }>(),
  'tools:change-modes': channel(
    z.object({ paths, files: modeChange, folders: modeChange, isDeep: z.boolean() }),
  ).returns(),
  'tools:make-checksums': channel(
    z.object({ sources: paths, target: wholePath, algorithm: z.enum(algorithms), makesFolder }),
  ).returns<{ missingFolder?: string }>(),
  /** Starts checking what these checksum files list, and answers with the job's id. */
  'tools:verify': channel(paths).returns<number>(),
  /** Answers when that job has ended; with nothing if it was cancelled. */
  'tools:verification': channel(jobId).returns<Verification | undefined>(),
};
