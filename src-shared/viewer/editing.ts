import type { Encoding } from '../text/encodings';

export const editLimitBytes = 32_000_000;

/** A byte that is no character in its file's encoding is carried as the lone surrogate U+DC00 + byte. */
export const rawByteBase = 0xdc00;

/** All that it takes to turn a text back into its file's bytes. */
export interface TextFormat {
  readonly encoding: Encoding;
  readonly hasMark: boolean;
  /** False once another encoding is chosen, in which the raw bytes would mean something else. */
  readonly keepsRawBytes: boolean;
  /** Half a character at the end of a UTF-16 file. */
  readonly oddByte?: number;
}

/** What was on disk when the editor last read or wrote the file. */
export interface DiskVersion {
  readonly stamp: string;
  readonly digest: string;
}

export interface EditableFile {
  /** With the file's own line ends. */
  readonly text: string;
  readonly format: TextFormat;
  readonly version: DiskVersion;
  readonly rawByteCount: number;
  readonly isBinary: boolean;
  readonly isReadOnly: boolean;
  readonly hasOtherNames: boolean;
}

export interface SaveRequest {
  readonly path: string;
  readonly text: string;
  readonly format: TextFormat;
  /** Left out to overwrite whatever is there. */
  readonly expected?: DiskVersion;
}

export type OutsideChange = 'changed' | 'deleted';

export type SaveOutcome =
  | { readonly kind: 'saved'; readonly version: DiskVersion }
  | { readonly kind: 'conflict'; readonly change: OutsideChange }
  | { readonly kind: 'unencodable'; readonly character: string };
