import type { ByteSource } from './byte-source';
import type { TextBuilder } from './extracted-text';

/** Awaited after every page or megabyte: it is where a search pauses, and shows that its reader is alive. */
export type Checkpoint = (fractionDone?: number) => Promise<void> | void;

export interface Reading {
  readonly source: ByteSource;
  readonly output: TextBuilder;
  readonly checkpoint: Checkpoint;
}

/** Each file in formats/ exports one as `read`. It throws an Unreadable for a file that it gives up. */
export type FormatReader = (reading: Reading) => Promise<void>;
