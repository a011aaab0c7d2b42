// A file as it looks. Readers hand the window only pixels and plain data, so nothing in a file can run or fetch.
import type { LookKind, Query } from '../viewer/viewing';

/** Each has a reader of its own, so that a slow file in one place holds up no other. */
export const lookUsers = ['viewer', 'quick-view', 'preview'] as const;
export type LookUser = (typeof lookUsers)[number];

export const lookLimits = {
  timeMs: 30_000,
  memoryMb: 2048,
  /** Of a TIFF or HEIC picture, which is decoded whole. */
  decodedPixels: 120_000_000,
  /** A larger picture or page is handed to the window reduced. */
  drawnPixels: 26_000_000,
  tableCells: 1_000_000,
  tableRows: 200_000,
  tableColumns: 256,
  delimitedBytes: 16_000_000,
  markupBytes: 4_000_000,
  markupElements: 50_000,
  mailBytes: 100_000_000,
} as const;

const byName: readonly (readonly [RegExp, LookKind])[] = [
  [/\.(csv|tsv|xl[st][xm]|xlsb?|o[dt]s)$/i, 'table'],
  [/\.(md|markdown|mdown|mkd)$/i, 'markdown'],
  [/\.(mp3|flac|wav|ogg|oga|opus|m4a|m4b|aac|weba|wma|aiff?|ape)$/i, 'audio'],
  [/\.(mp4|m4v|mov|webm|mkv|ogv|3gp|avi|wmv|mpe?g|flv)$/i, 'video'],
  [/\.pdf$/i, 'pages'],
  [/\.(eml|emlx|msg|oft|mht|mhtml)$/i, 'mail'],
];

export const lookByName = (name: string): LookKind | undefined =>
  byName.find(([ending]) => ending.test(name))?.[1];

export const isPictureName = (name: string): boolean =>
  /\.(jpe?g|jfif|png|gif|webp|avif|bmp|ico|svg|tiff?|hei[cf]|hif)$/i.test(name);

/** The window cannot decode these itself. */
export const needsDecoding = (imageType: string | undefined): boolean =>
  imageType === 'image/tiff' || imageType === 'image/heic';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `width` and `height` are the picture's own, also where `bitmap`, a BMP file, is reduced. */
export interface DecodedPicture extends Size {
  readonly bitmap: Uint8Array<ArrayBuffer>;
  readonly pageCount: number;
}

/** In shares of the page's width and height, from its top left corner. */
export type Box = readonly [left: number, top: number, width: number, height: number];

export interface PageLine {
  readonly text: string;
  readonly box: Box;
}

export interface DrawnPage {
  /** A BMP file. */
  readonly bitmap: Uint8Array<ArrayBuffer>;
  readonly lines: readonly PageLine[];
}

/** What stands around a hit, which tells it from other matches of the same words. */
export interface Surroundings {
  readonly before: string;
  readonly after: string;
}

export interface PageSearch {
  readonly query: Query;
  /** From 0. */
  readonly page: number;
  readonly around?: Surroundings;
}

export interface PageMatches {
  /** A match has a box for each line that it touches. */
  readonly matches: readonly (readonly Box[])[];
  /** The one that fits the surroundings best. */
  readonly likeliest: number;
}

export interface Sheet {
  readonly name: string;
  readonly rows: readonly (readonly string[])[];
  readonly columnCount: number;
  /** In delimited text, the line on which each row begins. */
  readonly lines?: readonly number[];
}

export interface Tables {
  readonly sheets: readonly Sheet[];
  /** What is left out or doubtful, as a sentence. */
  readonly notice?: string;
}

export const markupTags = [
  ...['p', 'div', 'span', 'br', 'hr', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'blockquote', 'pre', 'code', 'kbd'],
  ...['ul', 'ol', 'li', 'dl', 'dt', 'dd', 'table', 'caption', 'thead', 'tbody', 'tfoot', 'tr', 'th', 'td'],
  ...['a', 'img', 'b', 'strong', 'i', 'em', 'u', 's', 'del', 'ins', 'sub', 'sup', 'small'],
] as const;

export interface MarkupElement {
  readonly tag: (typeof markupTags)[number];
  readonly children: Markup[];
  /** Of a link or a picture. It is shown, and never fetched. */
  readonly address?: string;
  /** A picture's description, or the language of a block of code. */
  readonly label?: string;
  readonly align?: 'left' | 'center' | 'right';
  readonly start?: number;
  readonly colSpan?: number;
  readonly rowSpan?: number;
}

export type Markup = string | MarkupElement;

export interface Article {
  readonly body: readonly Markup[];
  /** A message's subject, senders and receivers, as a table. */
  readonly head?: readonly Markup[];
  readonly notice?: string;
}
