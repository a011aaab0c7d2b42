// What it means for typed words to match a name. src-workers/goto/word.ts is a quick way to the same answer.
import { withoutAccents } from '../text/accents';
import { foldCase } from '../text/fold';

const maxWords = 16;
const spelledOut: Readonly<Record<string, string>> = { æ: 'ae', œ: 'oe', '’': "'", '–': '-', '—': '-' };

/** The form in which names and words are compared. */
export const keyOf = (text: string): string =>
  withoutAccents(foldCase(text)).replace(/[æœ’–—]/g, (letter) => spelledOut[letter] ?? letter);

/** Separators and stars part words too, so that a pasted path or a mask finds what it names. */
export function wordsOf(text: string): string[] {
  return [...new Set(keyOf(text).split(/[\s/\\*]+/))].filter((word) => word !== '').slice(0, maxWords);
}

/** With one letter changed, a shorter word is found everywhere, and a number is another number. */
export const forgivesTypo = (word: string): boolean => word.length >= 4 && /\p{L}/u.test(word);

export type Span = readonly [start: number, end: number];

/** Where `key` holds the word with one letter swapped with the next, wrong, extra or missing. */
function findWithTypo(word: string, key: string): Span | undefined {
  if (!forgivesTypo(word)) return undefined;
  let best: Span | undefined;
  for (let start = 0; start < key.length; start++) {
    let same = 0;
    while (same < word.length - 1 && word[same] === key[start + same]) same++;
    const at = start + same;
    const [own, next, rest] = [word.charAt(same), word.charAt(same + 1), word.slice(same + 1)];
    const endings = [next + own + rest.slice(1), key.charAt(at) + rest, rest];
    if (same > 0) endings.push(key.charAt(at) + own + rest);
    for (const ending of endings)
      if (key.startsWith(ending, at) && (!best || same + ending.length > best[1] - best[0]))
        best = [start, at + ending.length];
  }
  return best;
}

/** Each word is in the name or in the folder's path, and one at least in the name. */
export function isMatch(
  words: readonly string[],
  name: string,
  folder: string,
  mayBeLoose: boolean,
): boolean {
  const [nameKey, folderKey] = [keyOf(name), keyOf(folder)];
  const [missing, another] = words.filter((word) => !nameKey.includes(word) && !folderKey.includes(word));
  if (missing === undefined) return words.some((word) => nameKey.includes(word));
  return mayBeLoose && another === undefined && findWithTypo(missing, nameKey) !== undefined;
}

/** The starts and ends, in order, of the parts of `text` that the words stand for. */
export function rangesIn(text: string, words: readonly string[], isLoose: boolean): number[] {
  let key = '';
  const sources: Span[] = [];
  for (const { 0: letter, index } of text.matchAll(/.\p{M}*/gsu)) {
    key += letter.length === 1 && letter < '\x80' ? letter.toLowerCase() : keyOf(letter);
    while (sources.length < key.length) sources.push([index, index + letter.length]);
  }
  const spans = words.flatMap((word): Span[] => {
    const at = key.indexOf(word);
    const span = at >= 0 ? ([at, at + word.length] as const) : isLoose && findWithTypo(word, key);
    return span ? [[sources[span[0]]?.[0] ?? 0, sources[span[1] - 1]?.[1] ?? 0]] : [];
  });
  const ranges: number[] = [];
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start <= (ranges.at(-1) ?? -1)) ranges.push(Math.max(end, ranges.pop() ?? 0));
    else ranges.push(start, end);
  }
  return ranges;
}
