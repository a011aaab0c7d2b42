// Which of a pane's entries can be read for a thumbnail or for tags.
import type { Entries } from '@shared/files/entries';
import { mayHaveTags } from '@shared/looks/look';
import { can, traitsOf } from '@shared/places/place';
import type { TaggedFile } from '../looks/tags';

let refreshCount = 0;

/** Tag editors often keep a file's size and date, so a refresh reads everything again. */
export function outdateTags(): void {
  refreshCount++;
}

/** Undefined for what is no plain file on a disk, and until its size and date are known. */
export function readableFile(entries: Entries, entry: number): TaggedFile | undefined {
  const { place, sizesBytes, modifiedMs } = entries.listing;
  const kind = place?.kind ?? 'disk';
  if (!can(kind, 'address') && !traitsOf[kind].lendsAddresses) return undefined;
  if (entries.is(entry, 'folder') || entries.is(entry, 'special') || Number.isNaN(sizesBytes[entry]))
    return undefined;
  return { path: entries.path(entry), version: `${sizesBytes[entry]} ${modifiedMs[entry]} ${refreshCount}` };
}

export function taggedFile(entries: Entries, entry: number): TaggedFile | undefined {
  return mayHaveTags(entries.shownName(entry)) ? readableFile(entries, entry) : undefined;
}
