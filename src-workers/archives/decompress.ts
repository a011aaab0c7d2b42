import { Readable, type Transform } from 'node:stream';
import { createGunzip, createInflateRaw } from 'node:zlib';
import { chunkBytes } from './chunks';
import type { Chunks } from './entry';
import { cutShort, damaged } from './errors';
import type { Compression } from './recognise';
import { sevenZip } from './seven-zip';

const sevenZipTypes = { bz2: 'bzip2', xz: 'xz', zst: 'zstd' };

export function explainZlib(error: unknown): unknown {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'Z_BUF_ERROR') return cutShort();
  if (code === 'ERR_BUFFER_TOO_LARGE') return damaged('an entry is longer than it says');
  if (!code?.startsWith('Z_')) return error;
  return damaged(/data check/.test(message) ? 'a checksum does not match' : 'its data cannot be decoded');
}

async function* throughZlib(chunks: Chunks, decoder: Transform): Chunks {
  const input = Readable.from(chunks, { highWaterMark: 1 });
  const closed = new Promise((resolve) => input.once('close', resolve));
  input.on('error', (error) => decoder.destroy(error)).pipe(decoder);
  try {
    yield* decoder as Chunks;
  } catch (error) {
    throw explainZlib(error);
  } finally {
    // The input reads ahead, and must have stopped before an outer archive moves on to its next entry.
    input.destroy();
    await closed;
  }
}

export function inflate(chunks: Chunks): Chunks {
  return throughZlib(chunks, createInflateRaw({ chunkSize: chunkBytes }));
}

/** Streams that follow one another, as parallel compressors and `cat` make them, read as one. */
export function decompress(chunks: Chunks, compression: Compression): Chunks {
  return compression === 'gz'
    ? throughZlib(chunks, createGunzip({ chunkSize: chunkBytes }))
    : sevenZip(['x', '-so', `-t${sevenZipTypes[compression]}`], chunks);
}
