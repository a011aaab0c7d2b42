import type { ByteSource } from './byte-source';
import type { TextBuilder } from './extracted-text';
import type { Picture } from './ocr/protocol';
import type { ScanText } from './ocr/scan-text';

/** Awaited after every page or megabyte: it is where a search pauses, and shows that its reader is alive. */
export type Checkpoint = (fractionDone?: number) => Promise<void> | void;

/** Recognises the page at `index`, from 0, and keeps the progress going meanwhile. */
export type ScanReader = (picture: Picture, index: number, pageCount: number) => Promise<ScanText>;

export interface Reading {
  readonly source: ByteSource;
  readonly output: TextBuilder;
  readonly checkpoint: Checkpoint;
  /** Absent when scans are passed over. */
  readonly readScan?: ScanReader | undefined;
}

/** Each file in formats/ exports one as `read`. It throws an Unreadable for a file that it gives up. */
export type FormatReader = (reading: Reading) => Promise<void>;
