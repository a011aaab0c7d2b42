// Every request opens its file afresh, so the viewer never keeps a disk busy or a deleted file alive.
import type { Stats } from 'node:fs';
import type { FileHandle } from 'node:fs/promises';
import { UserError } from '@shared/failure';
import { codeOf, diskError } from './errors';
import { fs } from './fs';
import { native } from './lossless';
import { readWithoutBlocking } from './open';

export interface OpenFile {
  readonly descriptor: number;
  readonly stats: Stats;
  readonly sizeBytes: number;
  /** Fewer than `length` bytes only at the end of the file. Reading `into` a reused buffer spares a new one. */
  readonly read: (offset: number, length: number, into?: Buffer) => Promise<Buffer>;
}

/** Files that the kernel makes up as they are read claim a size of 0 or one memory page. */
const doubtfulSizes = [0, 4096];
const madeUpLimitBytes = 2_097_152;

export function contentStampOf({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  return `${ino}:${size}:${mtimeMs}:${ctimeMs}`;
}

export async function statIfPresent(path: string): Promise<Stats | undefined> {
  try {
    return await fs.promises.stat(native(path));
  } catch (error) {
    if (codeOf(error) === 'not-found') return undefined;
    throw diskError(error, 'read', path);
  }
}

function refuseUnlessFile(path: string, stats: Stats): void {
  if (stats.isFile()) return;
  if (stats.isDirectory()) throw new UserError('is-a-folder', `${path} is a folder, not a file.`, path);
  const kind = stats.isFIFO() ? 'a named pipe' : stats.isSocket() ? 'a socket' : 'a device';
  throw new UserError('bad-input', `${path} is ${kind}. Only ordinary files can be shown.`, path);
}

async function readFully(handle: FileHandle, offset: number, length: number, into?: Buffer): Promise<Buffer> {
  const buffer = into ?? Buffer.allocUnsafeSlow(length);
  let filled = 0;
  while (filled < length) {
    const { bytesRead } = await handle.read(buffer, filled, length - filled, offset + filled);
    if (bytesRead === 0) break;
    filled += bytesRead;
  }
  return buffer.fill(0, filled, length).subarray(0, filled);
}

/** Throws a UserError, also for a pipe or a device, which is not even opened. */
export async function withFile<T>(path: string, work: (file: OpenFile) => Promise<T>): Promise<T> {
  try {
    refuseUnlessFile(path, await fs.promises.stat(native(path)));
    const handle = await fs.promises.open(native(path), readWithoutBlocking);
    try {
      const stats = await handle.stat();
      refuseUnlessFile(path, stats);
      const sizeBytes = doubtfulSizes.includes(stats.size)
        ? (await readFully(handle, 0, madeUpLimitBytes)).length
        : stats.size;
      const read: OpenFile['read'] = (offset, length, into) =>
        readFully(handle, offset, Math.max(0, Math.min(length, sizeBytes - offset)), into);
      return await work({ descriptor: handle.fd, stats, sizeBytes, read });
    } finally {
      await handle.close();
    }
  } catch (error) {
    throw diskError(error, 'read', path);
  }
}
