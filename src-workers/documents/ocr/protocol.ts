// What a reader process and its Tesseract thread tell each other.

/** A language's code, and its file of trained data, which may be gzipped. */
export interface Language {
  readonly code: string;
  readonly path: string;
}

export interface ThreadData {
  readonly languages: readonly Language[];
  readonly signals: Int32Array;
}

/** The places in `signals`. The thread waits while `held` is 1. */
export const signal = { held: 0, percentDone: 1 };

export interface Picture {
  /** A PNG, JPEG, TIFF or PNM file. */
  readonly bytes: Uint8Array;
  /** As Exif counts; 1 is upright. */
  readonly orientation: number;
}

/** The text has a blank line between paragraphs. It is undefined for a picture that cannot be decoded. */
export type Recognition = { readonly text: string | undefined } | { readonly refusedLanguage: string };

/** Names the text that these languages give, in the cache. */
export const readingKey = (languages: readonly Language[]): string =>
  languages.map(({ code }) => code).join('+');
