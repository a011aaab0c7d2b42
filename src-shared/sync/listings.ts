import type { Entries } from '../files/entries';
import { type DateRule, newerOf } from './dates';

export interface ShownEntries {
  readonly entries: Entries;
  /** What an entry is called when its match is looked for on the other side. */
  readonly keyOf: (entry: number) => string;
}

/**
 * For each entry of `mine`, 1 if the other side lacks it or has an older one. Where the two differ and neither is
 * newer, both get a 1. Folders go by name alone.
 */
export function standsOut(mine: ShownEntries, theirs: ShownEntries, rule: DateRule): Uint8Array {
  const matches = new Map(
    Array.from({ length: theirs.entries.count }, (_, entry) => [theirs.keyOf(entry), entry]),
  );
  const [own, other] = [mine.entries.listing, theirs.entries.listing];
  return new Uint8Array(mine.entries.count).map((_, entry) => {
    const match = matches.get(mine.keyOf(entry));
    if (match === undefined) return 1;
    const isFolder = mine.entries.is(entry, 'folder');
    if (isFolder !== theirs.entries.is(match, 'folder')) return 1;
    if (isFolder) return 0;
    const [ownMs = NaN, otherMs = NaN] = [own.modifiedMs[entry], other.modifiedMs[match]];
    // What could not be looked at is not known to be equal.
    if (Number.isNaN(ownMs + otherMs)) return 1;
    const newer = newerOf(ownMs, otherMs, rule);
    return Number(newer ? newer === 'left' : own.sizesBytes[entry] !== other.sizesBytes[match]);
  });
}
