// What a pane shows, stored by column: a few long arrays cross between processes far faster than an object a file.
import type { NameEncoding } from '../archives/name-encodings';
import type { ListedPlace } from '../places/place';
import type { NameList } from './name-list';

/** Beyond this a list would be taller than the browser can scroll. */
export const maxEntries = 500_000;

export const flag = { folder: 1, link: 2, broken: 4, special: 8, hidden: 16 } as const;

export type ListingSource =
  /** With `isForced`, a file that holds others is opened even if it is named like a document. */
  | { readonly kind: 'folder'; readonly path: string; readonly isForced?: boolean }
  /** Every file below `path`. */
  | { readonly kind: 'flat'; readonly path: string; readonly withHidden: boolean }
  /** Those of `paths` that still exist. */
  | { readonly kind: 'paths'; readonly paths: readonly string[] };

/** Which entries get their size, dates, mode and owner: asking for them is most of a listing's time. */
export type ListingDetail = 'none' | 'first-screen' | 'all';

export interface DiskSpace {
  readonly freeBytes: number;
  readonly totalBytes: number;
}

/** Entries are in natural order of their names. An unknown size or date is NaN. */
export interface Listing {
  readonly names: NameList;
  /** The names as `foldCase` gives them. */
  readonly foldedNames: NameList;
  /** The folded names without their accents, if any has one. */
  readonly unaccentedNames?: NameList;
  readonly flags: Uint8Array;
  readonly folders: readonly string[];
  readonly folderIndexes: Uint32Array;
  readonly sizesBytes: Float64Array;
  readonly modifiedMs: Float64Array;
  readonly createdMs: Float64Array;
  readonly modes: Uint16Array;
  readonly owners: readonly string[];
  readonly ownerIndexes: Uint16Array;
  readonly linkTargets: Readonly<Record<number, string>>;
  /** False when details were left out to be quick. */
  readonly hasAllDetails: boolean;
  /** What the user must know is missing, such as folders that could not be read. */
  readonly warnings: readonly string[];
  readonly space?: DiskSpace;
  /** Changes whenever a name in the listed folder does. */
  readonly stamp?: string;
  /** What the folder is really called, where that may not be what was asked for. */
  readonly path?: string;
  /** Unset on a disk. */
  readonly place?: ListedPlace;
  /** In the trash: where each item was, or nothing if that is not known. `modifiedMs` then says when it left. */
  readonly origins?: readonly string[];
  /** For the commands that belong to archives. */
  readonly archive?: ListedArchive;
}

export interface ListedArchive {
  /** The innermost, which holds the listed names. */
  readonly root: string;
  /** As the user chose it. */
  readonly nameEncoding?: NameEncoding;
}

export interface WatchedFolder {
  readonly path: string;
  /** From the listing on show, so that a change made before the watch began is not missed. */
  readonly stamp: string;
}

export interface FolderSize {
  readonly bytes: number;
  readonly files: number;
  readonly folders: number;
  /** Items that could not be read, and so are not in the total. */
  readonly unreadable: number;
}

export interface Subfolder {
  readonly name: string;
  readonly isHidden: boolean;
}
