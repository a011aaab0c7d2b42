// Matching happens on a normal form of each line (accents composed, and perhaps case folded), whose length
// can differ from the line's. This maps places back, so that highlights land on the original text.
import { foldCase } from '../text/fold';
import { asTyped } from '../text/typography';

export type Normaliser = (text: string) => string;

export const compose: Normaliser = (text) => text.normalize('NFC');

export function normaliserFor(caseSensitive: boolean): Normaliser {
  return caseSensitive ? compose : foldCase;
}

/** For a case-blind literal. Folding ŉ sets an apostrophe free. */
export const foldAsTyped: Normaliser = (text) => foldCase(asTyped(text)).replaceAll('ʼ', "'");

// oxlint-disable-next-line no-misleading-character-class
const shortening = /[\p{M}\p{Cf}\u1160-\u11ff]/u;

/** A run of unaccented ASCII, or one character with the marks and Hangul vowels that may combine with it. */
// oxlint-disable-next-line no-control-regex
const piece = /([\0-\x7f]+(?![\p{M}\u1160-\u11ff]))|[^][\p{M}\u1160-\u11ff]*/guy;

/** Turns ascending [start, end, start, end…] places in `normal` into places in `line`. */
export function placesInOriginal(
  places: readonly number[],
  line: string,
  normal: string,
  normalise: Normaliser,
): readonly number[] {
  // Only combining and invisible characters make text shorter, so without them an equal length means that nothing moved.
  if (normal.length === line.length && !shortening.test(line)) return places;

  const lengths = new Map<string, number>();
  const mapped: number[] = [];
  let from = 0;
  for (const { 0: text, 1: ascii, index } of line.matchAll(piece)) {
    if (!ascii && !lengths.has(text)) lengths.set(text, normalise(text).length);
    const to = from + (ascii ? text.length : (lengths.get(text) ?? 0));
    for (let place = places[mapped.length]; place !== undefined; place = places[mapped.length]) {
      const isEnd = mapped.length % 2 === 1;
      if (place > to || (place === to && !isEnd)) break;
      mapped.push(ascii ? index + place - from : isEnd && place > from ? index + text.length : index);
    }
    if (mapped.length === places.length) break;
    from = to;
  }
  while (mapped.length < places.length) mapped.push(line.length);
  return mapped;
}
