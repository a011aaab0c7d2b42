import { z } from 'zod';
import { filePath } from '../../files/file-path';
import { channel, nothing } from '../channel';

export const documentsChannels = {
  /** Answers with a temporary file of the document's text, which lasts until the same `user` asks for another. */
  'documents:text': channel(
    z.object({ path: filePath, user: z.enum(['viewer', 'quick-view']), ocrLanguages: z.string().optional() }),
  ).returns<string>(),
  /** The codes of the languages that scans can be read in. */
  'documents:languages': channel(nothing).returns<string[]>(),
  /** Brings the cache within its stored limit, and answers with its size in bytes. */
  'documents:trim-cache': channel(nothing).returns<number>(),
  'documents:clear-cache': channel(nothing).returns(),
};
