// Working out a file's code page takes milliseconds, and the first time a tenth of a second. A file with only a few
// bytes beyond ASCII on each line can mostly be seen not to match without that.
import type { Pattern } from './pattern';
import { isPlainText } from './needles';

/** One such byte can begin a character that stands for this many of a literal, as ß does for ss. */
const mostLetters = 2;

/** Whether no reading of this 8-bit text holds any term of a search for ASCII. */
export function matchesInNoEncoding({ terms, spansLines }: Pattern, bytes: Buffer): boolean {
  const literals = terms.flatMap((term) => term.literals ?? ['']).map((literal) => literal.toLowerCase());
  if (spansLines || !literals.every(isPlainText)) return false;
  const text = bytes.toString('latin1').toLowerCase();
  if (literals.some((literal) => text.includes(literal))) return false;
  for (const [line] of text.matchAll(/[^\r\n]+/g)) {
    const count = line.length - line.replace(/[^\0-\x7f]+/g, '').length;
    if (count === 0) continue;
    for (const literal of literals) {
      // Those characters cut a match into so many runs of ASCII, of which one is at least this long.
      const length = Math.ceil((literal.length - mostLetters * count) / (count + 1));
      if (length <= 0) return false;
      for (let at = 0; at + length <= literal.length; at++)
        if (line.includes(literal.slice(at, at + length))) return false;
    }
  }
  return true;
}
