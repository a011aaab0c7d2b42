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

export const defaultColumns: Column[] = [
  { id: 'name', widthPx: 120, isShown: true },
  { id: 'extension', widthPx: 48, isShown: true },
  { id: 'path', widthPx: 150, isShown: true },
  { id: 'size', widthPx: 68, isShown: true },
  { id: 'modified', widthPx: 134, isShown: true },
  { id: 'created', widthPx: 134, isShown: false },
  { id: 'permissions', widthPx: 96, isShown: false },
  { id: 'owner', widthPx: 72, isShown: false },
];

/** Whether sorting by this column needs more than the entries' names. */
export function needsDetails(column: ColumnId): boolean {
  return column !== 'name' && column !== 'extension' && column !== 'path';
}
