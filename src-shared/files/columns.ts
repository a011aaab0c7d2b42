export const columnIds = [
  'name',
  'extension',
  'path',
  'size',
  'modified',
  'created',
  'permissions',
  'owner',
] as const;

export type ColumnId = (typeof columnIds)[number];

export interface Column {
  readonly id: ColumnId;
  /** The name column takes the room that is left, and ignores this. */
  readonly widthPx: number;
  readonly isShown: boolean;
}

export interface Sort {
  readonly column: ColumnId;
  readonly isDescending: boolean;
}

export const columnWidthPx = { least: 36, most: 800 };

/** A date column starts at `usual`, shows the time too from `withTime`, and needs `dayOnly` without it. */
export const dateWidthPx = { usual: 134, withTime: 128, dayOnly: 94 };

export const defaultColumns: Column[] = [
  { id: 'name', widthPx: 120, isShown: true },
  { id: 'extension', widthPx: 48, isShown: true },
  { id: 'path', widthPx: 150, isShown: true },
  { id: 'size', widthPx: 68, isShown: true },
  { id: 'modified', widthPx: dateWidthPx.usual, isShown: true },
  { id: 'created', widthPx: dateWidthPx.usual, isShown: false },
  { id: 'permissions', widthPx: 96, isShown: false },
  { id: 'owner', widthPx: 72, isShown: false },
];

/** Whether sorting by this column needs more than the entries' names. */
export function needsDetails(column: ColumnId): boolean {
  return column !== 'name' && column !== 'extension' && column !== 'path';
}

const leastNameWidthPx = 120;
const easyNameWidthPx = 220;
const leastPathWidthPx = 64;

export function leastWidthPx(columns: readonly Column[]): number {
  return columns.reduce((sum, { id, widthPx }) => sum + (id === 'name' ? leastNameWidthPx : widthPx), 0);
}

/** A width that the user chose is kept, or the column would not follow a drag of its edge. */
function withoutTime(column: Column): Column {
  const isDate = column.id === 'modified' || column.id === 'created';
  return isDate && column.widthPx === dateWidthPx.usual
    ? { ...column, widthPx: dateWidthPx.dayOnly }
    : column;
}

/**
 * Until names have room to be read, the path gives up its own, then the extension, which the name shows too, and then
 * the time of day. If names do not even get their least, the columns stay as the user set them and the list scrolls.
 */
export function fitColumns(columns: readonly Column[], roomPx: number): readonly Column[] {
  const fewer = columns.filter(({ id }) => id !== 'extension');
  const fewest = fewer.map(withoutTime);
  for (const kept of [columns, fewer, fewest]) {
    const wantedPx = leastWidthPx(kept) + easyNameWidthPx - leastNameWidthPx - roomPx;
    if (wantedPx <= 0) return kept;
    const path = kept.find(({ id }) => id === 'path');
    const givenPx = path ? Math.max(0, Math.min(wantedPx, path.widthPx - leastPathWidthPx)) : 0;
    if (givenPx === wantedPx || (kept === fewest && leastWidthPx(kept) - givenPx <= roomPx))
      return path ? kept.with(kept.indexOf(path), { ...path, widthPx: path.widthPx - givenPx }) : kept;
  }
  return columns;
}
