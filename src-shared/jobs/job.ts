import type { Question } from './questions';

export type JobKind =
  | 'search'
  | 'index'
  | 'copy'
  | 'move'
  | 'rename'
  | 'replace'
  | 'duplicates'
  | 'trash'
  | 'delete'
  | 'undo'
  | 'pack'
  | 'unpack'
  | 'analyse'
  | 'command'
  | 'measure'
  | 'test'
  | 'verify'
  | 'change'
  | 'export'
  | 'compare'
  | 'sync';

export type JobStatus =
  | 'queued'
  | 'running'
  | 'paused'
  | 'waiting'
  | 'cancelling'
  | 'done'
  | 'done-with-errors'
  | 'cancelled'
  | 'failed';

export interface Progress {
  readonly bytesDone: number;
  readonly bytesTotal: number;
  readonly filesDone: number;
  readonly filesTotal: number;
  /** False while files are still being discovered. */
  readonly totalIsFinal: boolean;
}

/** Something that a job skipped or left undone. */
export interface JobProblem {
  readonly path: string;
  /** For a file inside the archive at `path`: its path in each archive, outermost first. */
  readonly inside?: readonly string[];
  readonly reason: string;
}

/** The one reason for all that a cancel leaves, so that it also serves as their code. */
export const cancelledReason = 'Cancelled before this was done.';

export const isLeftByCancel = ({ reason }: JobProblem): boolean => reason === cancelledReason;

/** A file inside archives is shown as if those were folders. */
export function pathInside(path: string, inside: readonly string[] | undefined): string {
  // A pane shows an entry with an absolute path below the archive's top.
  return inside ? [path, ...inside.map((part) => part.replace(/^\//, ''))].join('/') : path;
}

export interface JobSnapshot {
  readonly id: number;
  readonly kind: JobKind;
  readonly title: string;
  readonly status: JobStatus;
  readonly progress: Progress;
  /** Time spent running, without pauses and questions. */
  readonly elapsedMs: number;
  readonly bytesPerSecond: number;
  /** Unknown until the total is final and there is a rate. */
  readonly secondsLeft?: number;
  readonly problemCount: number;
  /** Whole sentences that leave the status alone, such as what the target disk could not keep. */
  readonly notes: readonly string[];
  /** Set while the status is 'waiting'. */
  readonly question?: Question;
  /** Set when the status is 'failed'. */
  readonly error?: string;
}

/** A job keeps this many problems, and counts the rest. */
export const maxProblemsKept = 100_000;

export function hasEnded(status: JobStatus): boolean {
  return status === 'done' || status === 'done-with-errors' || status === 'cancelled' || status === 'failed';
}

/** Each file is done as soon as it is found, so that a share of the total would mean nothing. */
export function isOnlyCounting({ bytesTotal, filesDone, filesTotal, totalIsFinal }: Progress): boolean {
  return !totalIsFinal && bytesTotal === 0 && filesTotal > 0 && filesDone === filesTotal;
}

/**
 * From 0 to 1: by bytes, or by files for work that has no bytes. Until the total is final, files may have been
 * found but not sized, so the smaller share is the truer one.
 */
export function fractionDone({
  bytesDone,
  bytesTotal,
  filesDone,
  filesTotal,
  totalIsFinal,
}: Progress): number {
  const byFiles = filesTotal > 0 ? filesDone / filesTotal : Number(totalIsFinal);
  if (bytesTotal === 0) return Math.min(1, byFiles);
  return Math.min(1, bytesDone / bytesTotal, totalIsFinal || filesTotal === 0 ? 1 : byFiles);
}
