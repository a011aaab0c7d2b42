// Zip and 7z keep their directory at the end, so they need bytes that can be read in any order.
import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { UserError } from '@shared/failure';
import { codeOf, diskError, reasonOf, systemCode } from '../disk/errors';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import { readWithoutBlocking } from '../disk/open';
import { chunkBytes } from './chunks';
import type { Chunks } from './entry';

export interface Seekable {
  readonly sizeBytes: number;
  /** Shorter than `length` only at the end. */
  read(position: number, length: number): Buffer;
  close(): void;
  /** Of a split rar or zip, whose bytes these are in a row: each file by the ending of its name. */
  readonly volumes?: ReadonlyMap<string, Seekable>;
}

const maxSpoolMemoryBytes = 32 * 1024 * 1024;

export function seekableBytes(bytes: Buffer): Seekable {
  return {
    sizeBytes: bytes.length,
    read: (position, length) => bytes.subarray(position, position + length),
    close() {},
  };
}

function seekableDescriptor(descriptor: number, sizeBytes: number): Seekable {
  return {
    sizeBytes,
    read(position, length) {
      const bytes = Buffer.allocUnsafeSlow(Math.max(0, Math.min(length, sizeBytes - position)));
      let filled = 0;
      for (let count = -1; count !== 0 && filled < bytes.length; filled += count)
        count = fs.readSync(descriptor, bytes, filled, bytes.length - filled, position + filled);
      return bytes.subarray(0, filled);
    },
    close: () => fs.closeSync(descriptor),
  };
}

export function seekableFile(path: string): Seekable {
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(native(path), readWithoutBlocking);
    const stats = fs.fstatSync(descriptor);
    if (!stats.isFile()) throw new UserError('bad-input', `${path} is not an ordinary file.`, path);
    return seekableDescriptor(descriptor, stats.size);
  } catch (error) {
    if (descriptor !== undefined) fs.closeSync(descriptor);
    throw diskError(error, 'open', path);
  }
}

/** It loses its name at once, so not even a kill leaves it behind. */
function openNamelessFile(): number {
  const path = join(tmpdir(), `twindeck-${randomUUID()}`);
  const descriptor = fs.openSync(path, 'wx+', 0o600);
  fs.unlinkSync(path);
  return descriptor;
}

/** Keeps a stream in memory, or in the system's temporary folder once it is large. */
export async function spool(chunks: Chunks): Promise<Seekable> {
  const held: Buffer[] = [];
  let sizeBytes = 0;
  let descriptor: number | undefined;
  try {
    for await (const chunk of chunks) {
      held.push(chunk);
      sizeBytes += chunk.length;
      if (sizeBytes <= maxSpoolMemoryBytes) continue;
      descriptor ??= openNamelessFile();
      for (const part of held.splice(0)) fs.writeFileSync(descriptor, part);
    }
  } catch (error) {
    if (descriptor !== undefined) fs.closeSync(descriptor);
    if (systemCode(error) === undefined) throw error;
    throw new UserError(
      codeOf(error),
      `Could not set an inner archive aside in ${tmpdir()}: ${reasonOf(error)}.`,
      undefined,
      { reason: reasonOf(error) },
    );
  }
  return descriptor === undefined
    ? seekableBytes(Buffer.concat(held))
    : seekableDescriptor(descriptor, sizeBytes);
}

export async function* rangeOf(source: Seekable, start = 0, end = source.sizeBytes): Chunks {
  for (let position = start; position < end;) {
    // A long read must not keep the process from its messages and timers.
    if (end - position > chunkBytes) await setImmediate();
    const chunk = source.read(position, Math.min(chunkBytes, end - position));
    if (chunk.length === 0) return;
    position += chunk.length;
    yield chunk;
  }
}
