// One typed word, made ready to be looked for in a million keys. It is the shift-and method: bit N of a state says that
// the word's first N + 1 letters end at the byte just read.
import { forgivesTypo } from '@shared/goto/words';
import { type Texts, isAscii, keyAt, lowered, packTexts } from './texts';

const maxLetters = 30;
const points = { startsName: 30, startsPart: 20, endsPart: 10 };

export const absent = -1;
export const mostPoints = points.startsName + points.endsPart;

const [other, digit, small, capital] = [0, 1, 2, 3];
const kinds = Uint8Array.from({ length: 256 }, (_, byte) => {
  const letter = String.fromCharCode(byte);
  if (byte >= 0x80 || /[a-z]/.test(letter)) return small;
  return /[A-Z]/.test(letter) ? capital : /\d/.test(letter) ? digit : other;
});

/** Whether one part of a name ends before `at` and another starts, as in "tax-2026", "tax2026" and "taxReturn". */
function isBoundary(bytes: Uint8Array, at: number): boolean {
  const before = kinds[bytes[at - 1] as number];
  const after = kinds[bytes[at] as number];
  return before === other || (before !== after && !(before === capital && after === small));
}

export class Word {
  readonly letters: number;
  readonly pairs: number;
  readonly forgivesTypo: boolean;
  /** False if its bytes can match where its letters do not. */
  readonly isSure: boolean;
  private readonly length: number;
  /** For each byte, the places in the word that have it. */
  private readonly places: Int32Array;

  constructor(text: string) {
    const packed = packTexts([text.slice(0, maxLetters)]);
    const key = keyAt(packed, 0).subarray(0, maxLetters);
    this.letters = packed.letters[0] as number;
    this.pairs = packed.pairs[0] as number;
    this.forgivesTypo = forgivesTypo(text);
    this.isSure = isAscii(text) && text.length <= maxLetters;
    this.length = key.length;
    this.places = Int32Array.from(lowered, (byte) =>
      key.reduce((bits, own, place) => (own === byte ? bits | (1 << place) : bits), 0),
    );
  }

  /** How well it sits in a text at best, or `absent`. */
  pointsIn(texts: Texts, index: number): number {
    if (this.letters & ~(texts.letters[index] as number) || this.pairs & ~(texts.pairs[index] as number))
      return absent;
    const { places, length } = this;
    const { bytes } = texts;
    const start = texts.starts[index] as number;
    const end = start + (texts.keyLengths[index] as number);
    const whole = 1 << (length - 1);
    let best = absent;
    for (let at = start, state = 0; at < end; at++) {
      state = ((state << 1) | 1) & (places[bytes[at] as number] as number);
      if ((state & whole) === 0) continue;
      const from = at + 1 - length;
      const forStart = from === start ? points.startsName : isBoundary(bytes, from) ? points.startsPart : 0;
      best = Math.max(best, forStart + (at + 1 === end || isBoundary(bytes, at + 1) ? points.endsPart : 0));
    }
    return best;
  }

  /** The same, with one letter wrong, extra, missing or swapped with the next. */
  pointsWithTypoIn(texts: Texts, index: number): number {
    const { places, length } = this;
    const { bytes } = texts;
    const start = texts.starts[index] as number;
    const end = start + (texts.keyLengths[index] as number);
    const whole = 1 << (length - 1);
    let best = absent;
    for (let at = start, exact = 0, loose = 1, swapping = 0; at < end; at++) {
      const here = places[bytes[at] as number] as number;
      const moved = (exact << 1) | 1;
      const swapped = swapping & (here << 1);
      loose = ((loose << 1) & here) | exact | moved | ((moved & here) << 1) | swapped;
      swapping = (moved << 1) & here;
      exact = moved & here;
      if ((loose & whole) === 0) continue;
      // A swap keeps every letter, so it is the likeliest to be what was meant.
      const forLetters = (swapped & whole) !== 0 || (this.letters & ~(texts.letters[index] as number)) === 0;
      const forStart = at - start <= length ? points.startsName / 2 : 0;
      const forEnd = at + 1 === end || isBoundary(bytes, at + 1) ? points.endsPart : 0;
      best = Math.max(best, (forLetters ? points.startsName / 2 : 0) + forStart + forEnd);
    }
    return best;
  }
}
