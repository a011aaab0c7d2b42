// The viewer never holds more than a few pages of a large file. Page N begins at the first line start after
// byte N × pageBytes, so any page can be read without reading those before it.
import type { Encoding } from '../text/encodings';

/** How a file can be shown as it looks, beside its text. */
export type LookKind = 'pages' | 'table' | 'markdown' | 'mail' | 'audio' | 'video';

export const pageBytes = 131_072;

export const imageLimitBytes = 100_000_000;
export const imagePixelLimit = 250_000_000;

export function pageCountOf(sizeBytes: number): number {
  return Math.max(1, Math.ceil(sizeBytes / pageBytes));
}

export interface ViewedFile {
  readonly kind: 'file';
  readonly path: string;
  /** Differs whenever the file may have changed. */
  readonly stamp: string;
  readonly sizeBytes: number;
  readonly encoding: Encoding;
  readonly isBinary: boolean;
  /** Its text can be extracted. */
  readonly isDocument: boolean;
  /** A media type, if it is a picture. */
  readonly imageType?: string;
  /** How else it can be shown than as text, bytes or a picture. */
  readonly look?: LookKind;
}

export interface ViewedFolder {
  readonly kind: 'folder';
  readonly path: string;
  readonly stamp: string;
  readonly folderCount: number;
  readonly fileCount: number;
  /** Counting stopped early. */
  readonly hasMore: boolean;
}

export interface TextSource {
  readonly path: string;
  readonly encoding: Encoding;
}

export interface TextPage {
  readonly page: number;
  readonly startOffset: number;
  readonly endOffset: number;
  /** Every line end is "\n". */
  readonly text: string;
  /** Its last line is too long for one page, and goes on in the next. */
  readonly endsInsideLine: boolean;
}

/** A place in a page's text or, in a search for bytes, `index` bytes after `page` × pageBytes. */
export interface Place {
  readonly page: number;
  readonly index: number;
}

export const endOfPage = Number.MAX_SAFE_INTEGER;

export const startOfFile: Place = { page: 0, index: 0 };

export function endOfFile(sizeBytes: number): Place {
  return { page: pageCountOf(sizeBytes) - 1, index: endOfPage };
}

export interface Hit extends Place {
  readonly length: number;
}

/** The byte at `offset` is on line `line`, counted from 1. */
export interface LineMark {
  readonly offset: number;
  readonly line: number;
}

export interface Query {
  readonly text: string;
  readonly matchesCase: boolean;
  readonly isWholeWord: boolean;
  readonly isRegex: boolean;
  /** In a search for bytes: `text` is pairs of hex digits. */
  readonly isHex: boolean;
}

/** One step of a search, short enough that the window can show progress and give up between steps. */
export interface SearchStep extends TextSource {
  readonly query: Query;
  readonly target: 'text' | 'bytes';
  /** Forwards a hit starts at or after this place; backwards, before it. */
  readonly from: Place;
  readonly lastPage: number;
  readonly isBackward: boolean;
}
