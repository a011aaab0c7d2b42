import type { Dirent } from 'node:fs';
import { pathsFor } from '@shared/files/paths';
import type { FolderSize } from '@shared/files/listing';
import { diskError } from '../disk/errors';
import { fs } from '../disk/fs';
import { native, readFolder } from '../disk/lossless';

export const paths = pathsFor(process.platform);

/** Yields each folder from `root` down with its entries. Links are not followed. An unreadable root throws. */
export function* walk(
  root: string,
  onUnreadable: (path: string, error: unknown) => void,
  enters: (folder: string, name: string) => boolean = () => true,
): Generator<[folder: string, entries: Dirent[]]> {
  const waiting = [root];
  for (let folder = waiting.pop(); folder !== undefined; folder = waiting.pop()) {
    let entries: Dirent[];
    try {
      entries = readFolder(folder);
    } catch (error) {
      if (folder === root) throw diskError(error, 'open', root);
      onUnreadable(folder, error);
      continue;
    }
    for (const entry of entries.toReversed())
      if (entry.isDirectory() && enters(folder, entry.name)) waiting.push(paths.join(folder, entry.name));
    yield [folder, entries];
  }
}

/** Adds up the ordinary files below a folder. */
export function measureFolder(root: string): FolderSize {
  const size = { bytes: 0, files: 0, folders: 0, unreadable: 0 };
  for (const [folder, entries] of walk(root, () => size.unreadable++)) {
    for (const entry of entries) {
      size[entry.isDirectory() ? 'folders' : 'files']++;
      try {
        if (entry.isFile()) size.bytes += fs.lstatSync(native(paths.join(folder, entry.name))).size;
      } catch {
        size.unreadable++;
      }
    }
  }
  return size;
}
