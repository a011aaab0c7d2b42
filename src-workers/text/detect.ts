// Which encoding a file is in. A byte order mark or valid UTF-8 settles it; otherwise the library does, and the
// searched word counts as evidence.
import { isAscii, isUtf8 } from 'node:buffer';
import { type Encoding, detectedEncodings, isUtf16 } from '@shared/text/encodings';
import { asBuffer, decode, markLength } from './codec';
import { likelihoods } from './likelihood';
import { cjkOrder, controlCode, isMostlyAscii, possibleOrders, utf16Encodings } from './utf-16';

export interface Detection {
  readonly encoding: Encoding;
  /** The length of the byte order mark; 0 without one. */
  readonly markBytes: number;
  /** Not text: `encoding` is then only a way to show what text it holds. */
  readonly isBinary: boolean;
}

/**
 * How many bits in favour of a reading its text is worth, beyond its looks: a search's word, if it is there.
 * `sample` is given where the text is one of many readings of those bytes.
 */
export type Evidence = (text: string, sample?: Uint8Array) => number;

/** How much of a file's start `detect` looks at. */
export const detectionBytes = 65_536;

const sampleBytes = 4096;
const sampleLineBytes = 256;
const legacyEncodings = detectedEncodings.filter((encoding) => encoding !== 'utf-8' && !isUtf16(encoding));

/** What the library's certainty is worth beside the evidence: more than a letter or two, and less than a long word. */
const certaintyBits = 40;
/** Bytes are seldom valid UTF-8 by chance. It takes a Chinese character, or three letters, to think otherwise. */
const validUtf8Bits = 13;
/** Any two bytes are a character in UTF-16, so it takes two Chinese characters to believe in that. */
const unmarkedUtf16Bits = 27;

/** On a few words the library hardly tells the Latin code pages apart, and most such files are Western. */
const westernBits = 0.4;
/** These spell whole words outside ASCII. So one such letter alone, as in "cafι", is a misread accent. */
const otherAlphabets = /[\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Thai}]/u;

function bestReading(sample: Uint8Array, candidates: readonly Encoding[], evidence?: Evidence): Encoding {
  const hasOnlyLoneLetters = !sample.some((byte, index) => byte > 0x7f && (sample[index + 1] ?? 0) > 0x7f);
  const bits = likelihoods(sample, candidates).map((likelihood, index) => {
    const encoding = candidates[index] as Encoding;
    const text = evidence || hasOnlyLoneLetters ? decode(sample, encoding) : '';
    const isMisread = hasOnlyLoneLetters && !isUtf16(encoding) && otherAlphabets.test(text);
    const prior = encoding === 'windows-1252' ? westernBits : 0;
    return (
      (likelihood === undefined || isMisread ? -1 : certaintyBits * likelihood + prior) +
      (evidence?.(text, sample) ?? 0)
    );
  });
  return candidates[bits.indexOf(Math.max(...bits))] as Encoding;
}

/** The lines that are not UTF-8, from shortly before their first byte outside ASCII. The rest would tell nothing. */
function tellingLines(bytes: Buffer): Buffer {
  const lines: Buffer[] = [];
  let total = 0;
  for (const { 0: line, index } of bytes.toString('latin1').matchAll(/[^\r\n]+[\r\n]?/g)) {
    if (isUtf8(bytes.subarray(index, index + line.length))) continue;
    const start = index + Math.max(0, line.search(/[\x80-\xff]/) - sampleLineBytes);
    const piece = bytes.subarray(start, Math.min(index + line.length, start + sampleBytes - total));
    lines.push(piece);
    if ((total += piece.length) >= sampleBytes) break;
  }
  return Buffer.concat(lines);
}

/** A file's start may be cut in the middle of a character. */
function startsAsUtf8(head: Buffer, isCut: boolean): boolean {
  return isUtf8(head) || (isCut && [1, 2, 3].some((cut) => isUtf8(head.subarray(0, -cut))));
}

/** For bytes that are not valid UTF-8. They are taken for it still if only a stray byte here and there is wrong. */
function detectEightBit(bytes: Buffer, evidence?: Evidence): Encoding {
  const text = bytes.toString();
  const count = (pattern: RegExp) => text.length - text.replace(pattern, '').length;
  if (count(/[\x80-\ufffc]+/g) > 4 * count(/\ufffd+/g)) return 'utf-8';
  return bestReading(tellingLines(bytes), legacyEncodings, evidence);
}

/** A short line of Chinese, or of DOS's Cyrillic, is now and then valid UTF-8 by chance. A longer one never is. */
const chanceUtf8Characters = 6;

function isPastedUtf8(bytes: Uint8Array, encoding: Encoding, evidence?: Evidence): boolean {
  if (isUtf16(encoding) || isAscii(bytes) || !isUtf8(bytes)) return false;
  const text = decode(bytes, 'utf-8');
  const lead = evidence ? evidence(text) - evidence(decode(bytes, encoding)) : 0;
  if (lead !== 0) return lead > 0;
  return (
    /^(windows-125|iso-)/.test(encoding) || text.replace(/\p{ASCII}+/gu, '').length > chanceUtf8Characters
  );
}

/** Decodes one line of a file. Files get pasted together, so a line may be UTF-8 when the rest is not, or the reverse. */
export function decodeLine(bytes: Uint8Array, encoding: Encoding, evidence?: Evidence): string {
  if (encoding !== 'utf-8')
    return decode(bytes, isPastedUtf8(bytes, encoding, evidence) ? 'utf-8' : encoding);
  return decode(bytes, isUtf8(bytes) ? encoding : detectEightBit(asBuffer(bytes), evidence));
}

const maxStrayNuls = 8;

/** A crash leaves a hole of NULs between the lines of a log, and some programs log a few by mistake. */
export function hasBinaryNuls(head: Buffer): boolean {
  if (!head.includes(0)) return false;
  if (controlCode.test(head.toString('latin1', 0, sampleLineBytes))) return true;
  const text = head.toString('latin1');
  const lineCount = text.split('\n').length - 1;
  const strayCount = text.match(/[^\0\n]\0/g)?.length ?? 0;
  return controlCode.test(text) || strayCount > maxStrayNuls || lineCount < Math.max(2, 2 * strayCount + 1);
}

/** A line that was logged after a hole, as it was written. */
export function afterHole(line: string): string {
  let start = 0;
  while (line.charCodeAt(start) === 0) start++;
  return start === 0 ? line : line.slice(start);
}

/** The one of `rivals` that the searched word speaks for, by more than `bitsAgainst` it, beside UTF-8. */
function spokenFor(
  sample: Buffer,
  rivals: readonly Encoding[],
  evidence: Evidence | undefined,
  bitsAgainst: (encoding: Encoding) => number,
): Encoding | undefined {
  if (!evidence || rivals.length === 0) return undefined;
  const asUtf8 = evidence(decode(sample, 'utf-8'), sample);
  return rivals.find(
    (encoding) => evidence(decode(sample, encoding), sample) - asUtf8 > bitsAgainst(encoding),
  );
}

/** For bytes with NULs or control codes, which are UTF-16 without a mark if they are text at all. */
function detectUtf16(sample: Buffer, evidence?: Evidence): Encoding | undefined {
  const orders = possibleOrders(sample);
  if (orders.length === 0) return undefined;
  const isPlain = isMostlyAscii(sample);
  const known =
    spokenFor(sample, orders, evidence, () => (isPlain ? unmarkedUtf16Bits : 0)) ?? cjkOrder(sample, orders);
  if (known || isPlain) return known;
  const reading = bestReading(sample, ['utf-8', ...orders]);
  return isUtf16(reading) ? reading : undefined;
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

  // Alphabets such as Cyrillic are valid UTF-8 when saved as UTF-16, but every other byte is a control code.
  const wide =
    (head.includes(0) || sample.subarray(0, 16).some((byte) => byte < 9)) && detectUtf16(sample, evidence);
  if (wide) return text(wide);
  if (hasBinaryNuls(head)) return { encoding: 'utf-8', markBytes: 0, isBinary: true };

  const isValid = startsAsUtf8(head, head.length === detectionBytes);
  if (isValid && !doubtsUtf8) return text('utf-8');
  // Chinese and Japanese in UTF-16 may have neither.
  const orders = head.length % 2 === 0 ? possibleOrders(sample) : [];
  const cjk = cjkOrder(sample, orders);
  const bitsAgainst = (encoding: Encoding) =>
    isUtf16(encoding) && !(isValid && encoding === cjk) ? unmarkedUtf16Bits : validUtf8Bits;
  const disguised = spokenFor(
    sample,
    isValid ? [...legacyEncodings, ...orders] : orders,
    evidence,
    bitsAgainst,
  );
  if (disguised || isValid) return text(disguised ?? 'utf-8');
  return text(
    cjk ? bestReading(sample, [cjk, ...legacyEncodings], evidence) : detectEightBit(head, evidence),
  );
}
