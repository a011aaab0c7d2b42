// Text matches in the viewer and the editor where a replace in Find would, whose matcher works a line and a few hits at a time.
import { type Term, compileTerms, maxRanges } from '../find/matcher';
import { UserError } from '../failure';
import { formatCount, plural } from '../text/format';
import type { Query } from './viewing';

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** The matches in `text` that start at or after `start`, in order. None is empty. */
export type Matcher = (text: string, start?: number) => Iterable<Span>;

/** Plain text is matched in pieces of this length, so that many hits in one long line stay cheap. */
const pieceLength = 8192;

function* literalMatches(term: Term, query: Query, text: string, start: number): Generator<Span> {
  // Folding can make three characters of one, and a whole word depends on the character at either side.
  const [lead, tail] = [query.isWholeWord ? 2 : 0, 3 * query.text.length + 2];
  for (let at = start; at < text.length;) {
    const [first, end] = [Math.max(0, at - lead), at + pieceLength];
    const ranges = term.find(text.slice(first, end + tail));
    const begun = at;
    for (const span of spansOf(ranges, first)) {
      if (span.from < at || span.from >= end) continue;
      yield span;
      at = span.to;
    }
    if (ranges.length < 2 * maxRanges || at === begun) at = Math.max(at, end);
  }
}

function* regexMatches(term: Term, text: string, start: number): Generator<Span> {
  let at = start;
  for (let first = start && text.lastIndexOf('\n', start - 1) + 1; first < text.length;) {
    const lineEnd = text.indexOf('\n', first);
    const line = text.slice(first, lineEnd < 0 ? undefined : lineEnd);
    const ranges = term.find(line, at - first);
    const begun = at;
    for (const span of spansOf(ranges, first)) {
      if (span.from < at) continue;
      yield span;
      at = span.to;
    }
    if (ranges.length < 2 * maxRanges || at === begun) at = first += line.length + 1;
  }
}

function spansOf(ranges: readonly number[], offset: number): Span[] {
  return ranges.flatMap((from, index) => {
    const to = ranges[index + 1] ?? from;
    return index % 2 === 0 && to > from ? { from: offset + from, to: offset + to } : [];
  });
}

/** Throws a UserError for a malformed regular expression. */
export function matcherFor(query: Query): Matcher {
  const { matchesCase: caseSensitive, isWholeWord: wholeWord, isRegex: regex } = query;
  const [term] = compileTerms({
    text: query.text,
    mode: 'phrase',
    caseSensitive,
    wholeWord,
    regex,
    isForReplace: true,
  });
  if (!term) return () => [];
  return (text, start = 0) =>
    regex ? regexMatches(term, text, start) : literalMatches(term, query, text, start);
}

/** Reads "4D 5A", "4d5a" or "0x4D, 0x5A". */
export function parseHexBytes(text: string): number[] {
  const groups = text.split(/[\s,:]+|0x|\\x/i).filter(Boolean);
  if (groups.length === 0 || !groups.every((group) => /^([\da-f]{2})+$/i.test(group)))
    throw new UserError('bad-input', 'Write each byte as two hex digits, such as 4D 5A.');
  return (groups.join('').match(/../g) ?? []).map((pair) => parseInt(pair, 16));
}

const tallyLimit = 10_000;

/** "3 of 17", "17 matches" when none is the current one, or "Not found". */
export function tallyOf(matches: Iterable<Span>, selected: Span): string {
  let count = 0;
  let current = 0;
  for (const match of matches) {
    if (++count > tallyLimit) return `Over ${formatCount(tallyLimit)} matches`;
    if (match.from === selected.from && match.to === selected.to) current = count;
  }
  if (count === 0) return 'Not found';
  return current ? `${formatCount(current)} of ${formatCount(count)}` : plural(count, 'match', 'matches');
}

export const emptyQuery: Query = {
  text: '',
  matchesCase: false,
  isWholeWord: false,
  isRegex: false,
  isHex: false,
};
