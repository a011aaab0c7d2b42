// The Find form as the user filled it in, and how that becomes a query.
import { defaultLanguages } from '../documents/ocr-languages';
import type { Paths } from '../files/paths';
import { UserError } from '../failure';
import type { Encoding } from '../text/encodings';
import { maxContextLines } from './limits';
import type { Query } from './query';
import { wordsOf } from './words';

export interface Form extends Pick<
  Query,
  | 'text'
  | 'mode'
  | 'caseSensitive'
  | 'wholeWord'
  | 'regex'
  | 'mask'
  | 'hidden'
  | 'gitignore'
  | 'followLinks'
  | 'documents'
  | 'archives'
  | 'archiveNames'
  | 'ocr'
  | 'ocrLanguages'
> {
  ignoreAccents: boolean;
  spansLines: boolean;
  fetchesCloud: boolean;
  /** Words; quotes keep a phrase whole. */
  and: string;
  not: string;
  context: string;
  /** Separated by semicolons. Empty means the home folder. */
  folders: string;
  depth: string;
  minSize: string;
  maxSize: string;
  /** YYYY-MM-DD; both days are included. */
  fromDate: string;
  toDate: string;
  encoding: Encoding | 'detect';
}

/** The options behind "More". */
export const defaultOptions = {
  mode: 'phrase',
  and: '',
  not: '',
  spansLines: false,
  context: '',
  hidden: true,
  gitignore: false,
  followLinks: false,
  fetchesCloud: false,
  documents: true,
  archives: true,
  archiveNames: false,
  ocr: false,
  ocrLanguages: defaultLanguages,
  depth: '',
  minSize: '',
  maxSize: '',
  fromDate: '',
  toDate: '',
  encoding: 'detect',
} as const satisfies Partial<Form>;

export const emptyForm: Form = {
  text: '',
  caseSensitive: false,
  wholeWord: false,
  regex: false,
  ignoreAccents: true,
  folders: '',
  mask: '',
  ...defaultOptions,
};

export function changedOptionCount(form: Form): number {
  return Object.entries(defaultOptions).filter(([name, value]) => form[name as keyof Form] !== value).length;
}

/** A path is written as a JSON string when a text field could not hold it, or splitting would change it. */
export function joinFolders(folders: readonly string[]): string {
  return folders
    .map((folder) => (/[;"\r\n]|^\s|\s$/.test(folder) ? JSON.stringify(folder) : folder))
    .join('; ');
}

function unquote(quoted: string): string {
  // Windows' "Copy as path" also adds quotes, and its backslashes are not escapes.
  if (/^"([a-z]:\\[^\\]|\\\\[^\\])/i.test(quoted)) return quoted.slice(1, -1);
  try {
    return JSON.parse(quoted) as string;
  } catch {
    return quoted.slice(1, -1);
  }
}

export function splitFolders(text: string): string[] {
  return [...text.matchAll(/\s*(?:("(?:\\.|[^"])*")\s*|([^;]*))(?:;|$)/g)]
    .map(([, quoted, bare = '']) => (quoted ? unquote(quoted) : bare.trim()))
    .filter((folder) => folder !== '');
}

function bytesOf(text: string): number | undefined {
  if (text.trim() === '') return undefined;
  // A comma before exactly three digits could be either a thousands or a decimal mark.
  const [, amount, unit = '', binary] =
    /^(\d+(?:\.\d+|,(?!\d{3}\D*$)\d+)?)\s*(?:([kmgt])(i)?)?b?$/i.exec(text.trim()) ?? [];
  if (amount === undefined)
    throw new UserError('bad-input', `“${text}” is not a size. Write it like 500, 20 KB or 1.5 GB.`);
  return Math.round(
    Number(amount.replace(',', '.')) *
      (binary ? 1024 : 1000) ** (unit ? 'kmgt'.indexOf(unit.toLowerCase()) + 1 : 0),
  );
}

function startOfDay(date: string, daysLater: number): number | undefined {
  if (date.trim() === '') return undefined;
  const [, year = NaN, month = 1, day = 1] =
    /^(\d{4})[-./](\d\d?)[-./](\d\d?)$/.exec(date.trim())?.map(Number) ?? [];
  if (new Date(year, month - 1, day).getMonth() !== month - 1)
    throw new UserError('bad-input', `“${date}” is not a date. Write the year first, like 2026-03-31.`);
  return new Date(year, month - 1, day + daysLater).getTime();
}

/** Throws a UserError for a field that cannot be read. */
export function queryOf(form: Form, paths: Paths, home: string): Query {
  const { folders, depth, minSize, maxSize, fromDate, toDate, encoding, and, not, context, ...same } = form;
  if (!/^\s*\d*\s*$/.test(context) || Number(context) > maxContextLines)
    throw new UserError('bad-input', `“${context}” is not a number of lines from 0 to ${maxContextLines}.`);
  if (!/^\s*\d*\s*$/.test(depth))
    throw new UserError('bad-input', `“${depth}” is not a depth. Write a whole number, such as 0 or 3.`);
  const [minSizeBytes, maxSizeBytes] = [bytesOf(minSize), bytesOf(maxSize)];
  if ((minSizeBytes ?? 0) > (maxSizeBytes ?? Infinity))
    throw new UserError('bad-input', 'The smallest size is above the largest.');
  const [modifiedFromMs, modifiedBeforeMs] = [startOfDay(fromDate, 0), startOfDay(toDate, 1)];
  if ((modifiedFromMs ?? -Infinity) >= (modifiedBeforeMs ?? Infinity))
    throw new UserError('bad-input', 'The first date is after the last.');
  const roots = splitFolders(folders).map((folder) => paths.resolve(home, folder, home));
  return {
    ...same,
    and: wordsOf(and),
    not: wordsOf(not),
    linesBefore: Number(context),
    linesAfter: Number(context),
    roots: roots.length > 0 ? roots : [home],
    maxDepth: depth.trim() === '' ? undefined : Number(depth),
    minSizeBytes,
    maxSizeBytes,
    modifiedFromMs,
    modifiedBeforeMs,
    encoding: encoding === 'detect' ? undefined : encoding,
  };
}
