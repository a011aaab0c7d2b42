// A search's results as the window sees them: a summary, and any page of rows.
import type { Glance } from '../files/glance';
import { type JobSnapshot, pathInside } from '../jobs/job';
import type { Address } from '../places/place';
import { isServerPath } from '../servers/address';
import type { Encoding } from '../text/encodings';
import { formatCount } from '../text/format';
import type { Ranges } from './matcher';
import type { Query } from './query';

export const orders = ['found', 'path', 'hits', 'newest', 'oldest', 'largest', 'smallest'] as const;
export type Order = (typeof orders)[number];

/** Stands for a binary file's text in printed and exported results. */
export const binaryNote = '[binary file matches]';

/** 'binary' has one hit without text. 'file' and 'folder' were found by name, or by lacking the text, and have none. */
export type HitKind = 'text' | 'binary' | 'file' | 'folder';

/** Where a file is inside an archive, or inside archives within that. */
export interface EntryAddress {
  /** Its path in each, outermost first. */
  readonly inside: readonly string[];
  /** Its index in each, since an archive can hold one name twice. */
  readonly position: readonly number[];
  /** Its path below the outermost as a pane shows it, where that is not just `inside` joined: a second "a" is "a (2)". */
  readonly inner?: string;
  /** Its size and date, as far as the archive tells them. */
  readonly glance?: Glance;
}

export function addressOf({ path, entry }: { path: string; entry?: EntryAddress }): Address {
  if (!entry) return isServerPath(path) ? { path, place: 'server' } : { path };
  return {
    path: pathInside(path, entry.inner === undefined ? entry.inside : [entry.inner]),
    place: 'archive',
  };
}

export const unreadScans = (count: number): string =>
  count === 1 ? '1 scan or picture was not read.' : `${formatCount(count)} scans and pictures were not read.`;

/** A line as it is printed or exported. */
export function withPlace(text: string, place: string | undefined): string {
  return place ? `[${place}] ${text}` : text;
}

export interface ResultsSummary {
  readonly jobId: number;
  readonly query: Query;
  /** Grows whenever rows may have changed. */
  readonly revision: number;
  readonly rowCount: number;
  /** Everything found, kept or not. */
  readonly matchedFiles: number;
  readonly matchedLines: number;
  readonly keptFiles: number;
  readonly keptLines: number;
  readonly filter: string;
  /** What passes the filter. */
  readonly shownFiles: number;
  readonly shownLines: number;
  /** Files that are not yet in their place, because their size and date are still being read. */
  readonly unsortedFiles: number;
  /** Pictures, and documents with scanned pages, whose text was not read. */
  readonly scans: number;
  /** All its folders lie in indexed ones. */
  readonly isIndexed: boolean;
  /** The job's last state, once it has ended. */
  readonly ending?: JobSnapshot;
}

interface RowPlace {
  readonly path: string;
  readonly entry?: EntryAddress;
  /** The row of the file's heading. */
  readonly fileRow: number;
  readonly encoding?: Encoding;
  /** For a file's row, the place of its first hit. */
  readonly line?: number;
  readonly offset?: number;
  /** In a document, such as "page 3". `line` then counts the lines of its extracted text. */
  readonly place?: string;
  /** Set where a replace can change it. */
  readonly tick?: boolean | 'mixed';
}

export interface FileRow extends RowPlace {
  readonly kind: HitKind;
  readonly hitCount: number;
  readonly isCollapsed: boolean;
  /** Absent until the disk has been asked. */
  readonly glance?: Glance;
}

export interface LineRow extends RowPlace {
  readonly kind: 'line';
  readonly line: number;
  readonly text: string;
  readonly ranges: Ranges;
  readonly isContext?: boolean;
}

export type Row = FileRow | LineRow;

export interface PreviewLine {
  /** In a document, on the first line of each place. */
  readonly place?: string;
  readonly line: number;
  readonly text: string;
  readonly ranges: Ranges;
}

export type Preview = { readonly path: string } & (
  | {
      readonly kind: 'text';
      /** Absent for a document's extracted text. */
      readonly encoding?: Encoding;
      readonly lines: readonly PreviewLine[];
      readonly hitLine?: number;
      /** Where that line starts in a text file. Both follow an edit of the file. */
      readonly hitOffset?: number;
      /** The hit is no longer where it was found. */
      readonly isStale: boolean;
    }
  /** While it is 'loading', ask again. */
  | { readonly kind: 'binary' | 'folder' | 'loading' }
);

/** A hit's path as it is shown and filtered: without the searched folder, when there is just one. */
export function shortPath(path: string, roots: readonly string[]): string {
  const [root = ''] = roots;
  return roots.length === 1 && path.length > root.length && path.startsWith(root)
    ? path.slice(root.length).replace(/^[\\/]/, '')
    : path;
}
