// A Linux file name is any bytes, and need not be UTF-8. Paths are strings everywhere in Twindeck; a byte
// that is not valid UTF-8 is carried as the lone surrogate U+DC00 + byte, and turned back at the disk.
import { isUtf8 } from 'node:buffer';
import type { Dirent } from 'node:fs';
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

/** A folder's entries, unsorted, with lossless names. */
export function readFolder(path: string): Dirent[] {
  const entries = fs.readdirSync(native(path), { withFileTypes: true });
  // Listing as bytes is much slower, so it is done only when a name came back damaged.
  if (process.platform === 'win32' || !entries.some((entry) => entry.name.includes('\uFFFD'))) return entries;
  return fs
    .readdirSync(pathToBytes(path), { withFileTypes: true, encoding: 'buffer' })
    .map((entry) => Object.assign(entry, { name: pathFromBytes(entry.name) }) as unknown as Dirent);
}

export function readLink(path: string): string {
  return pathFromBytes(fs.readlinkSync(native(path), 'buffer'));
}

export function realPath(path: string): string {
  return pathFromBytes(fs.realpathSync.native(native(path), 'buffer'));
}
