import { z } from 'zod';
import { filePath } from '../../files/file-path';
import type { IndexInfo } from '../../find/indexes';
import { maxTextLength } from '../../find/limits';
import { querySchema } from '../../find/query';
import { type Preview, type ResultsSummary, type Row, orders } from '../../find/results';
import type { JobProblem } from '../../jobs/job';
import type { ReplaceOutlook } from '../../replace/target';
import { channel, nothing } from '../channel';

const row = z.int().nonnegative();
const search = z.object({ query: querySchema, order: z.enum(orders) });

/** There is one search at a time; starting another replaces it. */
export const findChannels = {
  /** Warms the workers, and answers with the current search, which outlasts a reload. */
  'find:open': channel(nothing).returns<ResultsSummary | undefined>(),
  'find:start': channel(search).returns<ResultsSummary>(),
  /** For a search that follows the typing. */
  'find:start-if-indexed': channel(search).returns<ResultsSummary | undefined>(),
  'find:rows': channel(z.object({ first: row, count: z.int().min(0).max(1000) })).returns<Row[]>(),
  'find:preview': channel(row).returns<Preview | undefined>(),
  'find:filter': channel(z.string().max(1000)).returns(),
  'find:order': channel(z.enum(orders)).returns(),
  /** Folds or unfolds the file at a row, or every file. */
  'find:collapse': channel(
    z.object({ row: row.optional(), isCollapsed: z.boolean() }),
  ).returns<ResultsSummary>(),
  /** For a search by name, which leaves the current search as it is. */
  'find:count-names': channel(querySchema).returns<{ count: number; isFinal: boolean }>(),
  'find:indexes': channel(nothing).returns<IndexInfo[]>(),
  'find:is-indexed': channel(querySchema).returns<boolean>(),
  /** Builds or updates the folder's index. Answers when the job has ended, however it did. */
  'find:index': channel(filePath).returns(),
  'find:remove-index': channel(filePath).returns(),
  /** Ticks or unticks the file or line at a row, for a replace. */
  'find:tick': channel(row).returns(),
  'find:replace-outlook': channel(z.int()).returns<ReplaceOutlook>(),
  /** In what is ticked among the results of that search. Answers when the job has ended, however it did. */
  'find:replace': channel(
    z.object({ jobId: z.int(), replacement: z.string().max(maxTextLength), keepsCase: z.boolean() }),
  ).returns(),
  'find:skipped': channel(nothing).returns<readonly JobProblem[]>(),
  /** The files that pass the filter. */
  'find:paths': channel(nothing).returns<string[]>(),
  'find:export': channel(z.object({ path: filePath, format: z.enum(['csv', 'text']) })).returns(),
};

export interface FindEvents {
  'find:changed': ResultsSummary;
}
