// What an archive holds, kept for as long as a pane may come back to it.
import { UserError } from '@shared/failure';
import { plural } from '@shared/text/format';
import { pathFromBytes } from '../disk/lossless';
import { gather } from './chunks';
import type { EntryFacts } from './entry';
import { innerName, innerParent } from './entry-names';
import { select } from './extraction';
import type { Opening } from './placed';
import type { ArchiveEntry } from './read';
import { wholePath } from './whole-path';

export interface Item extends Pick<
  EntryFacts,
  'kind' | 'sizeBytes' | 'modifiedMs' | 'mode' | 'isEncrypted' | 'checksum'
> {
  readonly linkTarget?: string;
}

/** One archive, without those inside it. Paths are from the top of the outermost. */
export interface Catalogue {
  readonly root: string;
  readonly folders: Map<string, Map<string, Item>>;
  readonly warnings: readonly string[];
}

export const maxLinkBytes = 4096;

async function linkTargetOf(entry: ArchiveEntry): Promise<string | undefined> {
  // In a 7z or a rar that would take unpacking all that comes before.
  if (entry.kind !== 'link' || entry.format === '7z' || entry.format === 'rar' || entry.isEncrypted)
    return undefined;
  // A link that cannot be read is listed without its target. Copying it out tells why.
  const target = await gather(entry.content(), maxLinkBytes).catch(() => undefined);
  return target && pathFromBytes(target);
}

export async function readCatalogue(
  opening: Opening,
  root: string,
  onRead: (bytes: number) => void,
): Promise<Catalogue> {
  const folders = new Map([[root, new Map<string, Item>()]]);
  const notes: string[] = [];
  const warnings: string[] = [];
  const add = (inner: string, item: Item) => folders.get(innerParent(inner))?.set(innerName(inner), item);
  const addFolder = (inner: string) => {
    if (folders.has(inner)) return;
    folders.set(inner, new Map());
    addFolder(innerParent(inner));
    add(inner, { kind: 'folder' });
  };
  try {
    for await (const { entry, inner, note, sameAs } of select(
      { ...opening, chosen: [root], isWhole: true },
      onRead,
    )) {
      if (note) notes.push(`${entry.path}${inner === undefined ? ' is left out' : ''}: ${note}`);
      if (inner === undefined) continue;
      const { kind, modifiedMs, mode, isEncrypted, checksum } = entry;
      const { sizeBytes } = (sameAs && folders.get(innerParent(sameAs))?.get(innerName(sameAs))) || entry;
      addFolder(kind === 'folder' ? inner : innerParent(inner));
      add(inner, {
        kind,
        sizeBytes,
        modifiedMs,
        mode,
        isEncrypted,
        checksum,
        linkTarget: await linkTargetOf(entry),
      });
    }
  } catch (error) {
    const isPartRead =
      error instanceof UserError && error.path === wholePath(opening.file, root) && folders.get(root)?.size;
    if (!isPartRead) throw error;
    warnings.push(`Only a part is listed. ${error.message}`);
  }
  const [first] = notes;
  if (first)
    warnings.push(
      notes.length > 1
        ? `${first} Likewise ${plural(notes.length - 1, 'other entry', 'other entries')}.`
        : first,
    );
  return { root, folders, warnings };
}
