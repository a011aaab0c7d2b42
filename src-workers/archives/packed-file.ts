// What the writers of zip and tar.gz share. They are synchronous, so that they pause and retry as a copy does.
import { constants, crc32, deflateRawSync } from 'node:zlib';
import { reasonOf } from '../disk/errors';
import { fs } from '../disk/fs';

export interface Packed {
  /** With `/` between its parts, and after a folder's. */
  readonly name: Buffer;
  readonly kind: 'file' | 'folder' | 'link';
  /** With the bits of its type. */
  readonly mode: number;
  readonly uid: number;
  readonly gid: number;
  readonly modifiedMs: number;
  readonly sizeBytes: number;
  /** Set for a file with several names. */
  readonly identity?: string;
  /** Only a zip has room for one. */
  readonly comment?: Buffer;
}

export interface ArchiveWriter {
  /** `content` is a file's bytes, exactly `sizeBytes` of them, or a link's target. If it throws, nothing was added. */
  add(entry: Packed, content: Iterable<Buffer>): void;
  /** Gives the archive's length. What was written beyond that is left over from an entry that failed. */
  finish(): number;
}

/** The trouble is with the archive, and not with what was being put into it. */
export class ArchiveWriteError extends Error {}

export function writeAt(descriptor: number, bytes: Buffer, position: number): number {
  try {
    for (let at = 0; at < bytes.length;)
      at += fs.writeSync(descriptor, bytes, at, bytes.length - at, position + at);
  } catch (cause) {
    throw new ArchiveWriteError(reasonOf(cause), { cause });
  }
  return position + bytes.length;
}

/** A deflate stream between two blocks. It is a value, so going back to an earlier one undoes what came since. */
export interface Deflation {
  readonly position: number;
  readonly sizeBytes: number;
  readonly checksum: number;
  /** The end of the input so far, which the next block may refer to. */
  readonly window?: Buffer;
}

const windowBytes = 32_768;
const sampleBytes = 2048;

/** Photos and films do not shrink, and trying is slow, so a large block is judged by four samples. */
function mayShrink(block: Buffer): boolean {
  if (block.length < 32 * sampleBytes) return true;
  const starts = [0, 1, 2, 3].map((index) => Math.floor((index * (block.length - sampleBytes)) / 3));
  const samples = Buffer.concat(starts.map((start) => block.subarray(start, start + sampleBytes)));
  return deflateRawSync(samples, { level: 1 }).length < samples.length;
}

export const startDeflation = (position: number): Deflation => ({
  position,
  sizeBytes: 0,
  checksum: 0,
});

export function deflateBlock(
  descriptor: number,
  before: Deflation,
  block: Buffer,
  isLast: boolean,
  seal = (packed: Buffer) => packed,
): Deflation {
  const packed = deflateRawSync(block, {
    level: mayShrink(block) ? constants.Z_DEFAULT_COMPRESSION : 0,
    dictionary: before.window,
    finishFlush: isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH,
  });
  return {
    position: writeAt(descriptor, seal(packed), before.position),
    sizeBytes: before.sizeBytes + block.length,
    checksum: block.length > 0 ? crc32(block, before.checksum) : before.checksum,
    window: isLast ? undefined : block.subarray(-windowBytes),
  };
}

/** Little-endian fields, each as its width in bytes and its value. */
export function fields(...list: readonly (readonly [width: 1 | 2 | 4 | 8, value: number])[]): Buffer {
  const bytes = Buffer.alloc(list.reduce((sum, [width]) => sum + width, 0));
  let at = 0;
  for (const [width, value] of list)
    at = width === 8 ? bytes.writeBigUInt64LE(BigInt(value), at) : bytes.writeUIntLE(value, at, width);
  return bytes;
}
