import { type Encoding, isUtf16 } from '@shared/text/encodings';
import { type Place, type TextPage, pageBytes, pageCountOf } from '@shared/viewer/viewing';
import { decode, markLength } from '../text/codec';
import { visitLineEnds } from './lines';
import { isDoubleByte } from './lossless-text';
import type { OpenFile } from '../disk/open-file';

/** How far past its nominal end a page may run to finish a line. */
const reachBytes = 16_384;

/** How many bytes at the start of `bytes` belong to a character that began earlier. */
function restOfCharacter(bytes: Buffer, encoding: Encoding): number {
  if (isUtf16(encoding)) return (bytes.readUInt8(encoding === 'utf-16le' ? 1 : 0) & 0xfc) === 0xdc ? 2 : 0;
  // A byte this low is never the first of a pair, so a character starts after it.
  if (isDoubleByte(encoding)) return bytes.subarray(0, reachBytes).findIndex((byte) => byte < 0x81) + 1;
  if (encoding !== 'utf-8') return 0;
  return [0, 1, 2].find((index) => (bytes.readUInt8(index) & 0xc0) !== 0x80) ?? 3;
}

/** Where to cut in `bytes`, which are those that follow a page's nominal edge. */
function cutIn(bytes: Buffer, encoding: Encoding): { at: number; isInsideLine: boolean } {
  const reach = bytes.subarray(0, reachBytes + 2);
  let lineEnd = Infinity;
  visitLineEnds(reach, encoding, (end) => {
    lineEnd = end;
    return false;
  });
  if (lineEnd <= reachBytes) return { at: lineEnd, isInsideLine: false };
  if (reach.length < reachBytes + 2) return { at: reach.length, isInsideLine: false };
  return { at: restOfCharacter(reach, encoding), isInsideLine: true };
}

async function readPageBytes(file: OpenFile, encoding: Encoding, page: number) {
  const edge = page * pageBytes;
  const bytes = await file.read(edge, pageBytes + reachBytes + 2);
  const start = page === 0 ? markLength(bytes, encoding) : cutIn(bytes, encoding).at;
  const cut = cutIn(bytes.subarray(Math.min(pageBytes, bytes.length & ~1)), encoding);
  const end = bytes.length <= pageBytes ? bytes.length : pageBytes + cut.at;
  return { bytes: bytes.subarray(start, end), startOffset: edge + start, endsInsideLine: cut.isInsideLine };
}

function textOf(bytes: Buffer, encoding: Encoding): string {
  const text = decode(bytes, encoding);
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

export async function readPage(file: OpenFile, encoding: Encoding, page: number): Promise<TextPage> {
  const { bytes, startOffset, endsInsideLine } = await readPageBytes(file, encoding, page);
  const endOffset = startOffset + bytes.length;
  return { page, startOffset, endOffset, text: textOf(bytes, encoding), endsInsideLine };
}

export async function placeOf(file: OpenFile, encoding: Encoding, offset: number): Promise<Place> {
  let page = Math.min(Math.floor(offset / pageBytes), pageCountOf(file.sizeBytes) - 1);
  let { bytes, startOffset } = await readPageBytes(file, encoding, page);
  if (page > 0 && offset < startOffset)
    ({ bytes, startOffset } = await readPageBytes(file, encoding, --page));
  return { page, index: textOf(bytes.subarray(0, Math.max(0, offset - startOffset)), encoding).length };
}

export async function offsetOf(file: OpenFile, encoding: Encoding, { page, index }: Place): Promise<number> {
  const { bytes, startOffset } = await readPageBytes(file, encoding, page);
  // The longest run of bytes that decodes to no more than `index` characters.
  let low = 0;
  for (let high = bytes.length; low < high;) {
    const middle = Math.ceil((low + high) / 2);
    if (textOf(bytes.subarray(0, middle), encoding).length <= index) low = middle;
    else high = middle - 1;
  }
  return startOffset + (isUtf16(encoding) ? low & ~1 : low);
}

const glyphTables = new Map<Encoding, readonly string[]>();

/** Each byte as the character that it is on its own, or a dot. */
export function glyphsOf(bytes: Uint8Array, encoding: Encoding): string {
  const table =
    glyphTables.get(encoding) ??
    Array.from({ length: 256 }, (_, byte) => {
      const glyph = decode(Uint8Array.of(byte), isUtf16(encoding) ? 'utf-8' : encoding);
      return /^[^\p{C}\p{M}\uFFFD]$/u.test(glyph) ? glyph : '·';
    });
  glyphTables.set(encoding, table);
  return Array.from(bytes, (byte) => table[byte]).join('');
}
