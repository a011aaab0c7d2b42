import { z } from 'zod';
import { packFormats } from '../../archives/file-names';
import { maxPasswordLength } from '../../archives/limits';
import { nameEncodings } from '../../archives/name-encodings';
import { filePath } from '../../files/file-path';
import { channel } from '../channel';

const paths = z.array(filePath).min(1).max(1_000_000);
const nameEncoding = z.enum(nameEncodings).optional();

// A path here may lead through archives, as /a/b.zip/c/d.tar/e does.
export const archivesChannels = {
  /** Queues the job, unless its folder is missing and `makesFolder` is not set. */
  'archives:unpack': channel(
    z.object({
      archives: paths,
      folder: filePath,
      makesFolder: z.boolean(),
      /** Each archive goes into a folder named after it. */
      separately: z.boolean(),
      nameEncoding,
    }),
  ).returns<{ missingFolder?: string }>(),
  'archives:pack': channel(
    z.object({
      sources: paths,
      target: filePath,
      format: z.enum(packFormats),
      makesFolder: z.boolean(),
      password: z.string().min(1).max(maxPasswordLength).optional(),
    }),
  ).returns<{ missingFolder?: string }>(),
  /** Queues a job that reads every entry. Its problems are what is damaged. */
  'archives:test': channel(paths).returns(),
  /** Without an encoding it is guessed again. */
  'archives:set-name-encoding': channel(z.object({ archive: filePath, nameEncoding })).returns(),
};
