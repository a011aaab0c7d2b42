// The bytes of one file: cloned where the disk can, or else copied in chunks, and compared on request.
import { createHash } from 'node:crypto';
import { UserError } from '@shared/failure';
import { succeeds, systemCode, tolerating } from './errors';
import { fs } from './fs';
import { native } from './lossless';
import type { Stats } from './inspect';
import { readWithoutBlocking, withOpen } from './open';

/** Called after each chunk. It blocks while the job is paused, and throws once it is cancelled. */
export type Advance = (bytes: number) => void;

/** Small enough to stay in the processor's cache between the read and the write. */
const chunkBytes = 256 * 1024;
const holeBytes = 4096;
const smallestCloneBytes = 1024 * 1024;

const chunk = Buffer.allocUnsafeSlow(chunkBytes);
const zeros = Buffer.alloc(chunkBytes);

/** Shares the original's blocks, on Btrfs, XFS and the like. Any failure just means copying the usual way. */
export function clone(source: string, stats: Stats, target: string): boolean {
  if (process.platform !== 'linux' || stats.size < smallestCloneBytes) return false;
  try {
    fs.copyFileSync(
      native(source),
      native(target),
      fs.constants.COPYFILE_FICLONE_FORCE | fs.constants.COPYFILE_EXCL,
    );
    return true;
  } catch (error) {
    if (systemCode(error) === undefined) throw error;
    return false;
  }
}

function writeRange(output: number, start: number, end: number, chunkPosition: number): void {
  for (let at = start; at < end;) at += fs.writeSync(output, chunk, at, end - at, chunkPosition + at);
}

function writeAroundHoles(output: number, length: number, chunkPosition: number): void {
  const isZero = (start: number, end: number) => chunk.compare(zeros, 0, end - start, start, end) === 0;
  if (isZero(0, length)) return;
  let dataStart = 0;
  for (let at = 0; at < length; at += holeBytes) {
    const end = Math.min(at + holeBytes, length);
    if (!isZero(at, end)) continue;
    writeRange(output, dataStart, at, chunkPosition);
    dataStart = end;
  }
  writeRange(output, dataStart, length, chunkPosition);
}

export function copyContent(input: number, stats: Stats, output: number, advance: Advance): void {
  const isSparse = stats.blocks * 512n < stats.size;
  // Files in /proc have content but no size. Any other stops at its size, or a growing one might never end.
  const limitBytes = Number(stats.size) || Infinity;
  let position = 0;
  while (position < limitBytes) {
    const length = fs.readSync(input, chunk, 0, Math.min(chunkBytes, limitBytes - position), null);
    if (length === 0) break;
    if (isSparse) writeAroundHoles(output, length, position);
    else writeRange(output, 0, length, position);
    position += length;
    advance(length);
  }
  if (isSparse) fs.ftruncateSync(output, position);
}

/** Reads until the buffer is full or the file ends. */
function fill(descriptor: number, buffer: Buffer, position: number): number {
  let length = 0;
  for (let read = -1; read !== 0 && length < buffer.length; length += read)
    read = fs.readSync(descriptor, buffer, length, buffer.length - length, position + length);
  return length;
}

let otherChunk: Buffer | undefined;

export function haveSameContent(left: string, right: string, advance: Advance): boolean {
  const other = (otherChunk ??= Buffer.allocUnsafeSlow(chunkBytes));
  return withOpen(left, readWithoutBlocking, (first) =>
    withOpen(right, readWithoutBlocking, (second) => {
      for (let position = 0, length = chunkBytes; length === chunkBytes; position += length) {
        length = fill(first, chunk, position);
        if (chunk.compare(other, 0, fill(second, other, position), 0, length) !== 0) return false;
        advance(length);
      }
      return true;
    }),
  );
}

const pageBytes = 4096;
/** Any allocator starts a buffer on a multiple of this. */
const wordBytes = 8;
let readBack: Buffer | undefined;
let pageStart = 0;

/** Reading past the cache needs a buffer that starts on a page. The disk refuses any other, which shows where one does. */
function startsPage(descriptor: number, room: Buffer): number | undefined {
  for (let step = 0; step < pageBytes; step += wordBytes) {
    const at = (pageStart + step) % pageBytes;
    if (succeeds(['EINVAL'], () => fs.readSync(descriptor, room, at, chunkBytes, 0))) return (pageStart = at);
  }
  return undefined;
}

/**
 * Throws unless `matches` accepts the flushed `copy`, which it reads a chunk at a time. Where it can, that reads
 * the disk and not the cache.
 */
function requireMatch(copy: string, matches: (chunkAt: (position: number) => Buffer) => boolean): void {
  const room = (readBack ??= Buffer.allocUnsafeSlow(chunkBytes + pageBytes));
  const compare = (descriptor: number, at = 0) =>
    matches((position) => room.subarray(at, at + fs.readSync(descriptor, room, at, chunkBytes, position)));
  const compareDirectly = (descriptor: number) => {
    const at = startsPage(descriptor, room);
    return at === undefined ? undefined : compare(descriptor, at);
  };
  const { O_RDONLY, O_DIRECT } = fs.constants;
  const direct = O_DIRECT
    ? tolerating(['EINVAL'], () => withOpen(copy, O_RDONLY | O_DIRECT, compareDirectly))
    : undefined;
  if (!(direct ?? withOpen(copy, O_RDONLY, compare)))
    throw new UserError('other', 'The copy differed from the original, and was discarded.');
}

export function verifyContent(input: number, copy: string, advance: Advance): void {
  requireMatch(copy, (chunkAt) => {
    for (let position = 0, length = chunkBytes; length === chunkBytes; position += length) {
      length = fill(input, chunk, position);
      if (!chunkAt(position).equals(chunk.subarray(0, length))) return false;
      advance(length);
    }
    return true;
  });
}

/** For a copy whose original cannot be read twice. `digest` is its SHA-256. */
export function verifyDigest(digest: Buffer, copy: string, advance: Advance): void {
  requireMatch(copy, (chunkAt) => {
    const hash = createHash('sha256');
    for (let position = 0, length = chunkBytes; length === chunkBytes; position += length) {
      const bytes = chunkAt(position);
      hash.update(bytes);
      advance((length = bytes.length));
    }
    return hash.digest().equals(digest);
  });
}
