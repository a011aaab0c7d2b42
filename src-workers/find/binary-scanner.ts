// Binary files have no lines and no one encoding. Needles look for the text in each likely encoding, and the
// bytes around a fit are decoded to confirm it.
import { type Encoding, isUtf16 } from '@shared/text/encodings';
import { decode } from '../text/codec';
import { memory } from './kernel';
import type { Pattern } from './pattern';

/** Context on each side of a fit, for word boundaries and the rest of a regular expression. */
const contextBytes = 256;

/** Chunks overlap by this much, so that a match across an edge is whole in one of them. */
export function binaryOverlapBytes(pattern: Pattern): number {
  const { text, and = [], not = [] } = pattern.query;
  return 2 * contextBytes + 8 * Math.max(...[text, ...and, ...not].map(({ length }) => length));
}

// oxlint-disable-next-line no-control-regex
const separators = /[\0\r\n]+/;

function matchesAround(
  pattern: Pattern,
  found: number,
  from: number,
  to: number,
  encoding: Encoding,
  isSurvey: boolean,
): boolean {
  const lead = Math.min(contextBytes, found - from);
  const start = found - (isUtf16(encoding) ? lead & ~1 : lead);
  const end = Math.min(to, found + binaryOverlapBytes(pattern) - contextBytes);
  // Decoded apart, so that the bytes before the fit cannot pair up with its first.
  const before = decode(memory.subarray(start, found), encoding).split(separators).at(-1) ?? '';
  const [after = ''] = decode(memory.subarray(found, end), encoding).split(separators, 1);
  // A cut in mid-line would look like the start of a word or a line.
  const isCut = lead === contextBytes && before.length > contextBytes / 4;
  return pattern.match(before + after, isCut ? 1 : 0, isSurvey).length > 0;
}

/**
 * Looks for matches that start between `from` and `to`, in text that runs from `first` to `last`. Returns the
 * address of one, or -1; a survey goes on until the verdict on the file is certain.
 */
export function scanBinary(
  pattern: Pattern,
  from: number,
  to: number,
  first: number,
  last: number,
  isSurvey: boolean,
): number {
  const isEnough = () => !isSurvey || pattern.conditions.isSettled(pattern.termsFound);
  const needleSets = pattern.binaryNeedles();
  if (!needleSets) {
    const pieces = decode(memory.subarray(from, last), pattern.query.encoding ?? 'utf-8').split(separators);
    return pieces.some((piece) => piece !== '' && pattern.match(piece, 0, isSurvey).length > 0 && isEnough())
      ? from
      : -1;
  }
  for (const [encoding, needles] of needleSets) {
    needles.begin(last);
    for (let found = needles.find(from); found < to; found = needles.find(found + 1)) {
      if (matchesAround(pattern, found, first, last, encoding, isSurvey) && isEnough()) return found;
    }
  }
  return -1;
}
