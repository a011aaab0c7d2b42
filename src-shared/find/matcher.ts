// What it means for a line of text to match. The engine's byte scan only chooses which lines to ask about.
import { UserError } from '../failure';
import { foldCase } from '../text/fold';
import { maxWords } from './limits';
import { type Normaliser, compose, normaliserFor, placesInOriginal } from './normal-form';
import type { Query } from './query';
import { parseRegex, requiredLiterals, unicodeSource, wordClass } from './regex-syntax';

export type TextQuery = Pick<Query, 'text' | 'mode' | 'caseSensitive' | 'wholeWord' | 'regex'>;

/** [start, end, start, end…] in a line, ascending. Empty when nothing matches. */
export type Ranges = readonly number[];

/** Ranges only serve highlighting, so a line needs no more than fit in a snippet. */
export const maxRanges = 64;

/** One word, phrase or expression of a search. */
export interface Term {
  /** Every match contains one of these, in normal form. Undefined when there is no telling. */
  readonly literals: readonly string[] | undefined;
  /** Whether `literals[0]` is the whole term. */
  readonly isLiteral: boolean;
  /** The matches that start at or after `from`, which is approximate when normalising changes lengths. */
  find(line: string, from?: number): Ranges;
}

// oxlint-disable-next-line no-control-regex
const beyondAscii = /[^\0-\x7f]/;
const none: Ranges = [];

function rangesOf(regex: RegExp, text: string, from: number): Ranges {
  regex.lastIndex = from;
  let match = regex.exec(text);
  if (!match) return none;
  const ranges: number[] = [];
  for (; match && ranges.length < 2 * maxRanges; match = regex.exec(text)) {
    // An empty match shows that the line matches, but there is nothing to highlight.
    if (match[0] !== '' || ranges.length === 0) ranges.push(match.index, regex.lastIndex);
    if (match[0] === '') regex.lastIndex += (text.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1;
  }
  return ranges;
}

/** `sources` are the pattern for ASCII lines, where simpler classes are much faster, and for all others. */
function finder(
  sources: readonly [string, string],
  forms: readonly Normaliser[],
  { caseSensitive, wholeWord }: TextQuery,
): Term['find'] {
  const compile = (source: string, word: string) =>
    new RegExp(wholeWord ? `(?<!${word})(?:${source})(?!${word})` : source, caseSensitive ? 'gsu' : 'gsui');
  const forAscii = compile(sources[0], String.raw`\w`);
  const forAll = compile(sources[1], wordClass);
  return (line, from = 0) => {
    if (!beyondAscii.test(line)) return rangesOf(forAscii, line, from);
    let tried: string | undefined;
    for (const normalise of forms) {
      const normal = normalise(line);
      if (normal === tried) continue;
      tried = normal;
      const ranges = rangesOf(forAll, normal, from);
      if (ranges.length > 0) return placesInOriginal(ranges, line, normal, normalise);
    }
    return none;
  };
}

function literalTerm(text: string, query: TextQuery): Term {
  const normalise = normaliserFor(query.caseSensitive);
  const literal = normalise(text);
  const source = literal.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return { literals: [literal], isLiteral: true, find: finder([source, source], [normalise], query) };
}

// oxlint-disable-next-line no-misleading-character-class
const specialFolding = /[\u0307\u0345ßẞİıŉևẚ\u1f80-\u1ffc\ufb00-\ufb17]/;

/** The i flag alone equates neither ß with ss nor İ with i, so a line with such letters gets a second try, folded. */
const foldIfSpecial: Normaliser = (text) => (specialFolding.test(text) ? foldCase(text) : compose(text));

function regexTerm(text: string, query: TextQuery): Term {
  const ignoresCase = text.startsWith('(?i)');
  if (ignoresCase && query.caseSensitive) {
    throw new UserError(
      'bad-input',
      'The expression starts with (?i), but the search is case-sensitive. Remove one of the two.',
    );
  }
  const pattern = parseRegex(ignoresCase ? text.slice(4) : text);
  const forms = query.caseSensitive ? [compose] : [compose, foldIfSpecial];
  return {
    literals: requiredLiterals(pattern)?.map(normaliserFor(query.caseSensitive)),
    isLiteral: false,
    find: finder([pattern.raw, unicodeSource(pattern)], forms, query),
  };
}

/** Splits on spaces; quotes keep a phrase whole. */
function wordsOf(text: string): string[] {
  return [...new Set([...text.matchAll(/"([^"]+)"|\S+/g)].map(([word, quoted]) => quoted ?? word))];
}

/** Throws a UserError for text that cannot be searched for. */
export function compileTerms(query: TextQuery): Term[] {
  if (/[\r\n]/.test(query.text))
    throw new UserError('bad-input', 'The search text has a line break. Find matches within one line.');
  const texts = query.mode === 'all' || query.mode === 'any' ? wordsOf(query.text) : [query.text];
  if (texts.length === 0) throw new UserError('bad-input', 'Type at least one word to search for.');
  if (texts.length > maxWords)
    throw new UserError('bad-input', `A search takes up to ${maxWords} words; this one has ${texts.length}.`);
  return texts.map((text) => (query.regex ? regexTerm : literalTerm)(text, query));
}

/** Joins the ranges of several terms. */
export function mergeRanges(a: Ranges, b: Ranges): Ranges {
  if (a.length === 0 || b.length === 0) return a.length === 0 ? b : a;
  const all = [...a, ...b];
  const pairs = all.flatMap((start, index) => (index % 2 ? [] : [[start, all[index + 1] ?? start] as const]));
  const merged: number[] = [];
  for (const [start, end] of pairs.toSorted((x, y) => x[0] - y[0])) {
    const lastEnd = merged.at(-1) ?? -1;
    if (start > lastEnd) merged.push(start, end);
    else merged[merged.length - 1] = Math.max(lastEnd, end);
  }
  return merged;
}
