// The one decoder behind search, preview, viewer, editor and import, so that they agree on what a file says.
import iconv from 'iconv-lite';
import { type Encoding, byteOrderMark } from '@shared/text/encodings';

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Bytes that are not valid in `encoding` become U+FFFD. A byte order mark is kept, as U+FEFF. */
export function decode(bytes: Uint8Array, encoding: Encoding): string {
  const buffer = asBuffer(bytes);
  if (encoding === 'utf-8') return buffer.toString();
  if (encoding === 'utf-16le') return buffer.toString('utf16le');
  return iconv.decode(buffer, encoding, { stripBOM: false });
}

/** Gives a function that takes some bytes after others, and gives the characters that they complete. */
export function streamDecoder(encoding: Encoding): (bytes: Buffer) => string {
  const decoder = iconv.getDecoder(encoding, { stripBOM: false });
  return (bytes) => decoder.write(bytes);
}

/** The bytes of `text`, or undefined if `encoding` cannot hold all of it. Adds no byte order mark. */
export function encode(text: string, encoding: Encoding): Buffer | undefined {
  const bytes = iconv.encode(text, encoding, { addBOM: false });
  return decode(bytes, encoding) === text ? bytes : undefined;
}

/** How many bytes at the start of a file are `encoding`'s byte order mark. */
export function markLength(bytes: Uint8Array, encoding: Encoding): number {
  const mark = byteOrderMark(encoding);
  return mark.every((byte, index) => bytes[index] === byte) ? mark.length : 0;
}
