// The child's side of a pane that shows an archive.
import { mayOpenAsFolder } from '@shared/archives/file-names';
import { UserError } from '@shared/failure';
import { type FolderSize, type Listing, flag, maxEntries } from '@shared/files/listing';
import { packFoldedNames, packNames } from '@shared/files/name-list';
import { naturalOrder } from '@shared/files/natural-order';
import { foldCase } from '@shared/text/fold';
import { formatCount } from '@shared/text/format';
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
const flagOfKind = { file: 0, 'hard-link': 0, folder: flag.folder, link: flag.link, special: flag.special };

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
  const all = [...rowsBelow(catalogue, inner, enters)].filter(
    ([, , item]) => !flat || item.kind !== 'folder',
  );
  const rows = naturalOrder(all.slice(0, maxEntries).map(([, name]) => name)).map(
    (index) => all[index] as Row,
  );
  const names = rows.map(([, name]) => name);
  const folders = new Map(
    [...new Set(rows.map(([folder]) => folder))].map((folder, index) => [folder, index]),
  );
  const root = wholePath(file, catalogue.root);
  return {
    names: packNames(names),
    ...packFoldedNames(names.map(foldCase)),
    flags: Uint8Array.from(
      rows,
      ([, name, { kind }]) => flagOfKind[kind] | (name.startsWith('.') ? flag.hidden : 0),
    ),
    folders: [...folders.keys()].map((folder) => wholePath(file, folder)),
    folderIndexes: Uint32Array.from(rows, ([folder]) => folders.get(folder) ?? 0),
    sizesBytes: Float64Array.from(rows, ([, , { kind, sizeBytes = NaN }]) =>
      flagOfKind[kind] === 0 ? sizeBytes : NaN,
    ),
    modifiedMs: Float64Array.from(rows, ([, , item]) => item.modifiedMs ?? NaN),
    createdMs: new Float64Array(rows.length).fill(NaN),
    modes: Uint16Array.from(rows, ([, , item]) => item.mode ?? 0),
    owners: [''],
    ownerIndexes: new Uint16Array(rows.length),
    linkTargets: Object.fromEntries(
      rows.flatMap(([, , { linkTarget }], index) => (linkTarget ? [[index, linkTarget]] : [])),
    ),
    hasAllDetails: true,
    warnings: [
      ...catalogue.warnings,
      ...(all.length > maxEntries ? [`Only the first ${formatCount(maxEntries)} items are listed.`] : []),
    ],
    stamp,
    place: { kind: browsing.isZip && catalogue.root === '' ? 'zip' : 'archive', carrier: file },
    archive: { root, nameEncoding: settings[root]?.nameEncoding },
  };
}

export async function measure(browsing: Browsing, onRead: OnRead): Promise<FolderSize> {
  const size = { bytes: 0, files: 0, folders: 0, unreadable: 0 };
  for (const [, , item] of rowsBelow(await descend(browsing, onRead), browsing.inner, () => true)) {
    size[item.kind === 'folder' ? 'folders' : 'files']++;
    if (flagOfKind[item.kind] === 0) size.bytes += item.sizeBytes ?? 0;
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
