import { z } from 'zod';
import { filePath } from '../../files/file-path';
import { gradebookSchema } from '../../grades/file-format';
import { type Gradebook, limits } from '../../grades/gradebook';
import type { Table } from '../../grades/import/table';
import type { NamedTable } from '../../grades/import/worksheets';
import { pageSetupSchema } from '../../grades/report/page-setup';
import { ownLabelsSchema } from '../../grades/report/wording';
import { type SavedFile, savedFileSchema } from '../../grades/stored';
import { type Encoding, encodings } from '../../text/encodings';
import { channel, nothing } from '../channel';

/** A gradebook travels as JSON: copying its thousands of cells one by one would stall the window. */
const book = z
  .string()
  .transform((text): unknown => JSON.parse(text))
  .pipe(gradebookSchema);

const source = z.object({
  path: filePath,
  /** A worksheet's name, or its number from 1. Without it, the first that holds grades. */
  sheet: z.string().optional(),
  /** Reads every visible worksheet as well. */
  allSheets: z.boolean().optional(),
  encoding: z.enum(encodings).optional(),
});
export type Source = z.infer<typeof source>;

export interface SheetFile {
  readonly type: 'sheet';
  readonly table: Table;
  readonly worksheets?: readonly NamedTable[];
  readonly origin:
    | { readonly format: 'text'; readonly encoding: Encoding; readonly separator: string }
    | { readonly format: 'workbook'; readonly sheet: string; readonly sheets: readonly string[] };
}

export type GradesFile =
  SheetFile | { readonly type: 'gradebook'; readonly book: Gradebook; readonly file: SavedFile };

const report = z.object({
  path: filePath,
  book,
  options: pageSetupSchema.extend({
    labels: ownLabelsSchema.optional(),
    date: z.string().max(100),
    students: z.array(z.int().nonnegative()).optional(),
    parts: z.enum(['both', 'summary', 'transcripts']),
  }),
});

export const gradesChannels = {
  'grades:read': channel(source).returns<GradesFile>(),
  /** With `modifiedMs`, a file that has been written since is left alone. */
  'grades:save': channel(z.object({ path: filePath, book, modifiedMs: z.number().optional() })).returns<
    SavedFile | 'changed-on-disk'
  >(),
  /** Splits text copied from a spreadsheet into cells, and answers with the JSON of a Table. */
  'grades:split-block': channel(z.string().max(limits.fileBytes)).returns<string>(),
  'grades:exists': channel(filePath).returns<boolean>(),
  'grades:keep-draft': channel(z.object({ book, file: savedFileSchema.optional() })).returns(),
  'grades:drop-draft': channel(nothing).returns(),
  'grades:export': channel(report).returns(),
  'grades-print:pdf': channel(report).returns(),
};
