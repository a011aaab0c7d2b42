// A reading of a file that holds the searched word is likelier than one that does not.
import type { Term } from '@shared/find/matcher';
import type { Evidence } from '../text/detect';
import { isPlainText } from './needles';

export const cjk = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const otherAlphabet = /[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hebrew}\p{sc=Arabic}]/u;

/** "Grüße" read as Cyrillic is "GrьЯe", which is no evidence of "ья". */
const withoutMixedWords = (text: string) =>
  text.replace(/\p{L}+/gu, (word) => (/[a-z]/i.test(word) && otherAlphabet.test(word) ? ' ' : word));

const bitsOf = (literal: string) =>
  Array.from(literal).reduce((bits, letter) => bits + (cjk.test(letter) ? 14 : letter > '\x7f' ? 6 : 3), 0);

/** Undefined for a search that reads alike in every encoding. */
export function evidenceOf(terms: readonly Term[]): Evidence | undefined {
  const telling = terms.flatMap(({ literals = [], folding, isLiteral, normalise, find }) =>
    literals
      .filter(
        (literal) =>
          !isPlainText(literal) || folding.accents || (folding.typography && /['"-]/.test(literal)),
      )
      .map((literal) => {
        const holds = (text: string) =>
          folding.accents && isLiteral ? find(text).length > 0 : normalise(text).includes(literal);
        return (text: string) => (holds(text) && holds(withoutMixedWords(text)) ? bitsOf(literal) : 0);
      }),
  );
  return telling.length === 0 ? undefined : (text) => Math.max(...telling.map((bitsIn) => bitsIn(text)));
}
