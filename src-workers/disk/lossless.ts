// A Linux file name is any bytes, and need not be UTF-8. Paths are strings everywhere in Twindeck; a byte
// that is not valid UTF-8 is carried as the lone surrogate U+DC00 + byte, and turned back at the disk.
import { isUtf8 } from 'node:buffer';
import type { Dirent } from 'node:fs';
import { join } from 'node:path';
import { ifPossible, systemCode } from './errors';
import { fs } from './fs';

const escapedByte = /[\udc80-\udcff]/u;
const escapeBase = 0xdc00;

export function pathToBytes(path: string): Buffer {
  const parts = path.split(/([\udc80-\udcff])/u);
  return Buffer.concat(
    parts.map((part, index) => (index % 2 ? Buffer.of(part.charCodeAt(0) - escapeBase) : Buffer.from(part))),
  );
}

export function pathFromBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  let path = '';
  for (let at = 0; at < bytes.length;) {
    const length = [1, 2, 3, 4].find((count) => isUtf8(bytes.subarray(at, at + count)));
    path += length
      ? bytes.toString('utf8', at, at + length)
      : String.fromCharCode(escapeBase + bytes.readUInt8(at));
    at += length ?? 1;
  }
  return path;
}

/** A path as `fs` needs it. */
export function native(path: string): string | Buffer {
  return process.platform !== 'win32' && escapedByte.test(path) ? pathToBytes(path) : path;
}

/**
 * In a listing, libuv calls every reparse point a link: also each file and folder of OneDrive, and deduplicated files.
 * `lstat` tells the truth, and fetches nothing.
 */
function withTrueKind(folder: string, entry: Dirent): Dirent {
  const stats = entry.isSymbolicLink() && ifPossible(() => fs.lstatSync(join(folder, entry.name)));
  if (!stats || stats.isSymbolicLink()) return entry;
  const isFolder = stats.isDirectory();
  return Object.assign(entry, {
    isSymbolicLink: () => false,
    isDirectory: () => isFolder,
    isFile: () => !isFolder,
  });
}

/** A folder's entries, unsorted, with lossless names. */
export function readFolder(path: string): Dirent[] {
  const entries = fs.readdirSync(native(path), { withFileTypes: true });
  if (process.platform === 'win32') return entries.map((entry) => withTrueKind(path, entry));
  // Listing as bytes is much slower, so it is done only when a name came back damaged.
  if (!entries.some((entry) => entry.name.includes('\uFFFD'))) return entries;
  return fs
    .readdirSync(pathToBytes(path), { withFileTypes: true, encoding: 'buffer' })
    .map((entry) => Object.assign(entry, { name: pathFromBytes(entry.name) }) as unknown as Dirent);
}

export function readLink(path: string): string {
  const text = pathFromBytes(fs.readlinkSync(native(path), 'buffer'));
  // Node ends the target of a junction that it makes with a backslash, so a copy would never equal its original.
  return process.platform === 'win32' ? text.replace(/^([a-z]:\\.+)\\$/i, '$1') : text;
}

/** Windows cannot name the files of ImDisk and some WinFsp drives (nodejs/node#6861). Following links one by one works there. */
function realPathAfter(error: unknown, path: string): string {
  if (process.platform !== 'win32' || systemCode(error) === 'ELOOP') throw error;
  return fs.realpathSync(path);
}

export function realPath(path: string): string {
  try {
    return pathFromBytes(fs.realpathSync.native(native(path), 'buffer'));
  } catch (error) {
    return realPathAfter(error, path);
  }
}

/** For the main thread, which must not wait on a disk that does not answer. */
export function realPathLater(path: string): Promise<string> {
  return fs.promises
    .realpath(native(path), 'buffer')
    .then(pathFromBytes, (error: unknown) => realPathAfter(error, path));
}
