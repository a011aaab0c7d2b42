// One typed word, made ready to be looked for in a million keys. It is the shift-and method: bit N of a state says that
// the word's first N + 1 letters end at the byte just read.
import { forgivesTypo } from '@shared/goto/words';
import { type Texts, initialBit, isAscii, isBoundary, keyAt, lowered, packTexts, pairBit } from './texts';

const maxLetters = 30;
const points = { startsName: 30, startsPart: 20, endsPart: 10, keepsLetters: 15 };

export const absent = -1;
export const mostPoints = points.startsName + points.endsPart;

/** For each place where a typo could be, the pairs of letters that a key would hold all the same. */
function pairsAroundTypos(key: Uint8Array): Int32Array {
  const pairAt = (first: number, second: number) => pairBit(key[first] as number, key[second] as number);
  const without = (from: number, to: number) =>
    key.reduce(
      (bits, _, at) => (at + 1 === key.length || (at >= from && at <= to) ? bits : bits | pairAt(at, at + 1)),
      0,
    );
  const changed = Array.from(key, (_, at) => without(at - 1, at));
  const swapped = Array.from(key.subarray(1), (_, at) => without(at - 1, at + 1) | pairAt(at + 1, at));
  return Int32Array.from([...changed, ...swapped]);
}

export class Word {
  readonly letters: number;
  readonly pairs: number;
  readonly forgivesTypo: boolean;
  /** False if its bytes can match where its letters do not. */
  readonly isSure: boolean;
  private readonly length: number;
  private readonly initial: number;
  private readonly typoPairs: Int32Array;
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
    this.initial = initialBit(key[0] as number);
    this.typoPairs = pairsAroundTypos(key);
    this.places = Int32Array.from(lowered, (byte) =>
      key.reduce((bits, own, place) => (own === byte ? bits | (1 << place) : bits), 0),
    );
  }

  /** The most that `pointsIn` could give, told without reading the text. */
  promiseIn(texts: Texts, index: number): number {
    if (this.letters & ~(texts.letters[index] as number) || this.pairs & ~(texts.pairs[index] as number))
      return absent;
    return this.initial & (texts.initials[index] as number) ? mostPoints : points.endsPart;
  }

  /** The same for `pointsWithTypoIn`. */
  promiseWithTypoIn(texts: Texts, index: number): number {
    const { typoPairs } = this;
    const lacking = ~(texts.pairs[index] as number);
    for (let at = 0; at < typoPairs.length; at++)
      if (((typoPairs[at] as number) & lacking) === 0)
        return this.letters & ~(texts.letters[index] as number)
          ? mostPoints - points.keepsLetters
          : mostPoints;
    return absent;
  }

  /** How well it sits in a text at best, or `absent`. */
  pointsIn(texts: Texts, index: number): number {
    if (this.promiseIn(texts, index) === absent) return absent;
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
    // A name with every letter that was typed is the likeliest to be what was meant.
    const forLetters = this.letters & ~(texts.letters[index] as number) ? 0 : points.keepsLetters;
    let best = absent;
    for (let at = start, exact = 0, loose = 1, swapping = 0; at < end; at++) {
      const here = places[bytes[at] as number] as number;
      const moved = (exact << 1) | 1;
      const swapped = swapping & (here << 1);
      loose = ((loose << 1) & here) | exact | moved | ((moved & here) << 1) | swapped;
      swapping = (moved << 1) & here;
      exact = moved & here;
      if ((loose & whole) === 0) continue;
      const forStart = at - start <= length ? points.startsName - points.keepsLetters : 0;
      const forEnd = at + 1 === end || isBoundary(bytes, at + 1) ? points.endsPart : 0;
      best = Math.max(best, forLetters + forStart + forEnd);
    }
    return best;
  }
}
