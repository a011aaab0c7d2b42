// An index's records lie in files of a few megabytes, so that threads can share them and an update rewrites few.
import { sep } from 'node:path';
import { crc32 } from 'node:zlib';
import { ifPossible } from '../../disk/errors';
import { fs } from '../../disk/fs';
import { withOpen } from '../../disk/open';
import type { Judge } from './judge';
import { RecordCursor, flag } from './records';
import { type Verdicts, keyOfText, mustRead } from './verdicts';

export interface Shard {
  readonly path: string;
  readonly sizeBytes: number;
  readonly checksum: number;
  readonly fileCount: number;
  /** Its files lie in and below these. */
  readonly folders: readonly string[];
}

export const shardBytes = 2_000_000;

let room: Buffer | undefined;

/** Undefined for one that is damaged or gone. The bytes last until the next call. */
export function readShard({ path, sizeBytes, checksum }: Shard): Buffer | undefined {
  room ??= Buffer.allocUnsafeSlow(2 * shardBytes);
  const bytes = sizeBytes <= room.length ? room.subarray(0, sizeBytes) : Buffer.allocUnsafeSlow(sizeBytes);
  const length = ifPossible(() => withOpen(path, 'r', (descriptor) => fs.readSync(descriptor, bytes)));
  return length === sizeBytes && crc32(bytes) === checksum ? bytes : undefined;
}

/** Gives its files their verdicts, and says whether it was whole. Without a judge, none needs reading. */
export function judgeShard(shard: Shard, verdicts: Verdicts, judge: Judge | undefined): boolean {
  const bytes = readShard(shard);
  let promised = -1;
  for (const record = new RecordCursor(bytes ?? Buffer.alloc(0)); record.next();) {
    const isRead = judge?.mustRead(record);
    verdicts.set(record.key, isRead ? mustRead : record.scans);
    if (!isRead || record.flags & flag.alwaysRead || record.folderStart === promised) continue;
    promised = record.folderStart;
    let key;
    for (const part of record.folder.split(sep).slice(0, -1))
      verdicts.promise((key = keyOfText(part + sep, key)));
  }
  return bytes !== undefined;
}
