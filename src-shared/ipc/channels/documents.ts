import { z } from 'zod';
import { channel, filePath, nothing } from '../channel';

export interface ShownFile {
  /** A temporary file, which lasts until the same `user` asks for another. */
  readonly path: string;
  /** It holds a document's text, rather than a copy of a file in an archive. */
  readonly isExtracted: boolean;
  /** Only the start of a very large file was copied. */
  readonly isCut: boolean;
}

export const documentsChannels = {
  'documents:text': channel(
    z.object({
      path: filePath,
      entry: z
        .object({
          inside: z.array(z.string()).readonly(),
          position: z.array(z.int().nonnegative()).readonly(),
        })
        .optional(),
      readsDocuments: z.boolean(),
      /** A place that must be among what is copied. */
      offset: z.number().nonnegative(),
      user: z.enum(['viewer', 'quick-view']),
    }),
  ).returns<ShownFile>(),
  /** Brings the cache within its stored limit, and answers with its size in bytes. */
  'documents:trim-cache': channel(nothing).returns<number>(),
  'documents:clear-cache': channel(nothing).returns(),
};
