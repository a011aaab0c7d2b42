// A listing from entries that came with all their details, as those of an archive or a server do.
import type { ConflictSide } from '../jobs/questions';
import { foldCase } from '../text/fold';
import { formatCount } from '../text/format';
import { type Listing, flag, maxEntries } from './listing';
import { packFoldedNames, packNames } from './name-list';
import { naturalOrder } from './natural-order';

export interface ListingRow {
  readonly folder: string;
  readonly name: string;
  readonly kind: ConflictSide['kind'];
  readonly sizeBytes?: number;
  readonly modifiedMs?: number;
  readonly mode?: number;
  readonly owner?: string;
  readonly linkTarget?: string;
  /** For a link that was followed: what it leads to. */
  readonly leadsTo?: ConflictSide['kind'] | 'broken';
}

const flagOf = { file: 0, ...flag };

export function listingOfRows(all: readonly ListingRow[], warnings: readonly string[]): Listing {
  const order = naturalOrder(all.slice(0, maxEntries).map(({ name }) => name));
  const rows = order.map((index) => all[index] as ListingRow);
  const indexed = (values: string[]) => new Map([...new Set(values)].map((value, index) => [value, index]));
  const names = rows.map(({ name }) => name);
  const folders = indexed(rows.map(({ folder }) => folder));
  const owners = indexed(['', ...rows.map(({ owner = '' }) => owner)]);
  return {
    names: packNames(names),
    ...packFoldedNames(names.map(foldCase)),
    flags: Uint8Array.from(
      rows,
      ({ name, kind, leadsTo = kind }) =>
        flagOf[kind] | flagOf[leadsTo] | (name.startsWith('.') ? flag.hidden : 0),
    ),
    folders: [...folders.keys()],
    folderIndexes: Uint32Array.from(rows, ({ folder }) => folders.get(folder) ?? 0),
    sizesBytes: Float64Array.from(rows, ({ kind, leadsTo = kind, sizeBytes = NaN }) =>
      leadsTo === 'file' ? sizeBytes : NaN,
    ),
    modifiedMs: Float64Array.from(rows, ({ modifiedMs = NaN }) => modifiedMs),
    createdMs: new Float64Array(rows.length).fill(NaN),
    modes: Uint16Array.from(rows, ({ mode = 0 }) => mode),
    owners: [...owners.keys()],
    ownerIndexes: Uint16Array.from(rows, ({ owner = '' }) => owners.get(owner) ?? 0),
    linkTargets: Object.fromEntries(
      rows.flatMap(({ linkTarget }, index) => (linkTarget ? [[index, linkTarget]] : [])),
    ),
    hasAllDetails: true,
    warnings: [
      ...warnings,
      ...(all.length > maxEntries ? [`Only the first ${formatCount(maxEntries)} items are listed.`] : []),
    ],
  };
}
