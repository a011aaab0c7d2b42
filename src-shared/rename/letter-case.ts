import { splitExtension } from '../files/paths';

export const letterCases = ['unchanged', 'lower', 'upper', 'words', 'sentence'] as const;
export type LetterCase = (typeof letterCases)[number];

/** An apostrophe stays inside its word, so "don't" does not become "Don'T". */
const word = /[\p{L}\p{M}\p{N}]+(?:['’][\p{L}\p{M}]+)*/gu;

function capitalise(text: string): string {
  const [first = '', ...rest] = text;
  return first.toUpperCase() + rest.join('').toLowerCase();
}

/** Changes the case of `text`, which stands between `before` and `after` in a name. An extension is not a word. */
export function changeCase(text: string, letterCase: LetterCase, before = '', after = ''): string {
  if (letterCase === 'unchanged') return text;
  if (letterCase === 'upper') return text.toUpperCase();
  if (letterCase === 'lower') return text.toLowerCase();
  const stemEnd = splitExtension(before + text + after)[0].length - before.length;
  const continuesWord = /[\p{L}\p{M}\p{N}]$/u.test(before);
  let count = 0;
  return text.replace(word, (found, at: number) => {
    const isStart = at < stemEnd && !(at === 0 && continuesWord) && (letterCase === 'words' || count++ === 0);
    return isStart ? capitalise(found) : found.toLowerCase();
  });
}
