// The bins of the trash as one listing. Its entries have their real paths, and their notes say the rest.
import { join } from 'node:path';
import { Entries } from '@shared/files/entries';
import { type Listing, flag } from '@shared/files/listing';
import { diskError, tolerating } from '../disk/errors';
import { follow } from '../disk/inspect';
import { fs } from '../disk/fs';
import { listingStampOf } from '../disk/listing-stamp';
import { native, readFolder } from '../disk/lossless';
import { type Bin, binsOn } from '../trash/bins';
import { provenanceOf } from '../trash/notes';
import { list } from './list';
import { paths } from './walk';

/** Each with its identity, since one disk may be mounted twice. */
export function binsAt({
  top,
  homeTrash,
}: {
  top?: string;
  homeTrash: string;
}): (Bin & { identity: string })[] {
  const bins =
    top === undefined
      ? [{ folder: homeTrash }]
      : (tolerating(['EACCES', 'ENOTDIR'], () => binsOn(top)) ?? []);
  return bins.flatMap((bin) => {
    const stats = follow(join(bin.folder, 'files'));
    return stats ? [{ ...bin, identity: `${stats.dev}:${stats.ino}` }] : [];
  });
}

function itemsIn({ folder: bin }: Bin): string[] {
  const folder = join(bin, 'files');
  try {
    return readFolder(folder).map(({ name }) => join(folder, name));
  } catch (error) {
    throw diskError(error, 'open', folder);
  }
}

export function listTrash({ bins, carrier }: { bins: readonly Bin[]; carrier: string }): Listing {
  const stats = fs.statSync(native(carrier), { throwIfNoEntry: false });
  const listing = list({ source: { kind: 'paths', paths: bins.flatMap(itemsIn) }, detail: 'all' });
  const entries = new Entries(listing, paths);
  const notes = Array.from(listing.flags, (_, entry) => provenanceOf(entries.path(entry)));
  return {
    ...listing,
    // Emptying the trash takes all that is in it, so nothing in it is hidden.
    flags: listing.flags.map((flags) => flags & ~flag.hidden),
    modifiedMs: Float64Array.from(notes, ({ deletedMs }) => deletedMs),
    origins: notes.map(({ origin }) => origin ?? ''),
    stamp: stats && listingStampOf(stats),
    place: { kind: 'trash', carrier },
  };
}

export const originsOf = (items: readonly string[]) => items.map((item) => provenanceOf(item).origin);
