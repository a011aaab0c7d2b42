import { isAscii, isUtf8 } from 'node:buffer';
import {
  type ArchiveWriter,
  type Packed,
  deflateBlock,
  fields,
  startDeflation,
  writeAt,
} from './packed-file';
import { crc32 } from 'node:zlib';

const signature = {
  local: 0x04034b50,
  central: 0x02014b50,
  end: 0x06054b50,
  end64: 0x06064b50,
  locator: 0x07064b50,
};
const [max16, max32] = [0xffff, 0xffffffff];
/** The header is sized before the content is packed, which can make it a little larger. */
const smallestZip64Bytes = 0xff000000;
const version = { plain: 20, zip64: 45, madeOnUnix: (3 << 8) | 45 };
const utf8Flag = 0x800;
const dosFolderFlag = 0x10;

/** Local time to two seconds, from 1980 to 2107. */
function dosTime(timeMs: number): number {
  const [first, last] = [new Date(1980, 0, 1), new Date(2107, 11, 31)];
  const date = new Date(Math.min(Math.max(timeMs, first.getTime()), last.getTime()));
  const day = ((date.getFullYear() - 1980) << 9) | ((date.getMonth() + 1) << 5) | date.getDate();
  return day * 0x10000 + ((date.getHours() << 11) | (date.getMinutes() << 5) | (date.getSeconds() >> 1));
}

/** The time in seconds and UTC, where it fits. */
function timeField(timeMs: number): Buffer {
  const seconds = Math.floor(timeMs / 1000);
  return seconds < 0 || seconds > max32 ? fields() : fields([2, 0x5455], [2, 5], [1, 1], [4, seconds]);
}

function zip64Field(values: readonly number[]): Buffer {
  return values.length === 0
    ? fields()
    : fields([2, 1], [2, 8 * values.length], ...values.map((value) => [8, value] as const));
}

interface Written {
  readonly isDeflated: boolean;
  readonly checksum: number;
  readonly packedBytes: number;
}

/** The header before an entry's data, and its record in the directory. */
function recordsOf(entry: Packed, offset: number, { isDeflated, checksum, packedBytes }: Written) {
  const { name, sizeBytes, modifiedMs } = entry;
  const sizes = sizeBytes >= smallestZip64Bytes ? [sizeBytes, packedBytes] : [];
  const isFar = offset >= max32;
  const shared = (extra: Buffer) =>
    fields(
      [2, sizes.length > 0 || isFar ? version.zip64 : version.plain],
      [2, !isAscii(name) && isUtf8(name) ? utf8Flag : 0],
      [2, isDeflated ? 8 : 0],
      [4, dosTime(modifiedMs)],
      [4, checksum],
      [4, sizes.length > 0 ? max32 : packedBytes],
      [4, sizes.length > 0 ? max32 : sizeBytes],
      [2, name.length],
      [2, extra.length],
    );
  const localExtra = Buffer.concat([zip64Field(sizes), timeField(modifiedMs)]);
  const centralExtra = Buffer.concat([zip64Field(isFar ? [...sizes, offset] : sizes), timeField(modifiedMs)]);
  const attributes = entry.mode * 0x10000 + (entry.kind === 'folder' ? dosFolderFlag : 0);
  return {
    local: Buffer.concat([fields([4, signature.local]), shared(localExtra), name, localExtra]),
    central: Buffer.concat([
      fields([4, signature.central], [2, version.madeOnUnix]),
      shared(centralExtra),
      fields([2, 0], [2, 0], [2, 0], [4, attributes], [4, Math.min(offset, max32)]),
      name,
      centralExtra,
    ]),
  };
}

function endRecords(count: number, start: number, end: number): Buffer {
  const length = end - start;
  const shortCount = Math.min(count, max16);
  const plain = fields(
    [4, signature.end],
    [4, 0],
    [2, shortCount],
    [2, shortCount],
    [4, Math.min(length, max32)],
    [4, Math.min(start, max32)],
    [2, 0],
  );
  if (count < max16 && end < max32) return plain;
  return Buffer.concat([
    fields([4, signature.end64], [8, 44], [2, version.madeOnUnix], [2, version.zip64], [8, 0]),
    fields([8, count], [8, count], [8, length], [8, start]),
    fields([4, signature.locator], [4, 0], [8, end], [4, 1]),
    plain,
  ]);
}

/** Sizes go into each header, with no descriptor after the data, so that the simplest reader can follow. */
export class ZipFileWriter implements ArchiveWriter {
  private readonly directory: Buffer[] = [];
  private position = 0;

  constructor(private readonly descriptor: number) {}

  add(entry: Packed, content: Iterable<Buffer>): void {
    const { descriptor, position } = this;
    // Some programs cannot read a link or an empty file that is deflated.
    const isDeflated = entry.kind === 'file' && entry.sizeBytes > 0;
    const start =
      position + recordsOf(entry, position, { isDeflated, checksum: 0, packedBytes: 0 }).local.length;
    let data = startDeflation(start);
    for (const block of content) {
      data = isDeflated
        ? deflateBlock(descriptor, data, block, data.sizeBytes + block.length === entry.sizeBytes)
        : {
            ...data,
            position: writeAt(descriptor, block, data.position),
            checksum: crc32(block, data.checksum),
          };
    }
    const { local, central } = recordsOf(entry, position, {
      isDeflated,
      checksum: data.checksum,
      packedBytes: data.position - start,
    });
    writeAt(descriptor, local, position);
    this.directory.push(central);
    this.position = data.position;
  }

  finish(): number {
    const end = writeAt(this.descriptor, Buffer.concat(this.directory), this.position);
    return writeAt(this.descriptor, endRecords(this.directory.length, this.position, end), end);
  }
}
