import { z } from 'zod';
import { filePath } from '../../files/file-path';
import type { ConflictQuestion } from '../../jobs/questions';
import type { PathChange } from '../../transfer/changes';
import { channel, nothing } from '../channel';

export const wholePath = filePath.regex(/^(\/|\\\\|[a-z]:[\\/]|sftp:\/\/)/i, 'A path must start at a root');
const paths = z.array(wholePath).min(1).max(1_000_000);

export type BackupOutlook = Pick<ConflictQuestion, 'keepsOld' | 'whyNotKept' | 'isInZip'>;

export const transferChannels = {
  /** Queues a copy or move, unless its folder is missing and `makesFolder` is not set. */
  'transfer:start': channel(
    z.object({
      isMove: z.boolean(),
      sources: paths,
      folder: wholePath,
      /** A new name for the only source. */
      name: z.string().optional(),
      /** `folder` was typed, and may instead be the new path of the only source. */
      mayBeName: z.boolean().default(false),
      makesFolder: z.boolean().default(false),
      verify: z.boolean().default(false),
    }),
  ).returns<{ missingFolder?: string }>(),
  'transfer:trash': channel(paths).returns(),
  'transfer:delete': channel(paths).returns(),
  /** Answers with the new path, or with none if a file has that name and `overwrite` is not set. */
  'transfer:rename': channel(z.object({ path: wholePath, name: z.string(), overwrite: z.boolean() })).returns<
    string | undefined
  >(),
  /** Also makes the folders that are missing above it. */
  'transfer:create': channel(z.object({ path: wholePath, kind: z.enum(['file', 'folder']) })).returns(),
  /** Whether overwriting the file, or files in the folder, could be undone. */
  'transfer:backup-at': channel(wholePath).returns<BackupOutlook>(),
  /** Puts items of the trash back where they were. */
  'transfer:restore': channel(paths).returns(),
  'transfer:empty-trash': channel(nothing).returns(),
};

export interface TransferEvents {
  'transfer:changed': PathChange;
}
