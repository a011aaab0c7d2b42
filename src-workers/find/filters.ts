import type { Stats } from 'node:fs';
import type { Query } from '@shared/find/query';

export function filtersBySize({ minSizeBytes, maxSizeBytes }: Query): boolean {
  return minSizeBytes !== undefined || maxSizeBytes !== undefined;
}

export function needsStats(query: Query): boolean {
  return filtersBySize(query) || query.modifiedFromMs !== undefined || query.modifiedBeforeMs !== undefined;
}

export function passesFilters(query: Query, { size, mtimeMs }: Pick<Stats, 'size' | 'mtimeMs'>): boolean {
  const {
    minSizeBytes = 0,
    maxSizeBytes = Infinity,
    modifiedFromMs = -Infinity,
    modifiedBeforeMs = Infinity,
  } = query;
  return (
    size >= minSizeBytes && size <= maxSizeBytes && mtimeMs >= modifiedFromMs && mtimeMs < modifiedBeforeMs
  );
}

/** Why something that is neither a file nor a folder is not searched. */
export function specialFileReason(entry: Pick<Stats, 'isFIFO' | 'isSocket'>): string {
  return `it is ${entry.isFIFO() ? 'a named pipe' : entry.isSocket() ? 'a socket' : 'a device'}, not a file`;
}
