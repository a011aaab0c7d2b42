// The container of the old .doc, .xls and .ppt, in which Office also wraps a newer document that has a password.
// Only enough is read to tell whether it is encrypted, since searching its bytes would then silently find nothing.
import type { ByteSource } from './byte-source';

const entryBytes = 128;
/** A shorter stream lies among others, in sectors of another size. */
const ownSectorsFromBytes = 4096;

/** What the first bytes of a stream look like when the rest is encrypted. */
const encryptedStarts = new Map<string, (start: Buffer) => boolean>([
  // Word's signature, and its fEncrypted flag.
  ['WordDocument', (start) => start.readUInt16LE(0) === 0xa5ec && (start.readUInt8(11) & 1) === 1],
  // Excel's BOF record, followed by FilePass.
  ['Workbook', (start) => start.readUInt32LE(0) === 0x0010_0809 && start.readUInt16LE(20) === 0x2f],
]);

export function isEncryptedCompound(source: ByteSource): boolean {
  const header = source.read(0, 512);
  if (header.length < 512) return false;
  const sectorBytes = header.readUInt16LE(30) === 12 ? 4096 : 512;
  const readAt = (sector: number, length: number) => source.read((sector + 1) * sectorBytes, length);
  const directory = readAt(header.readUInt32LE(48), 4096);
  for (let at = 0; at + entryBytes <= directory.length; at += entryBytes) {
    const [name = ''] = directory.toString('utf16le', at, at + 64).split('\0', 1);
    if (/^Encrypt(edPackage|ionInfo|edSummary)$/.test(name)) return true;
    const isEncrypted = encryptedStarts.get(name);
    if (!isEncrypted || directory.readUInt32LE(at + 120) < ownSectorsFromBytes) continue;
    const start = readAt(directory.readUInt32LE(at + 116), 32);
    if (start.length === 32 && isEncrypted(start)) return true;
  }
  return false;
}
