import type { ConflictSide } from '@shared/jobs/questions';
import { type Stats, kindOf, stampOf } from '../disk/inspect';

/** What a disk and a server can both tell of an entry. */
export interface Facts {
  readonly kind: ConflictSide['kind'];
  readonly sizeBytes: number;
  /** NaN if it is not told. A server's are whole seconds. */
  readonly modifiedMs: number;
  /** Permission bits, where they mean something. */
  readonly mode?: number;
  /** Changes when a file is edited. */
  readonly stamp: string;
}

export interface Listed extends Facts {
  readonly name: string;
  readonly owner?: string;
  readonly group?: string;
  /** Why nothing can be done with it, as a sentence. Its name must then never become part of a path. */
  readonly flaw?: string;
}

export function factsOnDisk(stats: Stats): Facts {
  return {
    kind: kindOf(stats),
    sizeBytes: stats.isFile() ? Number(stats.size) : 0,
    modifiedMs: Number(stats.mtimeNs / 1000n) / 1000,
    // Windows calls every file 666, which a server would take at its word.
    mode: process.platform === 'win32' ? undefined : Number(stats.mode) & 0o7777,
    stamp: stampOf(stats),
  };
}

/** A file that is open on a disk or a server. */
export interface OpenFile {
  facts(): Promise<Facts>;
  /** It may give less than was asked for. 0 is the end. */
  read(into: Buffer, position: number): Promise<number>;
  write(bytes: Buffer, position: number): Promise<void>;
  close(): Promise<void>;
}

export type Source = Pick<OpenFile, 'facts' | 'read'>;

/** 'new' fails if the name is taken, and 'again' if it is not. */
export type OpenMode = 'read' | 'new' | 'again' | 'emptied';
