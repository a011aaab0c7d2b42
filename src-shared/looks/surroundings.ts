import type { Span } from '../viewer/matcher';
import type { Surroundings } from './look';

const reach = 160;

/** Source and rendered text differ in their spaces and signs, but agree in their letters. */
const lettersOf = (text: string) => text.replace(/[^\p{L}\p{N}]+/gu, '');

function sharedLength(a: string, b: string, direction: 1 | -1): number {
  const at = (text: string, count: number) => text.at(direction > 0 ? count : -1 - count);
  let count = 0;
  while (at(a, count) !== undefined && at(a, count) === at(b, count)) count++;
  return count;
}

/** The index of the match in `text` that has the most of `around` around it. */
export function likeliestMatch(text: string, matches: readonly Span[], around?: Surroundings): number {
  if (!around) return 0;
  const [before, after] = [lettersOf(around.before), lettersOf(around.after)];
  const scores = matches.map(
    ({ from, to }) =>
      sharedLength(lettersOf(text.slice(Math.max(0, from - reach), from)), before, -1) +
      sharedLength(lettersOf(text.slice(to, to + reach)), after, 1),
  );
  return scores.reduce((best, score, index) => (score > (scores[best] ?? 0) ? index : best), 0);
}
