// Tells archives by their first bytes. It loads no library, so any thread can afford it.
import { isCompound } from '../documents/compound-file';
import { mailFormat } from '../documents/mail/recognise';
import { formatByName } from '../documents/recognise';
import { asBuffer } from '../text/codec';

export type Compression = 'gz' | 'bz2' | 'xz' | 'zst';
export type SevenZipFormat = '7z' | 'rar' | 'cab' | 'iso';
export type ArchiveFormat = 'zip' | 'tar' | SevenZipFormat | 'mbox' | 'mail' | 'outlook' | Compression;

/** How much of a file's start `archiveFormat` needs. */
const recognitionBytes = 1024;
export const tarBlockBytes = 512;
/** A disc's image starts with 32 KB that may hold anything. */
const discMarkOffset = 32_769;
export const discRecognitionBytes = discMarkOffset + 6;

/** For a stream, where looking far ahead would cost all of a file that breaks off early. */
export const recognitionBytesFor = (name: string) =>
  /\.(iso|img|udf)$/i.test(name) ? discRecognitionBytes : recognitionBytes;

const signatures: readonly (readonly [ArchiveFormat, RegExp])[] = [
  // With entries; empty; the only part of a split zip.
  ['zip', /^504b(0304|0506|3030504b0304|0708504b0304)/],
  ['7z', /^377abcaf271c/],
  ['rar', /^526172211a07(00|0100)/],
  ['cab', /^4d53434600000000/],
  ['gz', /^1f8b08/],
  // A block, or the end of an empty stream.
  ['bz2', /^425a683[1-9](314159265359|177245385090)/],
  ['xz', /^fd377a585a00/],
  // A frame, or the skippable one that pzstd puts before each.
  ['zst', /^(28b52ffd|502a4d1804000000.{8}28b52ffd)/],
];
const firstBytes = new Set([0x50, 0x37, 0x52, 0x4d, 0x1f, 0x42, 0xfd, 0x28]);

const checksumField = { start: 148, end: 156 };

/** The sum of a tar header's bytes, with spaces in place of the sum itself. */
export function tarChecksum(header: Uint8Array): number {
  let sum = 0;
  for (let at = 0; at < tarBlockBytes; at++)
    sum += at >= checksumField.start && at < checksumField.end ? 0x20 : (header[at] ?? 0);
  return sum;
}

/** The oldest tars have no signature, so the checksum is what tells. */
export function isTarHeader(head: Uint8Array): boolean {
  const { start, end } = checksumField;
  if (head.length < tarBlockBytes || (head[end - 1] !== 0 && head[end - 2] !== 0)) return false;
  const digits = String.fromCharCode(...head.subarray(start, end));
  return Number.parseInt(digits, 8) === tarChecksum(head);
}

/** Office documents and epubs are zips too, and a message has text of its own: a caller that knows them asks about those first. */
export function archiveFormat(head: Uint8Array, name = ''): ArchiveFormat | undefined {
  if (isTarHeader(head)) return 'tar';
  const bytes = asBuffer(head);
  if (isCompound(bytes)) return formatByName(name) === 'outlook' ? 'outlook' : undefined;
  const start = firstBytes.has(head[0] ?? 0) && bytes.toString('hex', 0, 16);
  const signed = start ? signatures.find(([, signature]) => signature.test(start)) : undefined;
  if (signed) return signed[0];
  const discMark = bytes.toString('latin1', discMarkOffset, discRecognitionBytes);
  return discMark === 'CD001\x01' || discMark === 'BEA01\x01' ? 'iso' : mailFormat(bytes, name);
}
