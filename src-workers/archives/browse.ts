// The child's side of a pane that shows an archive.
import { mayOpenAsFolder } from '@shared/archives/file-names';
import { UserError } from '@shared/failure';
import type { FolderSize, Listing } from '@shared/files/listing';
import { listingOfRows } from '@shared/files/rows-listing';
import { type Catalogue, type Item, readCatalogue } from './catalogue';
import { innerJoin, innerName, innerParent } from './entry-names';
import { type Location, locate } from './locate';
import { stampOfEntry } from './outline';
import type { Opening } from './placed';
import { wholePath } from './whole-path';

export interface Browsing extends Opening, Location {
  /** Open the end of the path even if it is named like a document. */
  readonly insists?: boolean;
}

type OnRead = (bytes: number) => void;
type Row = readonly [folder: string, name: string, item: Item];

const maxCataloguesKept = 8;
const shownKind = (kind: Item['kind']) => (kind === 'hard-link' ? 'file' : kind);

const kept = new Map<string, Catalogue>();

async function catalogueOf(browsing: Browsing, root: string, onRead: OnRead): Promise<Catalogue> {
  const { file, stamp, settings } = browsing;
  const key = JSON.stringify([file, stamp, root, settings[wholePath(file, root)]?.nameEncoding]);
  const catalogue = kept.get(key) ?? (await readCatalogue(browsing, root, onRead));
  kept.delete(key);
  kept.set(key, catalogue);
  for (const oldest of [...kept.keys()].slice(0, -maxCataloguesKept)) kept.delete(oldest);
  return catalogue;
}

/** The catalogue of the innermost archive on the way to a folder. */
async function descend(browsing: Browsing, onRead: OnRead): Promise<Catalogue> {
  const { file, inner, insists } = browsing;
  let catalogue = await catalogueOf(browsing, '', onRead);
  let folder = '';
  for (const name of inner === '' ? [] : inner.split('/')) {
    const item = catalogue.folders.get(folder)?.get(name);
    folder = innerJoin(folder, name);
    const path = wholePath(file, folder);
    if (!item) throw new UserError('not-found', 'It is not in the archive.', path);
    if (item.kind === 'folder') continue;
    if (item.kind !== 'file' || (folder === inner && !insists && !mayOpenAsFolder(name)))
      throw new UserError('not-a-folder', 'It is not a folder.', path);
    catalogue = await catalogueOf(browsing, folder, onRead);
  }
  return catalogue;
}

function* rowsBelow({ folders }: Catalogue, top: string, enters: (name: string) => boolean): Generator<Row> {
  const waiting = [top];
  for (let folder = waiting.pop(); folder !== undefined; folder = waiting.pop()) {
    for (const [name, item] of folders.get(folder) ?? []) {
      if (item.kind === 'folder' && enters(name)) waiting.push(innerJoin(folder, name));
      yield [folder, name, item];
    }
  }
}

export async function list(
  browsing: Browsing & { flat?: { withHidden: boolean } },
  onRead: OnRead,
): Promise<Listing> {
  const { file, inner, stamp, flat, settings } = browsing;
  const catalogue = await descend(browsing, onRead);
  const enters = (name: string) => flat !== undefined && (flat.withHidden || !name.startsWith('.'));
  const rows = [...rowsBelow(catalogue, inner, enters)]
    .filter(([, , item]) => !flat || item.kind !== 'folder')
    .map(([folder, name, { kind, sizeBytes, modifiedMs, mode, linkTarget }]) => ({
      folder: wholePath(file, folder),
      name,
      kind: shownKind(kind),
      sizeBytes,
      modifiedMs,
      mode,
      linkTarget,
    }));
  const root = wholePath(file, catalogue.root);
  return {
    ...listingOfRows(rows, catalogue.warnings),
    stamp,
    place: { kind: browsing.isZip && catalogue.root === '' ? 'zip' : 'archive', carrier: file },
    archive: { root, nameEncoding: settings[root]?.nameEncoding },
  };
}

export async function measure(browsing: Browsing, onRead: OnRead): Promise<FolderSize> {
  const size = { bytes: 0, files: 0, folders: 0, unreadable: 0 };
  for (const [, , item] of rowsBelow(await descend(browsing, onRead), browsing.inner, () => true)) {
    size[item.kind === 'folder' ? 'folders' : 'files']++;
    if (shownKind(item.kind) === 'file') size.bytes += item.sizeBytes ?? 0;
  }
  return size;
}

/** Of an entry of the outermost archive, as that is now. Undefined if there is no such entry. */
export async function stampAt({ inner, ...opening }: Opening & { inner: string }, onRead: OnRead) {
  const location = locate(opening.file);
  const catalogue = location && (await catalogueOf({ ...opening, ...location }, '', onRead));
  const item = catalogue?.folders.get(innerParent(inner))?.get(innerName(inner));
  return item && stampOfEntry(item);
}
