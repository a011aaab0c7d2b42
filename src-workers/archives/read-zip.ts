import { isUtf8 } from 'node:buffer';
import {
  ERR_ENCRYPTED_CENTRAL_DIRECTORY,
  ERR_EOCDR_NOT_FOUND,
  ERR_SPLIT_ZIP_FILE,
  Reader,
  type Entry as ZipEntry,
  ZipReader,
  configure,
} from '@zip.js/zip.js/lib/zip-core.js';
import { UserError } from '@shared/failure';
import { systemCode } from '../disk/errors';
import { type Entry, type EntryFacts, type Reading, tidyPath, totalsIn } from './entry';
import { damaged, unsupported } from './errors';
import { decodeName, guessNameEncoding } from './names';
import type { Seekable } from './seekable';
import { type Stored, zipContent } from './zip-content';

configure({ useWebWorkers: false });

interface Listed extends Stored, Pick<EntryFacts, 'kind' | 'modifiedMs' | 'mode'> {
  /** Bytes, where the zip does not say what they are written in. */
  readonly name: string | Buffer;
  readonly isFromUnix: boolean;
}

const unixHosts = new Set([3, 19]);
const fileType = { mask: 0o170000, folder: 0o040000, link: 0o120000 };
const utf8Flag = 0x800;
const maxDirectoryBytes = 512 * 1024 * 1024;

class SeekableReader extends Reader<Seekable> {
  constructor(private readonly source: Seekable) {
    super(source);
    this.size = source.sizeBytes;
  }

  override readUint8Array(position: number, length: number): Uint8Array {
    if (length > maxDirectoryBytes)
      throw new UserError('too-large', 'The directory of the zip is larger than 512 MB.');
    // The library counts on a slice being a copy, which a Buffer's is not.
    return new Uint8Array(this.source.read(position, length));
  }
}

/** The exact time has 32 bits, which serve both before 1970 and after 2038. The coarse DOS date tells which. */
function modifiedMsOf({ lastModDate, rawLastModDate }: ZipEntry): number {
  const timeMs = lastModDate.getTime();
  const dosYear = 1980 + (Number(rawLastModDate) >>> 25);
  return timeMs < 0 && dosYear >= 2038 ? timeMs + 2 ** 32 * 1000 : timeMs;
}

function listed(entry: ZipEntry): Listed {
  const isFromUnix = unixHosts.has(entry.versionMadeBy >> 8);
  const unixMode = isFromUnix ? entry.externalFileAttributes >>> 16 : 0;
  const type = unixMode & fileType.mask;
  const flags = entry.rawBitFlag ?? 0;
  const rawName = Buffer.from(entry.rawFilename);
  const isUnicode = entry.extraFieldUnicodePath?.valid || (flags & utf8Flag && isUtf8(rawName));
  return {
    name: isUnicode ? entry.filename : rawName,
    isFromUnix,
    kind: entry.directory || type === fileType.folder ? 'folder' : type === fileType.link ? 'link' : 'file',
    modifiedMs: modifiedMsOf(entry),
    // Some libraries write a type, or nothing, but no permissions.
    mode: unixMode & 0o777 ? unixMode & 0o7777 : undefined,
    offset: entry.offset,
    method: entry.compressionMethod,
    packedBytes: entry.compressedSize,
    sizeBytes: entry.uncompressedSize,
    // The second version of AES zips has its own check in place of this one.
    checksum: entry.extraFieldAES?.vendorVersion === 2 ? undefined : entry.crc32,
    encrypted: entry.encrypted && !entry.directory ? entry : undefined,
  };
}

function explain(error: unknown): unknown {
  if (error instanceof UserError || systemCode(error) !== undefined) return error;
  const { message } = error as Error;
  if (message === ERR_SPLIT_ZIP_FILE) return unsupported('a zip that is split into several files');
  if (message === ERR_ENCRYPTED_CENTRAL_DIRECTORY) return unsupported('a zip whose names are encrypted');
  return damaged(message === ERR_EOCDR_NOT_FOUND ? 'its end is missing' : 'its directory cannot be read');
}

async function list(source: Seekable, { allowance }: Reading): Promise<Listed[]> {
  const entries: Listed[] = [];
  // Names that climb out are listed, so that whoever unpacks can report them.
  const zip = new ZipReader(new SeekableReader(source), {
    strictness: 'tolerant',
    filenameValidation: 'tolerant',
  });
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      allowance.countEntry();
      entries.push(listed(entry));
    }
  } catch (error) {
    throw explain(error);
  }
  return entries;
}

export async function* readZip(source: Seekable, reading: Reading): AsyncGenerator<Entry> {
  const { allowance, nameEncoding } = reading;
  const entries = await list(source, reading);
  allowance.expect(entries.reduce((sum, entry) => sum + entry.sizeBytes, 0));
  reading.onListed?.(totalsIn(entries));
  const legacyEncoding =
    nameEncoding ??
    guessNameEncoding(entries.flatMap(({ name }) => (typeof name === 'string' ? [] : [name])));
  // macOS and Linux write UTF-8 without saying so.
  const decode = (name: Buffer) => decodeName(name, !nameEncoding && isUtf8(name) ? 'utf-8' : legacyEncoding);

  for (const entry of entries) {
    const name = typeof entry.name === 'string' ? entry.name : decode(entry.name);
    // Only after decoding: the second byte of a Japanese or Chinese character may look like a backslash.
    const path = entry.isFromUnix ? name : name.replaceAll('\\', '/');
    yield {
      path: tidyPath(path),
      kind: path.endsWith('/') ? 'folder' : entry.kind,
      sizeBytes: entry.sizeBytes,
      modifiedMs: entry.modifiedMs,
      mode: entry.mode,
      checksum: entry.checksum,
      isEncrypted: entry.encrypted !== undefined,
      content: () => allowance.metered(zipContent(source, entry, reading)),
    };
  }
}
