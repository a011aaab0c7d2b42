import { crc32 } from 'node:zlib';
import { chunkBytes } from './chunks';
import { cutShort } from './errors';
import {
  type ArchiveWriter,
  type Packed,
  deflateBlock,
  fields,
  startDeflation,
  writeAt,
} from './packed-file';
import type { Seekable } from './seekable';
import { carry } from './zip-carry';
import { type Cipher, type ZipLock, aesCipher, classicCipher } from './zip-ciphers';
import type { ZipRecord } from './zip-directory';
import {
  endRecords,
  extraId,
  flagBit,
  max32,
  signature,
  utf8FlagFor,
  version,
  zip64Field,
} from './zip-records';

/** The header is sized before the content is packed, which can make it a little larger. */
const smallestZip64Bytes = 0xff000000;
const dosFolderFlag = 0x10;
const methods = { stored: 0, deflate: 8, aes: 99 };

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
  return seconds < 0 || seconds > max32 ? fields() : fields([2, extraId.time], [2, 5], [1, 1], [4, seconds]);
}

/** AE-2 with 256 bits. It has no checksum, which would give a short file's content away. */
const aesField = (method: number) =>
  fields([2, extraId.aes], [2, 7], [2, 2], [2, 0x4541], [1, 3], [2, method]);

interface Written {
  readonly method: number;
  readonly cipher?: ZipLock['cipher'];
  readonly checksum: number;
  readonly packedBytes: number;
}

/** What comes before and after an entry's data, and its record in the directory. */
function recordsOf(entry: Packed, offset: number, { method, cipher, checksum, packedBytes }: Written) {
  const { name, sizeBytes, modifiedMs, comment = fields() } = entry;
  const sizes = sizeBytes >= smallestZip64Bytes ? [sizeBytes, packedBytes] : [];
  const isFar = offset >= max32;
  const isAes = cipher === 'aes';
  // The classic cipher begins with part of the checksum, unless that is promised for a descriptor.
  const hasDescriptor = cipher === 'classic';
  const shared = (extra: Buffer) =>
    fields(
      [2, isAes ? version.aes : sizes.length > 0 || isFar ? version.zip64 : version.plain],
      [2, utf8FlagFor(name) | (cipher ? flagBit.encrypted : 0) | (hasDescriptor ? flagBit.descriptor : 0)],
      [2, isAes ? methods.aes : method],
      [4, dosTime(modifiedMs)],
      [4, isAes ? 0 : checksum],
      [4, sizes.length > 0 ? max32 : packedBytes],
      [4, sizes.length > 0 ? max32 : sizeBytes],
      [2, name.length],
      [2, extra.length],
    );
  const otherFields = [timeField(modifiedMs), isAes ? aesField(method) : fields()];
  const localExtra = Buffer.concat([zip64Field(sizes), ...otherFields]);
  const centralExtra = Buffer.concat([zip64Field(isFar ? [...sizes, offset] : sizes), ...otherFields]);
  const attributes = entry.mode * 0x10000 + (entry.kind === 'folder' ? dosFolderFlag : 0);
  const width = sizes.length > 0 ? 8 : 4;
  return {
    local: Buffer.concat([fields([4, signature.local]), shared(localExtra), name, localExtra]),
    trailer: hasDescriptor
      ? fields([4, signature.descriptor], [4, checksum], [width, packedBytes], [width, sizeBytes])
      : fields(),
    central: Buffer.concat([
      fields([4, signature.central], [2, version.madeOnUnix]),
      shared(centralExtra),
      fields([2, comment.length], [2, 0], [2, 0], [4, attributes], [4, Math.min(offset, max32)]),
      name,
      centralExtra,
      comment,
    ]),
  };
}

const noCipher: Cipher = { header: fields(), seal: (plain) => plain, end: fields };

function cipherFor(lock: ZipLock | undefined, { modifiedMs }: Packed): Cipher {
  if (!lock) return noCipher;
  return lock.cipher === 'aes'
    ? aesCipher(lock.password)
    : classicCipher(lock.password, dosTime(modifiedMs) % 0x10000);
}

/** Sizes go into each header, so that the simplest reader can follow. */
export class ZipFileWriter implements ArchiveWriter {
  private readonly directory: Buffer[] = [];
  private position = 0;

  /** With a `lock`, what is added is encrypted. `comment` is the archive's own. */
  constructor(
    private readonly descriptor: number,
    private readonly lock?: ZipLock,
    private readonly comment: Buffer = fields(),
  ) {}

  add(entry: Packed, content: Iterable<Buffer>): void {
    const { descriptor, position } = this;
    // Some programs cannot read a link or an empty file that is deflated.
    const method = entry.kind === 'file' && entry.sizeBytes > 0 ? methods.deflate : methods.stored;
    const lock = entry.kind === 'folder' ? undefined : this.lock;
    const how = { method, cipher: lock?.cipher, checksum: 0, packedBytes: 0 };
    const cipher = cipherFor(lock, entry);
    const start = position + recordsOf(entry, position, how).local.length;
    let data = startDeflation(writeAt(descriptor, cipher.header, start));
    for (const block of content) {
      data =
        method === methods.deflate
          ? deflateBlock(
              descriptor,
              data,
              block,
              data.sizeBytes + block.length === entry.sizeBytes,
              cipher.seal,
            )
          : {
              ...data,
              position: writeAt(descriptor, cipher.seal(block), data.position),
              checksum: crc32(block, data.checksum),
            };
    }
    const end = writeAt(descriptor, cipher.end(), data.position);
    const written = { ...how, checksum: data.checksum, packedBytes: end - start };
    const { local, trailer, central } = recordsOf(entry, position, written);
    writeAt(descriptor, local, position);
    this.position = writeAt(descriptor, trailer, end);
    this.directory.push(central);
  }

  /** Takes an entry over from another zip as it is stored there. If it throws, nothing was added. */
  carry(
    source: Seekable,
    record: ZipRecord,
    newName: Buffer | undefined,
    advance: (bytes: number) => void,
  ): void {
    const carried = carry(source, record, newName);
    let position = writeAt(this.descriptor, carried.local, this.position);
    for (let at = carried.start; at < carried.end;) {
      const block = source.read(at, Math.min(chunkBytes, carried.end - at));
      if (block.length === 0) throw cutShort();
      position = writeAt(this.descriptor, block, position);
      at += block.length;
      advance(block.length);
    }
    this.directory.push(carried.centralAt(this.position));
    this.position = position;
  }

  finish(): number {
    const { descriptor, directory, position, comment } = this;
    const end = writeAt(descriptor, Buffer.concat(directory), position);
    return writeAt(descriptor, endRecords(directory.length, position, end, comment), end);
  }
}
