// The bytes of one zip entry. zip.js only decrypts: zlib is many times faster at the rest than its streams.
import { inflateRawSync } from 'node:zlib';
import {
  ERR_ENCRYPTED,
  ERR_INVALID_PASSWORD,
  ERR_UNSUPPORTED_ENCRYPTION,
  type FileEntry,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core.js';
import iconv from 'iconv-lite';
import { UserError } from '@shared/failure';
import { chunkBytes, chunksOf, verified, webStream, writtenBy } from './chunks';
import { explainZlib, inflate } from './decompress';
import type { Chunks, Reading } from './entry';
import { damaged, passwordError, unsupported } from './errors';
import { type Seekable, rangeOf, spool } from './seekable';
import { sevenZip } from './seven-zip';

export interface Stored {
  readonly offset: number;
  readonly method: number;
  readonly packedBytes: number;
  readonly sizeBytes: number;
  readonly checksum?: number;
  /** Kept only for an encrypted entry, since these are large. */
  readonly encrypted?: FileEntry;
}

const method = { stored: 0, deflate: 8 };
const localHeader = { signature: 0x04034b50, bytes: 30 };
/** Below this, one call is quicker than a stream. */
const maxOneCallBytes = 4 * chunkBytes;
/** Windows programs take a password in the DOS or the Windows code page. */
const passwordEncodings = ['utf-8', 'cp866', 'cp850', 'windows-1251', 'windows-1252', 'shift-jis', 'gbk'];

function dataStart(source: Seekable, { offset }: Stored): number {
  const header = source.read(offset, localHeader.bytes);
  if (header.length < localHeader.bytes || header.readUInt32LE(0) !== localHeader.signature)
    throw damaged('an entry is not where the directory says');
  return offset + localHeader.bytes + header.readUInt16LE(26) + header.readUInt16LE(28);
}

async function* decrypted(entry: FileEntry, { password, onSpelling }: Reading): Chunks {
  const spellings = password
    ? passwordEncodings
        .filter((encoding) => iconv.decode(iconv.encode(password, encoding), encoding) === password)
        .map((encoding) => iconv.encode(password, encoding).toString('hex'))
    : [];
  for (const spelling of new Set(spellings)) {
    try {
      const options = { rawPassword: Buffer.from(spelling, 'hex'), passThrough: 'compressed' } as const;
      onSpelling?.(options.rawPassword);
      return yield* writtenBy((output) => entry.getData(output, options));
    } catch (error) {
      const { message } = error as Error;
      if (message === ERR_UNSUPPORTED_ENCRYPTION) throw unsupported('this kind of encryption');
      if (message !== ERR_INVALID_PASSWORD && message !== ERR_ENCRYPTED)
        throw damaged('an entry cannot be decrypted');
    }
  }
  throw passwordError(password);
}

/** Deflate64, bzip2, LZMA, xz, Zstandard and PPMd: 7-Zip is given the data as a zip of its own. */
async function* decodedBySevenZip(packed: Chunks, stored: Stored): Chunks {
  const zip = await spool(
    writtenBy(async (output) => {
      const writer = new ZipWriter(output, { zip64: true, passThrough: true });
      const { method: compressionMethod, sizeBytes: uncompressedSize, checksum = 0 } = stored;
      await writer.add('entry', webStream(packed), { compressionMethod, uncompressedSize, crc32: checksum });
      await writer.close();
    }),
  );
  let count = 0;
  try {
    for await (const chunk of sevenZip(['x', '-tzip', '-so'], zip)) {
      count += chunk.length;
      yield chunk;
    }
  } catch (error) {
    // An AES entry has no checksum to give it. Whether the content is right is for the caller to say.
    if (count !== stored.sizeBytes) throw error;
  } finally {
    zip.close();
  }
}

function decoded(source: Seekable, stored: Stored, reading: Reading): Chunks {
  const { encrypted, packedBytes, sizeBytes } = stored;
  const start = dataStart(source, stored);
  if (!encrypted && stored.method === method.deflate && Math.max(packedBytes, sizeBytes) <= maxOneCallBytes) {
    if (packedBytes === 0) return chunksOf();
    const options = { maxOutputLength: sizeBytes + 1, chunkSize: sizeBytes + 64 };
    return chunksOf(inflateRawSync(source.read(start, packedBytes), options));
  }
  const packed = encrypted ? decrypted(encrypted, reading) : rangeOf(source, start, start + packedBytes);
  if (stored.method === method.stored) return packed;
  return stored.method === method.deflate ? inflate(packed) : decodedBySevenZip(packed, stored);
}

export async function* zipContent(source: Seekable, stored: Stored, reading: Reading): Chunks {
  try {
    yield* verified(decoded(source, stored, reading), stored.sizeBytes, stored.checksum);
  } catch (error) {
    // The old encryption lets one wrong password in 256 through its own check.
    if (stored.encrypted?.zipCrypto && error instanceof UserError && error.code === 'bad-input')
      throw new UserError('needs-password', 'The password is wrong, or the archive is damaged.', undefined, {
        wasWrong: true,
      });
    throw explainZlib(error);
  }
}
