// Which entries a pane shows, and in what order. This runs in the window, on up to half a million entries.
import { assertNever } from '../assert-never';
import { foldCase } from '../text/fold';
import type { ColumnId, Sort } from './columns';
import type { Entries } from './entries';
import { type FolderSize, flag } from './listing';
import { naturalOrder } from './natural-order';

/** The row that leads to the parent folder. */
export const parentRow = -1;

export type FolderSizes = ReadonlyMap<string, FolderSize | 'measuring'>;

/** NaN for a folder that has not been measured. */
export function sizeOf(entries: Entries, entry: number, folderSizes: FolderSizes): number {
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
      const indexes = entries.names.map((_, entry) => {
        const extension = entries.extension(entry).toLowerCase();
        if (!seen.has(extension)) seen.set(extension, seen.size);
        return seen.get(extension) ?? 0;
      });
      return ranked([...seen.keys()], indexes);
    }
    case 'path':
      return ranked(listing.folders, listing.folderIndexes);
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
  keys.forEach((key, index) => {
    let first = 0;
    for (let end = keys.length; first < end;) {
      const middle = (first + end) >>> 1;
      if ((sorted[middle] as number) < key) first = middle + 1;
      else end = middle;
    }
    order[first + (placed[first] as number)++] = index;
  });
  return order;
}

/** All entries in the order of `sort`, folders first. Ties stay in name order; unknown values count as least. */
export function sortEntries(entries: Entries, sort: Sort, folderSizes: FolderSizes): Int32Array {
  const { count, listing } = entries;
  let order: Int32Array;
  if (sort.column === 'name') {
    order = new Int32Array(count).map((_, index) => (sort.isDescending ? count - 1 - index : index));
  } else {
    const keyOf = sortKey(entries, sort.column, folderSizes);
    const keys = new Float64Array(count).map((_, entry) => {
      const key = keyOf(entry) ?? NaN;
      return (Number.isNaN(key) ? -Infinity : key) * (sort.isDescending ? -1 : 1);
    });
    order = orderByKeys(keys);
  }
  const grouped = new Int32Array(count);
  let at = 0;
  for (const wanted of [flag.folder, 0])
    for (const entry of order) if (((listing.flags[entry] ?? 0) & flag.folder) === wanted) grouped[at++] = entry;
  return grouped;
}

/** Plain text matches any part of a name. With * or ? it is a mask for the whole name. */
function filterTest(filter: string): (foldedName: string) => boolean {
  const text = foldCase(filter);
  if (!/[*?]/.test(text)) return (name) => name.includes(text);
  // Each piece between stars is found once, from left to right, so no filter can backtrack.
  const pieces = text.split('*').map((piece, index, all) => {
    const source = piece.replace(/[$()+.[\\\]^{|}]/g, '\\$&').replaceAll('?', '.');
    return new RegExp(`${index === 0 ? '^' : ''}${source}${index === all.length - 1 ? '$' : ''}`, 'gsu');
  });
  const needed = pieces.filter(({ source }) => source !== '^' && source !== '$');
  return (name) => {
    let at = 0;
    for (const piece of needed) {
      piece.lastIndex = at;
      if (!piece.test(name)) return false;
      at = piece.lastIndex;
    }
    return true;
  };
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
  const matches = options.filter === '' ? undefined : filterTest(options.filter);
  const names = matches ? entries.foldedNames : [];
  const rows = new Int32Array(order.length + 1);
  let count = 0;
  if (options.hasParentRow) rows[count++] = parentRow;
  for (const entry of order) {
    if (((flags[entry] ?? 0) & hiddenFlag) === 0 && (!matches || matches(names[entry] ?? '')))
      rows[count++] = entry;
  }
  return rows.subarray(0, count);
}

/** The first row from `start` on, wrapping round, whose name begins with `text`; -1 if there is none. */
export function rowStartingWith(entries: Entries, rows: Int32Array, text: string, start: number): number {
  const prefix = foldCase(text);
  const names = entries.foldedNames;
  for (let step = 0; step < rows.length; step++) {
    const row = (start + step) % rows.length;
    if (names[rows[row] ?? parentRow]?.startsWith(prefix)) return row;
  }
  return -1;
}
