// The table of contents of a zip that holds a document. It is synchronous and loads no library, because search
// threads use it to tell documents from archives, and a document needs only a few named parts.
import type { ByteSource } from './byte-source';
import { damaged } from './unreadable';

export interface ZipPart {
  readonly name: string;
  readonly isEncrypted: boolean;
  readonly method: number;
  readonly crc: number;
  readonly packedBytes: number;
  readonly sizeBytes: number;
  readonly headerOffset: number;
}

const endSignature = Buffer.from('PK\x05\x06');
const inZip64 = 0xffff_ffff;
/** Enough for 100,000 parts. Anything with more is an archive. */
const maxDirectoryBytes = 10_000_000;

function locateDirectory(source: ByteSource): { offset: number; length: number } {
  for (const tailBytes of [1024, 66_000]) {
    const tail = source.read(Math.max(0, source.sizeBytes - tailBytes), tailBytes);
    const at = tail.length < 22 ? -1 : tail.lastIndexOf(endSignature, tail.length - 22);
    if (at < 0) continue;
    if (at < 20 || tail.readUInt32LE(at - 20) !== 0x07064b50)
      return { length: tail.readUInt32LE(at + 12), offset: tail.readUInt32LE(at + 16) };
    const end = source.read(Number(tail.readBigUInt64LE(at - 12)), 56);
    return { length: Number(end.readBigUInt64LE(40)), offset: Number(end.readBigUInt64LE(48)) };
  }
  throw damaged('its end is missing');
}

/** Replaces the numbers that did not fit in 32 bits. */
function widened(numbers: readonly number[], extra: Buffer): readonly number[] {
  if (!numbers.includes(inZip64)) return numbers;
  let at = 0;
  while (extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
  at -= 4;
  return numbers.map((number) => (number === inZip64 ? Number(extra.readBigUInt64LE((at += 8))) : number));
}

/** By name in lower case, since Office ignores the case of part names. */
export function listParts(source: ByteSource): Map<string, ZipPart> {
  const { offset, length } = locateDirectory(source);
  if (length > maxDirectoryBytes) throw damaged('it has too many parts');
  const directory = source.read(offset, length);
  const parts = new Map<string, ZipPart>();
  for (let at = 0; at < length;) {
    if (at + 46 > directory.length || directory.readUInt32LE(at) !== 0x02014b50)
      throw damaged('its list of parts is broken');
    const nameEnd = at + 46 + directory.readUInt16LE(at + 28);
    const extraEnd = nameEnd + directory.readUInt16LE(at + 30);
    const name = directory.toString('utf8', at + 46, nameEnd).replaceAll('\\', '/');
    const [sizeBytes = 0, packedBytes = 0, headerOffset = 0] = widened(
      [24, 20, 42].map((field) => directory.readUInt32LE(at + field)),
      directory.subarray(nameEnd, extraEnd),
    );
    parts.set(name.toLowerCase(), {
      name,
      isEncrypted: (directory.readUInt16LE(at + 8) & 1) === 1,
      method: directory.readUInt16LE(at + 10),
      crc: directory.readUInt32LE(at + 16),
      packedBytes,
      sizeBytes,
      headerOffset,
    });
    at = extraEnd + directory.readUInt16LE(at + 32);
  }
  return parts;
}

export function dataOffsetOf(source: ByteSource, { name, headerOffset }: ZipPart): number {
  const header = source.read(headerOffset, 30);
  if (header.length < 30 || header.readUInt32LE(0) !== 0x04034b50) throw damaged(`${name} is missing`);
  return headerOffset + 30 + header.readUInt16LE(26) + header.readUInt16LE(28);
}
