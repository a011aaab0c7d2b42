// Maxima and weights, as teachers write them in a cell or at the end of a heading.
import { parseNumber } from '../grade';

const figure = '(\\d+(?:[.,]\\d+)?)';
const unit = '(?:points?|pts?|marks?|punkten?|pkt|p|be|puntos|бал(?:ів|и|л|ла|лов)?|б)\\.?';
const outOf = '(?:out of|max(?:imum)?\\.?:?|sur|sobre|von|макс\\.?)';

const amounts = {
  max: new RegExp(`^\\(?(?:/|${outOf})? ?${figure} ?(?:${unit})?\\)?$`, 'iu'),
  weight: new RegExp(`^\\(?${figure} ?%?\\)?$`),
};

/** "50", "/50" or "50 pts"; "20%". Not "1,000", which is one or a thousand. */
export function readAmount(text: string, what: keyof typeof amounts): number | undefined {
  const plain = text.normalize('NFKC');
  const digits = amounts[what].exec(plain)?.[1] ?? (plain.startsWith('-') ? '' : plain);
  return what === 'max' && /^[1-9]\d?[.,]\d{3}$/.test(digits) ? undefined : parseNumber(digits);
}

export interface SplitHeading {
  readonly name: string;
  /** Said to be one, as in "/20" or "out of 50". */
  readonly max?: number;
  /** A bare number in brackets, or after a slash that follows a digit. It may be anything. */
  readonly number?: number;
  readonly weight?: number;
}

const start = '(?:[ ,;:–-]*[([] ?|[ ,;:–-]+)';
const end = ' ?[)\\]]?$';
const endings = [
  ['weight', `${start}(?:weight:? )?${figure} ?%${end}`],
  ['max', `${start}${outOf} ?${figure}(?: ?${unit})?${end}`],
  ['max', `(?:${start}|(?<=\\p{L}))/ ?${figure}(?: ?${unit})?${end}`],
  ['max', ` ?[([]${figure} ?${unit}${end}`],
  ['max', `${start}${figure} ?(?:points|pts|marks|punkte)\\.?${end}`],
  ['number', `(?: ?[([] ?|(?<=\\p{L} ?\\d)/)${figure}${end}`],
].map(([what = '', pattern = '']) => [what, new RegExp(pattern, 'iu')] as const);

/** "Essay (50 pts, 20%)" → Essay, out of 50, with a weight of 20. */
export function splitHeading(heading: string): SplitHeading {
  const found: Record<string, number | undefined> = {};
  let name = heading.normalize('NFKC');
  for (const [what, pattern] of heading.length > 250 ? [] : [...endings, ...endings]) {
    const match = what in found ? null : pattern.exec(name);
    if (!match?.index) continue;
    found[what] = parseNumber(match[1] ?? '');
    name = name.slice(0, match.index);
  }
  return { name, ...found };
}
