import { fs } from '../disk/fs';

/** A document's bytes, on disk or in memory. */
export interface ByteSource {
  readonly sizeBytes: number;
  /** Fewer than `length` bytes only at the end. */
  read(offset: number, length: number): Buffer;
}

export function memorySource(bytes: Buffer): ByteSource {
  return { sizeBytes: bytes.length, read: (offset, length) => bytes.subarray(offset, offset + length) };
}

export function fileSource(descriptor: number, sizeBytes: number): ByteSource {
  return {
    sizeBytes,
    read(offset, length) {
      const bytes = Buffer.allocUnsafeSlow(Math.max(0, Math.min(length, sizeBytes - offset)));
      let filled = 0;
      for (let count = 1; count > 0 && filled < bytes.length; filled += count)
        count = fs.readSync(descriptor, bytes, filled, bytes.length - filled, offset + filled);
      return bytes.subarray(0, filled);
    },
  };
}
