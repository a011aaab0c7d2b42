// Which entries a pane shows, and in what order. This runs in the window, on up to half a million entries,
// and mostly before the compiler has warmed up: hence plain loops over typed arrays.
import { assertNever } from '../assert-never';
import { withoutAccents } from '../text/accents';
import { foldCase } from '../text/fold';
import type { ColumnId, Sort } from './columns';
import type { Entries } from './entries';
import { type FolderSize, flag } from './listing';
import { type NameList, matchNames } from './name-list';
import { naturalOrder } from './natural-order';

/** The row that leads to the parent folder. */
export const parentRow = -1;

export type FolderSizes = ReadonlyMap<string, FolderSize | 'measuring'>;

/** NaN for a folder that has not been measured. */
function sizeOf(entries: Entries, entry: number, folderSizes: FolderSizes): number {
  if (!entries.is(entry, 'folder')) return entries.listing.sizesBytes[entry] ?? NaN;
  const size = folderSizes.size > 0 ? folderSizes.get(entries.path(entry)) : undefined;
  return typeof size === 'object' ? size.bytes : NaN;
}

function ranksOf(texts: readonly string[]): Uint32Array {
  const ranks = new Uint32Array(texts.length);
  naturalOrder(texts).forEach((index, rank) => (ranks[index] = rank));
  return ranks;
}

function sortKey(entries: Entries, column: Exclude<ColumnId, 'name'>, folderSizes: FolderSizes) {
  const { listing } = entries;
  const ranked = (texts: readonly string[], indexes: ArrayLike<number>) => {
    const ranks = ranksOf(texts);
    return (entry: number) => ranks[indexes[entry] ?? 0];
  };
  switch (column) {
    case 'extension': {
      const seen = new Map<string, number>();
      const indexes = new Uint32Array(entries.count).map((_, entry) => {
        const extension = entries.extension(entry).toLowerCase();
        if (!seen.has(extension)) seen.set(extension, seen.size);
        return seen.get(extension) ?? 0;
      });
      return ranked([...seen.keys()], indexes);
    }
    case 'path':
      return listing.origins
        ? ranked(listing.origins, Array.from(listing.origins.keys()))
        : ranked(listing.folders, listing.folderIndexes);
    case 'owner':
      return ranked(listing.owners, listing.ownerIndexes);
    case 'size':
      return (entry: number) => sizeOf(entries, entry, folderSizes);
    case 'modified':
      return (entry: number) => listing.modifiedMs[entry];
    case 'created':
      return (entry: number) => listing.createdMs[entry];
    case 'permissions':
      return (entry: number) => (listing.modes[entry] ?? 0) & 0o7777;
    default:
      return assertNever(column);
  }
}

/** A stable sort of indexes by key. A typed array sorts natively, which no comparison function comes near. */
function orderByKeys(keys: Float64Array): Int32Array {
  const sorted = keys.toSorted();
  const placed = new Int32Array(keys.length);
  const order = new Int32Array(keys.length);
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index] as number;
    let first = 0;
    for (let end = keys.length; first < end;) {
      const middle = (first + end) >>> 1;
      if ((sorted[middle] as number) < key) first = middle + 1;
      else end = middle;
    }
    order[first + (placed[first] as number)++] = index;
  }
  return order;
}

/** All entries in the order of `sort`, folders first. Ties stay in name order; unknown values count as least. */
export function sortEntries(entries: Entries, sort: Sort, folderSizes: FolderSizes): Int32Array {
  const { count, listing } = entries;
  const order = new Int32Array(count);
  let byKey: Int32Array | undefined;
  if (sort.column !== 'name') {
    const keyOf = sortKey(entries, sort.column, folderSizes);
    const keys = new Float64Array(count);
    for (let entry = 0; entry < count; entry++) {
      const key = keyOf(entry) ?? NaN;
      keys[entry] = (Number.isNaN(key) ? -Infinity : key) * (sort.isDescending ? -1 : 1);
    }
    byKey = orderByKeys(keys);
  }
  const { flags } = listing;
  let [folderCount, filesStart] = [0, count];
  for (let index = 0; index < count; index++) {
    const entry = byKey ? (byKey[index] as number) : sort.isDescending ? count - 1 - index : index;
    order[(flags[entry] as number) & flag.folder ? folderCount++ : --filesStart] = entry;
  }
  order.subarray(filesStart).reverse();
  return order;
}

/** "e" also finds "é", but someone who types "é" means it. */
function namesFor({ listing }: Entries, folded: string): NameList {
  return (withoutAccents(folded) === folded && listing.unaccentedNames) || listing.foldedNames;
}

export interface RowOptions {
  readonly filter: string;
  readonly showsHidden: boolean;
  readonly hasParentRow: boolean;
}

/** The entry index of each row. */
export function visibleRows(entries: Entries, order: Int32Array, options: RowOptions): Int32Array {
  const { flags } = entries.listing;
  const hiddenFlag = options.showsHidden ? 0 : flag.hidden;
  // Plain text matches any part of a name. With * or ? it is a mask for the whole name.
  const filter = foldCase(options.filter);
  const matches =
    filter && matchNames(namesFor(entries, filter), /[*?]/.test(filter) ? filter : `*${filter}*`);
  const rows = new Int32Array(order.length + 1);
  let count = 0;
  if (options.hasParentRow) rows[count++] = parentRow;
  for (let index = 0; index < order.length; index++) {
    const entry = order[index] as number;
    if (((flags[entry] as number) & hiddenFlag) === 0 && (!matches || matches[entry])) rows[count++] = entry;
  }
  return rows.subarray(0, count);
}

/** The first row from `start` on, wrapping round, whose name begins with `text`; -1 if there is none. */
export function rowStartingWith(entries: Entries, rows: Int32Array, text: string, start: number): number {
  const prefix = foldCase(text);
  const names = namesFor(entries, prefix);
  for (let step = 0; step < rows.length; step++) {
    const row = (start + step) % rows.length;
    const entry = rows[row] as number;
    if (entry !== parentRow && names.text.startsWith(prefix, names.starts[entry])) return row;
  }
  return -1;
}

/** How many entries the rows hold, and their known bytes; with `marks`, of the marked ones only. */
export function tally(entries: Entries, rows: Int32Array, folderSizes: FolderSizes, marks?: Uint8Array) {
  const { sizesBytes } = entries.listing;
  let count = 0;
  let bytes = 0;
  const hasFolderSizes = folderSizes.size > 0;
  for (let row = rows[0] === parentRow ? 1 : 0; row < rows.length; row++) {
    const entry = rows[row] as number;
    if (marks && !marks[entry]) continue;
    count++;
    bytes += (hasFolderSizes ? sizeOf(entries, entry, folderSizes) : sizesBytes[entry]) || 0;
  }
  return { count, bytes };
}
