import { z } from 'zod';
import { filePath } from '../../files/file-path';
import { encodings } from '../../text/encodings';
import type { DiskVersion, EditableFile, OutsideChange, SaveOutcome } from '../../viewer/editing';
import type { Hit, LineMark, Place, TextPage, ViewedFile, ViewedFolder } from '../../viewer/viewing';
import { channel } from '../channel';

const whole = z.int().nonnegative();
const encoding = z.enum(encodings);
const source = z.object({ path: filePath, encoding });
const place = z.object({ page: whole, index: whole });
const version = z.object({ stamp: z.string(), digest: z.string() });

export const viewerQuery = z.object({
  text: z.string().min(1).max(1000),
  matchesCase: z.boolean(),
  isWholeWord: z.boolean(),
  isRegex: z.boolean(),
  isHex: z.boolean(),
});

export const viewerChannels = {
  'viewer:inspect': channel(filePath).returns<ViewedFile | ViewedFolder>(),
  /** Undefined when the file is gone. */
  'viewer:stamp': channel(filePath).returns<string | undefined>(),
  'viewer:pages': channel(source.extend({ pages: z.array(whole).max(64) })).returns<TextPage[]>(),
  /** `glyphs` has one character for each byte. */
  'viewer:bytes': channel(source.extend({ offset: whole, length: whole.max(1_048_576) })).returns<{
    bytes: Uint8Array;
    glyphs: string;
  }>(),
  'viewer:image': channel(filePath).returns<Uint8Array<ArrayBuffer>>(),
  'viewer:place-of': channel(source.extend({ offset: whole })).returns<Place>(),
  'viewer:offset-of': channel(source.extend({ place })).returns<number>(),
  /** One step of counting lines towards an offset or the start of a line, whichever comes first. */
  'viewer:count-lines': channel(
    source.extend({
      from: z.object({ offset: whole, line: whole }),
      until: z.object({ offset: whole, line: whole }),
    }),
  ).returns<{ mark: LineMark; isDone: boolean }>(),
  'viewer:search': channel(
    source.extend({
      query: viewerQuery,
      target: z.enum(['text', 'bytes']),
      from: place,
      lastPage: whole,
      isBackward: z.boolean(),
    }),
  ).returns<{ hit?: Hit; nextPage?: number }>(),

  'viewer:load': channel(z.object({ path: filePath, encoding: encoding.optional() })).returns<EditableFile>(),
  /** The file's present version if its content is still that of `version`. */
  'viewer:compare': channel(z.object({ path: filePath, version })).returns<DiskVersion | OutsideChange>(),
  /** Fails if the regular expression takes so long on this text that it would hang the window. */
  'viewer:time-regex': channel(
    z.object({ source: z.string(), matchesCase: z.boolean(), text: z.string() }),
  ).returns(),
  'viewer:save': channel(
    z.object({
      path: filePath,
      text: z.string(),
      format: z.object({
        encoding,
        hasMark: z.boolean(),
        keepsRawBytes: z.boolean(),
        oddByte: whole.max(255).optional(),
      }),
      expected: version.optional(),
    }),
  ).returns<SaveOutcome>(),
};
