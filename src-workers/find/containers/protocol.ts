// What the main thread asks of a reader process. The answer comes in steps, each of which has to be asked for:
// not asking is how a search pauses, and a step that never comes is how a hang shows.
import type { EntryAddress } from '@shared/find/results';
import type { JobProblem } from '@shared/jobs/job';
import type { ExtractedText } from '../../documents/extracted-text';
import type { Language } from '../../documents/ocr/protocol';
import type { HitBatch } from '../hits';
import type { Container, SearchPlan } from '../tasks';

/** Only a search adds to the cache: what is merely viewed may be a decrypted copy from an archive. */
export interface CacheUse {
  readonly folder: string;
  readonly mayWrite: boolean;
}

export interface Extracting {
  /** Absent when the cache is off. */
  readonly cache: CacheUse | undefined;
  /** What scans are read in. Absent when they are passed over. */
  readonly languages?: readonly Language[] | undefined;
}

export interface SearchRequest extends Extracting {
  readonly kind: 'search';
  readonly container: Container;
  readonly plan: Omit<SearchPlan, 'control' | 'index'>;
  /** The position of the entry on which an earlier process was lost. */
  readonly resumeAfter?: readonly number[];
}

/** Gets the text of a document, or copies an entry that is no document to `target`. */
export interface FetchRequest extends Extracting {
  readonly kind: 'fetch';
  readonly path: string;
  readonly entry: EntryAddress | undefined;
  /** Otherwise a document inside an archive is copied like any file. */
  readonly readsDocuments: boolean;
  readonly target: string;
  /** Copying stops soon after this. */
  readonly enoughBytes: number;
}

export type ReaderRequest = SearchRequest | FetchRequest | { readonly kind: 'next' };

export type Fetched =
  | { readonly kind: 'document'; readonly extracted: ExtractedText }
  | { readonly kind: 'copy'; readonly sizeBytes: number; readonly isWhole: boolean };

/** What has happened since the step before. */
export interface Step {
  hits: HitBatch[];
  problems: JobProblem[];
  /** Pictures, and documents with scanned pages, that were passed over. */
  scans: number;
  cachedBytes: number;
  /** Why the cache could not be written. */
  cacheFailure?: string;
  /** Of the whole container, from 0 to 1. */
  fractionDone: number;
  /** The document inside an archive that is being parsed. */
  parsing?: EntryAddress;
  fetched?: Fetched;
  /** For an index, with the last step. */
  records?: Uint8Array;
  isLast: boolean;
}
