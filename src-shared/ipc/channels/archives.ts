import { z } from 'zod';
import { packFormats } from '../../archives/file-names';
import { nameEncodings } from '../../archives/name-encodings';
import { channel, filePath } from '../channel';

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
    z.object({ sources: paths, target: filePath, format: z.enum(packFormats), makesFolder: z.boolean() }),
  ).returns<{ missingFolder?: string }>(),
  /** Kept in memory until Twindeck quits. */
  'archives:set-password': channel(z.object({ archive: filePath, password: z.string().max(1000) })).returns(),
  /** Without an encoding it is guessed again. */
  'archives:set-name-encoding': channel(z.object({ archive: filePath, nameEncoding })).returns(),
  /** Makes a read-only temporary copy of a file in an archive, and answers with its path. */
  'archives:borrow': channel(
    z.object({ ticket: z.string().max(64), path: filePath, isQuick: z.boolean() }),
  ).returns<string>(),
  /** Stops the making of a ticket's copy, or removes it. The rest go when Twindeck quits. */
  'archives:give-back': channel(z.string().max(64)).returns(),
};
