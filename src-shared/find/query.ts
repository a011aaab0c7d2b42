import { z } from 'zod';
import { filePath } from '../files/file-path';
import { encodings } from '../text/encodings';
import { maxContextLines, maxTextLength } from './limits';

const optionalAmount = z.number().nonnegative().optional();

export const querySchema = z.object({
  /** Empty to search names only. */
  text: z.string().max(maxTextLength),
  /** 'phrase' takes the text whole. 'all' and 'any' split it into words. 'none' lists files without it. */
  mode: z.enum(['phrase', 'all', 'any', 'none']),
  caseSensitive: z.boolean(),
  wholeWord: z.boolean(),
  regex: z.boolean(),
  roots: z.array(filePath),
  mask: z.string(),
  hidden: z.boolean(),
  gitignore: z.boolean(),
  followLinks: z.boolean(),
  /** Reads files that are only in the cloud, which downloads them. */
  fetchesCloud: z.boolean().optional(),
  /** When off, such files are searched as plain bytes. */
  documents: z.boolean(),
  archives: z.boolean(),
  /** A search by name also lists what is inside archives. */
  archiveNames: z.boolean(),
  /** Reads scanned pages and pictures, in languages such as "eng+ukr". */
  ocr: z.boolean(),
  ocrLanguages: z.string().max(1000),
  /** Plain letters also find accented ones, in a literal and in the mask. */
  ignoreAccents: z.boolean().optional(),
  /** A match may run on over line ends. */
  spansLines: z.boolean().optional(),
  /** The file must also hold each of these, and none of those. */
  and: z.array(z.string().max(maxTextLength)).optional(),
  not: z.array(z.string().max(maxTextLength)).optional(),
  linesBefore: z.int().min(0).max(maxContextLines).optional(),
  linesAfter: z.int().min(0).max(maxContextLines).optional(),
  /** Finds what a replace would change: source text only, and typographic forms only with `ignoreAccents`. */
  isForReplace: z.boolean().optional(),
  /** How many levels of subfolders to enter. */
  maxDepth: optionalAmount,
  minSizeBytes: optionalAmount,
  maxSizeBytes: optionalAmount,
  modifiedFromMs: z.number().optional(),
  modifiedBeforeMs: z.number().optional(),
  /** Turns detection off. */
  encoding: z.enum(encodings).optional(),
  /** The same for any other encoding that the decoder knows. */
  decodedAs: z.string().optional(),
});

export type Query = z.output<typeof querySchema>;
