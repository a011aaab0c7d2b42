// Many short texts in flat arrays. Each has a key of one byte a letter, to be searched. An ASCII text is its own key;
// any other has its folded form as the key, and its real bytes after that.
import { keyOf } from '@shared/goto/words';
import { pathFromBytes, pathToBytes } from '../disk/lossless';

export interface Texts {
  readonly bytes: Uint8Array;
  /** Where each starts in `bytes`, and where the last ends. */
  readonly starts: Int32Array;
  readonly keyLengths: Uint16Array;
  /** A bit for each letter that the key holds, and for each pair of neighbours. Most keys are ruled out by these. */
  readonly letters: Int32Array;
  readonly pairs: Int32Array;
  /** And one for each letter that starts a part of it. */
  readonly initials: Uint16Array;
}

// oxlint-disable-next-line no-control-regex
export const isAscii = (text: string): boolean => !/[^\0-\x7f]/.test(text);

/** Letters beyond ASCII share 128 bytes, so a match on them has to be confirmed. */
const byteOf = (code: number): number => (code < 0x80 ? code : 0x80 | ((code ^ (code >> 7)) & 0x7f));

export const lowered = Uint8Array.from({ length: 256 }, (_, byte) =>
  byte >= 0x41 && byte <= 0x5a ? byte + 0x20 : byte,
);

const letterBits = Int32Array.from(lowered, (byte) => {
  if (byte >= 0x80) return 1 << (byte & 31);
  if (byte >= 0x61 && byte <= 0x7a) return 1 << (byte - 0x61);
  return 1 << (byte >= 0x30 && byte <= 0x39 ? 26 + (byte % 5) : 31);
});

export const initialBit = (byte: number) => 1 << (byte & 15);

export const pairBit = (first: number, second: number) =>
  1 << (Math.imul(first * 256 + second, 0x9e3779b1) >>> 27);

const [other, digit, small, capital] = [0, 1, 2, 3];
const kinds = Uint8Array.from({ length: 256 }, (_, byte) => {
  const letter = String.fromCharCode(byte);
  if (byte >= 0x80 || /[a-z]/.test(letter)) return small;
  return /[A-Z]/.test(letter) ? capital : /\d/.test(letter) ? digit : other;
});

/** Whether one part of a name ends before `at` and another starts, as in "tax-2026", "tax2026" and "taxReturn". */
export function isBoundary(bytes: Uint8Array, at: number): boolean {
  const before = kinds[bytes[at - 1] as number];
  const after = kinds[bytes[at] as number];
  return before === other || (before !== after && !(before === capital && after === small));
}

export function packTexts(texts: readonly string[]): Texts {
  const count = texts.length;
  const starts = new Int32Array(count + 1);
  const keyLengths = new Uint16Array(count);
  const letters = new Int32Array(count);
  const pairs = new Int32Array(count);
  const initials = new Uint16Array(count);
  const spelled = texts.map((text, index) => {
    const key = isAscii(text) ? text : keyOf(text).slice(0, 0xffff);
    keyLengths[index] = key.length;
    if (key === text && isAscii(text)) return text;
    const keyBytes = Buffer.from(key.split('').map((letter) => byteOf(letter.charCodeAt(0))));
    return keyBytes.toString('latin1') + pathToBytes(text).toString('latin1');
  });
  const bytes = Buffer.from(spelled.join(''), 'latin1');
  for (let index = 0, start = 0; index < count; index++) {
    let [held, paired, starting, previous] = [0, 0, 0, -1];
    for (let at = start, end = start + (keyLengths[index] as number); at < end; at++) {
      const byte = lowered[bytes[at] as number] as number;
      held |= letterBits[byte] as number;
      if (previous >= 0) paired |= pairBit(previous, byte);
      if (previous < 0 || isBoundary(bytes, at)) starting |= initialBit(byte);
      previous = byte;
    }
    letters[index] = held;
    pairs[index] = paired;
    initials[index] = starting;
    starts[index + 1] = start += (spelled[index] as string).length;
  }
  return { bytes, starts, keyLengths, letters, pairs, initials };
}

export function textAt({ bytes, starts, keyLengths }: Texts, index: number): string {
  const [start, end] = [starts[index] as number, starts[index + 1] as number];
  const keyEnd = start + (keyLengths[index] as number);
  const from = keyEnd === end ? start : keyEnd;
  return pathFromBytes(Buffer.from(bytes.buffer, bytes.byteOffset + from, end - from));
}

export function keyAt({ bytes, starts, keyLengths }: Texts, index: number): Uint8Array {
  const start = starts[index] as number;
  return bytes.subarray(start, start + (keyLengths[index] as number));
}
