import { isAscii, isUtf8 } from 'node:buffer';
import { type Encoding, encodings, isUtf16 } from '@shared/text/encodings';
import { asBuffer, decode, markLength } from './codec';
import { asciiCost, surpriseBits } from './surprise';

export interface Detection {
  readonly encoding: Encoding;
  /** The length of the byte order mark; 0 without one. */
  readonly markBytes: number;
  /** Not text: `encoding` is then only a way to show what text it holds. */
  readonly isBinary: boolean;
}

/** How many bits in favour of a reading its text is worth, beyond its looks: a search's word, if it is there. */
export type Evidence = (text: string) => number;

/** How much of a file's start `detect` looks at. */
export const detectionBytes = 65_536;

const sampleBytes = 512;
const eightBitEncodings = encodings.filter((encoding) => !isUtf16(encoding));
const utf16Encodings = encodings.filter(isUtf16);

/** Ties go to the encodings that people meet most. */
const rarityBits: Partial<Record<Encoding, number>> = {
  'utf-8': -4,
  'windows-1252': 0,
  'windows-1251': 1,
  'utf-16be': 5,
  'utf-16le': 4,
};

interface Reading {
  readonly encoding: Encoding;
  readonly bits: number;
}

function bestReading(sample: Uint8Array, candidates: readonly Encoding[], evidence?: Evidence): Reading {
  return candidates
    .map((encoding) => {
      const text = decode(sample, encoding);
      return {
        encoding,
        bits: surpriseBits(text, encoding) + (rarityBits[encoding] ?? 2) - (evidence?.(text) ?? 0),
      };
    })
    .reduce((best, reading) => (reading.bits < best.bits ? reading : best));
}

/** The words with bytes outside ASCII: the rest reads the same in every 8-bit encoding. */
function tellingWords(bytes: Buffer): Buffer {
  const words: Buffer[] = [];
  // No encoding here has a trail byte below 0x40, so such a byte is a safe place to cut.
  const isInWord = (at: number) => (bytes[at] ?? 0) >= 0x40;
  for (let at = 0, total = 0; at < bytes.length && total < sampleBytes; at++) {
    if (bytes.readUInt8(at) < 0x80) continue;
    let start = at;
    while (isInWord(start - 1) && at - start < 32) start--;
    while (isInWord(at) && at - start < sampleBytes) at++;
    words.push(bytes.subarray(start, at + 1));
    total += at + 1 - start;
  }
  return Buffer.concat(words);
}

/** A file's start may be cut in the middle of a character. */
function startsAsUtf8(head: Buffer, isCut: boolean): boolean {
  return isUtf8(head) || (isCut && [1, 2, 3].some((cut) => isUtf8(head.subarray(0, -cut))));
}

function detectEightBit(bytes: Uint8Array, evidence?: Evidence): Encoding {
  return bestReading(tellingWords(asBuffer(bytes)), eightBitEncodings, evidence).encoding;
}

/** Decodes one line of a file. Files get pasted together, so a line of a UTF-8 file that is not UTF-8 gets its own guess. */
export function decodeLine(bytes: Uint8Array, encoding: Encoding, evidence?: Evidence): string {
  return decode(bytes, encoding === 'utf-8' && !isUtf8(bytes) ? detectEightBit(bytes, evidence) : encoding);
}

/** UTF-16 without a byte order mark, if that explains the bytes better than `rivalBits` does. */
function unmarkedUtf16(sample: Buffer, rivalBits: () => number, evidence?: Evidence): Encoding | undefined {
  // Text has no NUL characters, and most binary files are ruled out here.
  for (let at = 0; at + 1 < sample.length; at += 2) if (sample.readUInt16LE(at) === 0) return undefined;
  const reading = bestReading(sample, utf16Encodings, evidence);
  return reading.bits < rivalBits() ? reading.encoding : undefined;
}

function bitsAsBinary(sample: Buffer): number {
  return sample.reduce(
    (bits, byte) => bits + (byte === 0 ? 6 : Math.min(9.5, byte < 0x80 ? asciiCost(byte) : Infinity)),
    0,
  );
}

/**
 * Works out a file's encoding from its first bytes. Valid UTF-8 is taken at its word unless `doubtsUtf8`,
 * which is for a few bytes that may be valid by chance.
 */
export function detect(bytes: Uint8Array, evidence?: Evidence, doubtsUtf8 = false): Detection {
  for (const encoding of ['utf-8', ...utf16Encodings] as const) {
    const markBytes = markLength(bytes, encoding);
    if (markBytes > 0) return { encoding, markBytes, isBinary: false };
  }
  const text = (encoding: Encoding) => ({ encoding, markBytes: 0, isBinary: false });
  const head = asBuffer(bytes).subarray(0, detectionBytes);
  const sample = head.subarray(0, sampleBytes);

  if (head.includes(0)) {
    const encoding = unmarkedUtf16(sample, () => bitsAsBinary(sample), evidence);
    return encoding ? text(encoding) : { encoding: 'utf-8', markBytes: 0, isBinary: true };
  }
  const isValid = startsAsUtf8(head, head.length === detectionBytes);
  // Alphabets such as Cyrillic are valid UTF-8 when saved as UTF-16, but every other byte is a control code.
  if (isValid && !doubtsUtf8 && !sample.subarray(0, 16).some((byte) => byte < 9)) return text('utf-8');

  const eightBit = isAscii(head) || (isValid && !doubtsUtf8) ? 'utf-8' : detectEightBit(head, evidence);
  const wide =
    head.length % 2 === 0 &&
    unmarkedUtf16(sample, () => bestReading(sample, [eightBit], evidence).bits, evidence);
  return text(wide || eightBit);
}
