// What an index holds: a run of records. One that names a folder is followed by those of its files.
//
//   bytes 0–3    the record's length        12–15  flags
//   bytes 4–11   the file's key             16–19  its pictures and scans
//
// Then come a folder's path, or a file's pieces. A piece is its kind in one byte, its length in two, and its bytes.
import { pathFromBytes, pathToBytes } from '../../disk/lossless';

/** A hash of a file's path and stamp. */
export type Key = readonly [low: number, high: number];

export const flag = {
  folder: 1,
  /** Nothing is known of it, or a search has something to say about it. */
  alwaysRead: 2,
  container: 4,
  /** It is or holds a picture, or a file that is small enough to be misjudged. */
  picture: 8,
  tiny: 16,
} as const;

export const piece = {
  /** A bit array of a block of the text's skeleton; the same of a binary file's ASCII. */
  text: 0,
  binary: 1,
  /** Bytes whose encoding the searched word has a say in. */
  doubt: 2,
} as const;

export const headerBytes = 20;
export const pieceHeaderBytes = 3;

export function record(key: Key, flags: number, scans = 0, body: readonly Uint8Array[] = []): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(headerBytes), ...body]);
  [bytes.length, ...key, flags, scans].forEach((value, index) => bytes.writeInt32LE(value, 4 * index));
  return bytes;
}

/** `path` ends with a separator. */
export const folderRecord = (path: string): Buffer => record([0, 0], flag.folder, 0, [pathToBytes(path)]);

export function pieceOf(kind: number, content: Uint8Array): Buffer {
  const bytes = Buffer.allocUnsafe(pieceHeaderBytes + content.length);
  bytes.writeUInt16LE(content.length, bytes.writeUInt8(kind));
  bytes.set(content, pieceHeaderBytes);
  return bytes;
}

/** Steps through the records of files. */
export class RecordCursor {
  start = 0;
  end = 0;
  flags = 0;
  /** Where the record of the current file's folder starts. */
  folderStart = 0;

  constructor(readonly bytes: Buffer) {}

  next(): boolean {
    const { bytes } = this;
    do {
      this.start = this.end;
      if (this.start >= bytes.length) return false;
      this.end += bytes.readInt32LE(this.start);
      this.flags = bytes.readInt32LE(this.start + 12);
      if (this.flags & flag.folder) this.folderStart = this.start;
    } while (this.flags & flag.folder);
    return true;
  }

  get key(): Key {
    return [this.bytes.readInt32LE(this.start + 4), this.bytes.readInt32LE(this.start + 8)];
  }

  get scans(): number {
    return this.bytes.readInt32LE(this.start + 16);
  }

  get folder(): string {
    const { bytes, folderStart } = this;
    return pathFromBytes(
      bytes.subarray(folderStart + headerBytes, folderStart + bytes.readInt32LE(folderStart)),
    );
  }
}
