// The indexes on disk. Each has a folder, named by a hash of what it covers, that holds that path, its shards and
// their list. Writing the list is what makes an update count.
import { createHash } from 'node:crypto';
import { dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { pathsFor } from '@shared/files/paths';
import type { IndexInfo } from '@shared/find/indexes';
import { Draft } from '@workers/disk/draft';
import { diskError, ifPossible } from '@workers/disk/errors';
import { fs } from '@workers/disk/fs';
import { ancestorsOf } from '@workers/disk/inspect';
import { pathFromBytes, pathToBytes } from '@workers/disk/lossless';
import { privateMode } from '@workers/disk/open';
import { indexFolderName, version as textVersion } from '@workers/documents/text-cache';
import type { Shard } from '@workers/find/index/shards';
import { cacheFolder } from '../../store/folders';

const { contains } = pathsFor(process.platform);

/** Another release may read some file differently, so it builds its own. */
const version = `1 ${textVersion} ${APP_VERSION}`;
export const [pathName, listName] = ['folder', 'shards.json'];

interface ShardList {
  readonly version: string;
  readonly updatedAtMs: number;
  readonly shards: readonly Shard[];
}

export interface Index {
  /** The real path that it covers. */
  readonly folder: string;
  /** Absent if it is damaged, half written or from another version. */
  readonly list?: ShardList;
}

const indexesFolder = () => join(cacheFolder(), indexFolderName);
const nameOf = (folder: string) =>
  createHash('sha256').update(pathToBytes(folder)).digest('hex').slice(0, 24);
export const homeOf = (folder: string): string => join(indexesFolder(), nameOf(folder));

export function indexAt(folder: string): Index {
  const home = homeOf(folder);
  const text = ifPossible(() => fs.readFileSync(join(home, listName), 'utf8')) ?? '';
  const json = text.slice(text.indexOf('\n') + 1);
  const list = text === `${crc32(json)}\n${json}` ? (JSON.parse(json) as ShardList) : undefined;
  if (list?.version !== version) return { folder };
  // The cache folder may have moved.
  const shards = list.shards.map((shard) => ({ ...shard, path: join(home, shard.path) }));
  return { folder, list: { ...list, shards } };
}

/** The folders that have an index. One whose own note of its path is damaged is found only if it is at or above `near`. */
export function indexedFolders(near: readonly string[] = []): string[] {
  const names = new Set(ifPossible(() => fs.readdirSync(indexesFolder())));
  if (names.size === 0) return [];
  const noted = [...names].flatMap(
    (name) => ifPossible(() => pathFromBytes(fs.readFileSync(join(indexesFolder(), name, pathName)))) ?? [],
  );
  const possible = [...noted, ...near.flatMap((path) => [path, ...ancestorsOf(path)])];
  return [...new Set(possible)].filter((folder) => names.has(nameOf(folder))).toSorted();
}

/** Whether a search of these roots reaches any part of the folder. */
export const meets = (roots: readonly string[], folder: string): boolean =>
  roots.some((root) => contains(folder, root) || contains(root, folder));

export const areCovered = (roots: readonly string[], folders = indexedFolders(roots)): boolean =>
  roots.length > 0 && roots.every((root) => folders.some((folder) => contains(folder, root)));

export const fileCountOf = (shards: readonly Shard[]): number =>
  shards.reduce((sum, { fileCount }) => sum + fileCount, 0);

export function describeIndex({ folder, list }: Index): IndexInfo {
  if (!list) return { folder };
  const { updatedAtMs, shards } = list;
  const sizeBytes = shards.reduce((sum, shard) => sum + shard.sizeBytes, 0);
  return { folder, state: { updatedAtMs, fileCount: fileCountOf(shards), sizeBytes } };
}

/** Nothing is flushed: what a power cut spoils fails its checksum, and is built again. */
export function writeIndexFile(path: string, bytes: Uint8Array | string): void {
  const draft = Draft.beside(path);
  try {
    fs.writeFileSync(draft.open(privateMode).descriptor, bytes);
    draft.close(false);
    draft.overwrite(path);
  } catch (error) {
    throw diskError(error, 'write the index in', dirname(path));
  } finally {
    draft.abandon();
  }
}

export function createIndex(folder: string): void {
  const home = homeOf(folder);
  try {
    fs.mkdirSync(home, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw diskError(error, 'write the index in', home);
  }
  writeIndexFile(join(home, pathName), pathToBytes(folder));
}

/** The shards' paths are their bare names here. */
export function saveShardList(folder: string, shards: readonly Shard[]): void {
  const json = JSON.stringify({ version, updatedAtMs: Date.now(), shards } satisfies ShardList);
  writeIndexFile(join(homeOf(folder), listName), `${crc32(json)}\n${json}`);
}

export function removeIndex(folder: string): void {
  try {
    fs.rmSync(homeOf(folder), { recursive: true, force: true });
  } catch (error) {
    throw diskError(error, 'remove the index in', homeOf(folder));
  }
}
