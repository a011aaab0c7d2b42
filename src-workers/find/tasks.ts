// What the main thread asks of a search worker, and what comes back.
import { sep } from 'node:path';
import type { Query } from '@shared/find/query';
import type { JobProblem } from '@shared/jobs/job';
import type { Language } from '../documents/ocr/protocol';
import type { Detection } from '../text/detect';
import type { ContainerKind } from './containers/kinds';
import type { HitBatch, HitRun } from './hits';
import type { Key } from './index/records';
import type { Shard } from './index/shards';

export interface Tuning {
  /** How much is read at a time. Pause and cancel are checked between reads. */
  readonly chunkBytes: number;
  /** A larger file is split into parts of this size, which any worker may take. */
  readonly partBytes: number;
  /** A longer line is searched in overlapping windows of this size: a power of two, up to `partBytes`. */
  readonly windowBytes: number;
  readonly snippetLength: number;
}

export interface IndexUse {
  /** Real paths, each with its separator. */
  readonly folders: readonly string[];
  /** The buffer of the Verdicts. */
  readonly verdicts: SharedArrayBuffer;
  /** The files that it does not know are indexed, and nothing is searched. */
  readonly isBuilding: boolean;
}

export interface SearchPlan {
  /** Lets a worker keep what it compiled from one task to the next. */
  readonly id: string;
  readonly query: Query;
  readonly tuning: Tuning;
  /** Stop at each file's first hit. */
  readonly firstHitOnly: boolean;
  readonly shortReadMeansEnd: boolean;
  /** Where extracted text may be found. */
  readonly cacheFolder?: string;
  /** Holds the text of every search, so a walk for text passes over it. */
  readonly historyFile?: string;
  /** What scans are read in, if they are. */
  readonly languages?: readonly Language[];
  readonly index?: IndexUse;
  readonly control: SharedArrayBuffer;
}

export interface Folder {
  /** Ends with a separator. */
  readonly path: string;
  readonly depth: number;
  /** Whether the mask wants the files here. */
  readonly isWanted: boolean;
  /** The .gitignore files that apply, outermost first, each with the way from its folder to this one. */
  readonly ignoreFiles: readonly (readonly [path: string, way: string])[];
  /** Device and inode of each folder above, when links are followed. */
  readonly ancestors: readonly string[];
  /** Its real path, where an index is used and no link has been followed below the root. */
  readonly real?: string;
  /** An index knows of a likely file in or below it. */
  readonly isPromising?: boolean;
}

/** Files waiting to be searched. One string crosses threads far faster than hundreds. */
export interface FileList {
  /** Names joined by NUL. An entry that starts with a slash gives the folder of the names after it. */
  readonly entries: string;
  readonly count: number;
  /** Known once they are part of the byte total. */
  readonly sizes?: readonly number[];
}

export interface LargeFile {
  readonly path: string;
  readonly sizeBytes: number;
  readonly detection: Detection;
}

/** A document or an archive that needs a reader process. */
export interface Container {
  readonly path: string;
  readonly sizeBytes: number;
  readonly kind: ContainerKind;
  /** The search's roots inside it, where it starts there. */
  readonly scopes?: readonly string[];
  /** Set if it is to be indexed. */
  readonly key?: Key;
}

/** What a task has made of its files so far. */
export interface Tally {
  readonly runs: HitRun[];
  readonly largeFiles: LargeFile[];
  readonly containers: Container[];
  readonly problems: JobProblem[];
  /** Pictures, and documents with scanned pages, that were passed over. */
  scans: number;
  readonly done: { bytes: number; files: number };
}

export type Work =
  | { readonly kind: 'walk'; readonly folders: readonly Folder[]; readonly wantsSizes: boolean }
  | { readonly kind: 'judge'; readonly shard: Shard }
  | { readonly kind: 'size'; readonly files: FileList }
  /** While nothing has been found, a task is urgent: it returns with its first hit. */
  | { readonly kind: 'search'; readonly files: FileList; readonly isUrgent: boolean }
  | {
      readonly kind: 'parts';
      readonly file: LargeFile;
      readonly starts: readonly number[];
      readonly keepsHits: boolean;
    };

export interface Task {
  readonly plan: SearchPlan;
  readonly work: Work;
  /** The buffer of a Pulse. */
  readonly pulse: SharedArrayBuffer;
}

export interface PartResult {
  readonly start: number;
  readonly hits: HitBatch | undefined;
  readonly lineCount: number;
  readonly termsFound: number;
}

/** A task's results take effect only when it returns, so one that is killed can simply be run again. */
export interface Outcome {
  readonly folders?: readonly Folder[];
  readonly files?: readonly FileList[];
  readonly largeFiles?: readonly LargeFile[];
  readonly containers?: readonly Container[];
  readonly hits?: HitBatch;
  readonly problems?: readonly JobProblem[];
  readonly scans?: number;
  readonly added?: { readonly bytes: number; readonly files: number };
  readonly done?: { readonly bytes: number; readonly files: number };
  readonly parts?: readonly PartResult[];
  readonly bytesRead?: number;
  /** For the index that is being built, and how many files it can never vouch for. */
  readonly records?: Uint8Array;
  readonly unprovenFiles?: number;
  /** Of the files in indexed folders that are new or have changed. */
  readonly unknown?: { readonly bytes: number; readonly files: number };
  readonly isShardDamaged?: boolean;
}

export function fileList(paths: readonly string[], sizes?: readonly number[]): FileList {
  const entries: string[] = [];
  let folder = '';
  for (const path of paths) {
    const nameStart = Math.max(path.lastIndexOf('/'), sep === '/' ? -1 : path.lastIndexOf(sep)) + 1;
    if (nameStart !== folder.length || !path.startsWith(folder)) {
      folder = path.slice(0, nameStart);
      entries.push(`/${folder}`);
    }
    entries.push(path.slice(nameStart));
  }
  return { entries: entries.join('\0'), count: paths.length, sizes };
}

export function pathsOf({ entries, count }: FileList): string[] {
  const paths: string[] = [];
  let folder = '';
  for (const entry of count === 0 ? [] : entries.split('\0')) {
    if (entry.startsWith('/')) folder = entry.slice(1);
    else paths.push(folder + entry);
  }
  return paths;
}
