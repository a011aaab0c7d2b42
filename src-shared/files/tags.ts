// What photos and music say about themselves, for the panes' columns and for multi-rename.
import { twoDigits } from '../text/format';

export interface Tags {
  /** As the camera's clock read, in no time zone: "2024-06-01 14:30:05". */
  readonly taken?: string;
  /** The right way up. */
  readonly width?: number;
  readonly height?: number;
  readonly artist?: string;
  readonly album?: string;
  readonly title?: string;
  readonly track?: number;
  readonly year?: number;
  readonly genre?: string;
  readonly seconds?: number;
  /** Why they could not be read. */
  readonly problem?: string;
}

export const tagColumnIds = [
  'taken',
  'dimensions',
  'artist',
  'album',
  'title',
  'track',
  'year',
  'genre',
  'length',
] as const;

export type TagColumnId = (typeof tagColumnIds)[number];

export const isTagColumn = (id: string): id is TagColumnId => tagColumnIds.some((each) => each === id);

export const tagsPerRequest = 64;

function clockText(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

export function tagText(tags: Tags, column: TagColumnId): string {
  if (column === 'dimensions') return tags.width ? `${tags.width} × ${tags.height}` : '';
  if (column === 'length') return tags.seconds === undefined ? '' : clockText(Math.round(tags.seconds));
  return column === 'taken' ? (tags.taken?.slice(0, 16) ?? '') : String(tags[column] ?? '');
}

/** Text that sorts in natural order as the column should. */
export function tagSortText(tags: Tags, column: TagColumnId): string {
  if (column === 'dimensions') return String((tags.width ?? 0) * (tags.height ?? 0) || '');
  if (column === 'length') return tags.seconds === undefined ? '' : String(Math.round(tags.seconds));
  return String(tags[column] ?? '');
}
