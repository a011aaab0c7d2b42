// One search's use of the indexes that its roots lie in, or that lie below them.
import type { Query } from '@shared/find/query';
import { withSeparator } from '@workers/disk/walk';
import type { Shard } from '@workers/find/index/shards';
import { Verdicts } from '@workers/find/index/verdicts';
import type { IndexUse, Outcome } from '@workers/find/tasks';
import { type Index, areCovered, fileCountOf, indexAt, indexedFolders, meets } from './catalogue';

/** What a search needs of whoever uses or builds an index with it. */
export interface Indexing {
  /** Asked once, with the real paths of the folders to search. Undefined where no index helps. */
  begin(
    query: Query,
    roots: readonly string[],
  ): Promise<{ use: IndexUse; shards: readonly Shard[] } | undefined>;
  take(outcome: Outcome): void;
  /** Told of a shard that is damaged or gone. Its files are read as if they were new. */
  lose(shard: Shard): void;
}

/** An index is worth updating once so much has to be read past it. */
const outdatedAt = { files: 500, bytes: 50_000_000 };

export class Consultation implements Indexing {
  /** The folders whose indexes have to be rebuilt. */
  readonly damaged = new Set<string>();

  private indexes: Index[] = [];
  private readonly unknown = { files: 0, bytes: 0 };

  /** Whether all the roots lie in indexed folders. */
  isIndexed = false;

  get outdated(): string[] {
    const { files, bytes } = this.unknown;
    return files >= outdatedAt.files || bytes >= outdatedAt.bytes
      ? this.indexes.map(({ folder }) => folder)
      : [];
  }

  async begin(query: Query, roots: readonly string[]) {
    const meetsRoot = (folder: string) => meets(roots, folder);
    const near = indexedFolders(roots).filter(meetsRoot);
    this.isIndexed = areCovered(roots, near);
    const found = query.text === '' ? [] : near.map(indexAt);
    for (const { folder, list } of found) if (!list) this.damaged.add(folder);
    this.indexes = found.filter(({ list }) => list);
    if (this.indexes.length === 0) return undefined;
    const { Judge } = await import('@workers/find/index/judge');
    if (!new Judge(query).canNarrow) return undefined;
    const shards = this.indexes.flatMap(
      ({ list }) => list?.shards.filter(({ folders }) => folders.some(meetsRoot)) ?? [],
    );
    const folders = this.indexes.map(({ folder }) => withSeparator(folder));
    const verdicts = Verdicts.withRoomFor(fileCountOf(shards)).buffer;
    return { use: { folders, verdicts, isBuilding: false }, shards };
  }

  take({ unknown }: Outcome): void {
    this.unknown.files += unknown?.files ?? 0;
    this.unknown.bytes += unknown?.bytes ?? 0;
  }

  lose(shard: Shard): void {
    for (const { folder, list } of this.indexes) if (list?.shards.includes(shard)) this.damaged.add(folder);
  }
}
