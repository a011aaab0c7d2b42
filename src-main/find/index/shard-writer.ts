import { basename, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { temporaryIn } from '@workers/disk/temporary';
import { RecordCursor, folderRecord } from '@workers/find/index/records';
import { type Shard, shardBytes } from '@workers/find/index/shards';
import { writeIndexFile } from './catalogue';

/** Gathers records into shards, and holds only the one that it is filling. */
export class ShardWriter {
  /** By their bare names. */
  readonly written: Shard[] = [];

  private parts: Buffer[] = [];
  private sizeBytes = 0;
  private fileCount = 0;
  private folders: string[] = [];

  constructor(private readonly home: string) {}

  add(records: Uint8Array, isKept: (record: RecordCursor) => boolean = () => true): void {
    const record = new RecordCursor(Buffer.from(records.buffer, records.byteOffset, records.length));
    let folderStart = -1;
    while (record.next()) {
      if (!isKept(record)) continue;
      if (record.folderStart !== folderStart || this.parts.length === 0) {
        const { folder } = record;
        folderStart = record.folderStart;
        this.folders.push(folder);
        this.parts.push(folderRecord(folder));
      }
      this.parts.push(Buffer.copyBytesFrom(record.bytes, record.start, record.end - record.start));
      this.fileCount++;
      if ((this.sizeBytes += record.end - record.start) >= shardBytes) this.flush();
    }
  }

  flush(): void {
    if (this.fileCount === 0) return;
    const bytes = Buffer.concat(this.parts);
    // The name says which process wrote it, so that one which no list has can be cleared away after a kill.
    const name = basename(temporaryIn(this.home), '.part').slice(1);
    writeIndexFile(join(this.home, name), bytes);
    const folders: string[] = [];
    for (const folder of this.folders.toSorted())
      if (folders.length === 0 || !folder.startsWith(folders.at(-1) as string)) folders.push(folder);
    const { fileCount } = this;
    this.written.push({ path: name, sizeBytes: bytes.length, checksum: crc32(bytes), fileCount, folders });
    [this.parts, this.sizeBytes, this.fileCount, this.folders] = [[], 0, 0, []];
  }
}
