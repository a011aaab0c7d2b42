// Builds or updates an index. That is a search whose threads sketch each file that the index does not know.
import { basename, join } from 'node:path';
import { UserError } from '@shared/failure';
import { defaultQuery } from '@shared/find/default-query';
import { plural } from '@shared/text/format';
import { fs } from '@workers/disk/fs';
import { discard, isGone, ownerNamedIn } from '@workers/disk/temporary';
import { withSeparator } from '@workers/disk/walk';
import { RecordCursor } from '@workers/find/index/records';
import { type Shard, readShard, shardBytes } from '@workers/find/index/shards';
import { Verdicts } from '@workers/find/index/verdicts';
import { startingWork } from '@workers/find/roots';
import type { Outcome } from '@workers/find/tasks';
import type { Job } from '../../jobs/job';
import { type SearchOptions, prepareSearch } from '../search';
import { createIndex, fileCountOf, homeOf, indexAt, listName, pathName, saveShardList } from './catalogue';
import type { Indexing } from './consultation';
import { ShardWriter } from './shard-writer';

class Build implements Indexing {
  unprovenFiles = 0;

  private old: readonly Shard[] = [];
  private verdicts = Verdicts.withRoomFor(0);
  private writer: ShardWriter | undefined;

  constructor(private readonly folder: string) {}

  async begin() {
    const { folder } = this;
    createIndex(folder);
    this.old = indexAt(folder).list?.shards ?? [];
    this.verdicts = Verdicts.withRoomFor(fileCountOf(this.old));
    this.writer = new ShardWriter(homeOf(folder));
    const use = { folders: [withSeparator(folder)], verdicts: this.verdicts.buffer, isBuilding: true };
    return { use, shards: this.old };
  }

  take({ records, unprovenFiles = 0 }: Outcome): void {
    if (records) this.writer?.add(records);
    this.unprovenFiles += unprovenFiles;
  }

  lose(): void {}

  /** Unless the walk `wasWhole`, a file that it did not meet may still be there. */
  async save(wasWhole: boolean): Promise<void> {
    const writer = this.writer as ShardWriter;
    const isKept = (record: RecordCursor) => !wasWhole || this.verdicts.wasMet(record.key);
    const kept: Shard[] = [];
    for (const shard of this.old) {
      await new Promise(setImmediate);
      const bytes = readShard(shard);
      if (!bytes) continue;
      let isFull = shard.sizeBytes >= shardBytes;
      for (const record = new RecordCursor(bytes); isFull && record.next();) isFull = isKept(record);
      if (isFull) kept.push({ ...shard, path: basename(shard.path) });
      else writer.add(bytes, isKept);
    }
    writer.flush();
    const shards = [...kept, ...writer.written];
    const replaced = indexAt(this.folder).list?.shards ?? [];
    saveShardList(this.folder, shards);
    this.writer = undefined;
    this.clearAway(new Set(shards.map(({ path }) => path)), [...this.old, ...replaced]);
  }

  discardWritten(): void {
    for (const { path } of this.writer?.written ?? []) discard(join(homeOf(this.folder), path));
  }

  /** What a living process has written and no list has yet belongs to an update beside this one. */
  private clearAway(listed: ReadonlySet<string>, earlier: readonly Shard[]): void {
    const home = homeOf(this.folder);
    const superseded = new Set(earlier.map(({ path }) => basename(path)));
    for (const name of fs.readdirSync(home)) {
      if (listed.has(name) || name === pathName || name === listName) continue;
      const owner = ownerNamedIn(name) ?? ownerNamedIn(`.${name}.part`);
      if (superseded.has(name) || !owner || isGone(owner)) discard(join(home, name));
    }
  }
}

/** Throws a UserError for what is no folder. A job that is cancelled keeps what it has done. */
export async function prepareIndexing(
  asked: string,
  options: Pick<SearchOptions, 'threads' | 'cache' | 'examine'>,
) {
  // A search without a text would only list names.
  const query = { ...defaultQuery, text: 'index', roots: [asked] };
  const [folder] = (await (options.examine ?? startingWork)(query)).realFolders;
  if (folder === undefined) throw new UserError('bad-input', `${asked} is not a folder.`, asked);
  const build = new Build(folder);
  const search = await prepareSearch({ ...query, roots: [folder] }, () => {}, {
    ...options,
    indexing: build,
  });
  async function run(job: Job): Promise<void> {
    try {
      await search(job);
      await build.save(!job.control.isCancelled);
    } catch (error) {
      build.discardWritten();
      throw error;
    }
    if (build.unprovenFiles > 0)
      job.note(
        'unproven',
        `Every search still reads ${plural(build.unprovenFiles, 'file')} on a disk whose dates may not show a change, such as a stick or a share.`,
      );
  }
  return { folder, run };
}
