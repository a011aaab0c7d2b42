// Decoding for the editor, where every byte must come back. Bytes that would not survive the trip through
// the decoder and back are carried in the text as raw bytes (see rawByteBase).
import { type Encoding, byteOrderMark, isUtf16 } from '@shared/text/encodings';
import { type TextFormat, rawByteBase } from '@shared/viewer/editing';
import { decode, encode, markLength } from '../text/codec';

/** What may be one character outside ASCII, in bytes read as Latin-1. */
const sequences: Partial<Record<Encoding, RegExp>> = {
  'utf-8': /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g,
  'shift-jis': /[\x81-\x9f\xe0-\xfc][\x40-\xfc]|[\x80-\xff]/g,
  gbk: /[\x81-\xfe][\x40-\xfe]|[\x80-\xff]/g,
  cp949: /[\x81-\xfe][\x41-\xfe]|[\x80-\xff]/g,
  'euc-jp': /\x8f[\xa1-\xfe]{2}|[\x8e\xa1-\xfe][\xa1-\xfe]|[\x80-\xff]/g,
  big5: /[\x81-\xfe][\x40-\xfe]|[\x80-\xff]/g,
};

const loneSurrogate = /\p{Surrogate}/u;

export function isDoubleByte(encoding: Encoding): boolean {
  return encoding !== 'utf-8' && encoding in sequences;
}

/** Replaces each match once for all its repeats, a slice at a time to bound the matches held at once. */
function translate(text: string, slices: RegExp, pattern: RegExp, replace: (match: string) => string) {
  const known = new Map<string, string>();
  const remembered = (match: string) => known.get(match) ?? known.set(match, replace(match)).get(match) ?? '';
  return text.replace(slices, (slice) => slice.replace(pattern, remembered));
}

function decodeIfReversible(bytes: Buffer, encoding: Encoding): string | undefined {
  const text = decode(bytes, encoding);
  if (encoding !== 'utf-8' && text.includes('\uFFFD')) return undefined;
  return encode(text, encoding)?.equals(bytes) ? text : undefined;
}

function decodeKeepingBytes(bytes: Buffer, encoding: Encoding): string {
  const slices = /[^]{1,65536}[\x40-\xff]*/g;
  return translate(bytes.toString('latin1'), slices, sequences[encoding] ?? /[\x80-\xff]/g, (sequence) => {
    const own = Buffer.from(sequence, 'latin1');
    return (
      decodeIfReversible(own, encoding) ??
      String.fromCharCode(...Array.from(own, (byte) => rawByteBase + byte))
    );
  });
}

export function decodeLosslessly(bytes: Buffer, encoding: Encoding): { text: string; format: TextFormat } {
  const body = bytes.subarray(markLength(bytes, encoding));
  const format = { encoding, hasMark: body.length < bytes.length, keepsRawBytes: true };
  if (!isUtf16(encoding))
    return { text: decodeIfReversible(body, encoding) ?? decodeKeepingBytes(body, encoding), format };
  // Any run of UTF-16 units is a string, so only half a unit needs a place of its own.
  const oddByte = body.length % 2 ? body.at(-1) : undefined;
  return { text: decode(body.subarray(0, body.length & ~1), encoding), format: { ...format, oddByte } };
}

function encodeBody(text: string, { encoding, keepsRawBytes }: TextFormat): Buffer | string {
  const stray = loneSurrogate.exec(text)?.[0];
  if (stray && !keepsRawBytes) return stray;
  const plain = stray && !isUtf16(encoding) ? undefined : encode(text, encoding);
  if (plain) return plain;
  let unencodable: string | undefined;
  // oxlint-disable-next-line no-control-regex
  const latin1 = translate(text, /[^]{1,65536}/gu, /[^\0-\x7f]/gu, (character) => {
    const byte = character.charCodeAt(0) - rawByteBase;
    if (byte >= 0 && byte <= 0xff) return String.fromCharCode(byte);
    const bytes = encode(character, encoding);
    if (!bytes) unencodable ??= character;
    return bytes?.toString('latin1') ?? '';
  });
  return unencodable ?? Buffer.from(latin1, 'latin1');
}

/** The file's bytes, or else the first character that its encoding cannot hold. */
export function encodeLosslessly(text: string, format: TextFormat): Buffer | string {
  const body = encodeBody(text, format);
  if (typeof body === 'string') return body;
  const mark = format.hasMark ? byteOrderMark(format.encoding) : [];
  return Buffer.concat([
    Buffer.from(mark),
    body,
    Buffer.from(format.oddByte === undefined ? [] : [format.oddByte]),
  ]);
}
