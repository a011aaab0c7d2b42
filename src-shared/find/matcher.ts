// What it means for a line of text to match. The engine's byte scan only chooses which lines to ask about.
import { UserError } from '../failure';
import { accentedForms, ligatures, marksAfter } from '../text/accents';
import { foldCase } from '../text/fold';
import { type Finder, type Ranges, finderOf } from './finder';
import { maxWords } from './limits';
import { type Normaliser, compose, foldAsTyped, normaliserFor } from './normal-form';
import type { Query } from './query';
import { needsLineBreak, parseRegex, requiredLiterals, unicodeSource } from './regex-syntax';
import { wordsOf } from './words';

export { type Ranges, maxRanges } from './finder';

export type TextQuery = Pick<
  Query,
  | 'text'
  | 'mode'
  | 'caseSensitive'
  | 'wholeWord'
  | 'regex'
  | 'ignoreAccents'
  | 'spansLines'
  | 'and'
  | 'not'
  | 'isForReplace'
>;

/** What else than itself a character of a literal stands for. */
export interface Folding {
  readonly caseSensitive: boolean;
  readonly typography: boolean;
  readonly accents: boolean;
}

/** One word, phrase or expression of a search. */
export interface Term extends Finder {
  /** Every match contains one of these, in normal form. Undefined when there is no telling. */
  readonly literals: readonly string[] | undefined;
  /** Whether `literals[0]` is the whole term. */
  readonly isLiteral: boolean;
  /** It is to be given several lines at once, joined by LF. */
  readonly spansLines: boolean;
  readonly folding: Folding;
  readonly normalise: Normaliser;
}

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

function withAccents(letters: string): string {
  const each = Array.from(letters, (letter) => {
    const [forms, marks] = [accentedForms(letter), marksAfter(letter)];
    const choice = forms.length > 0 ? `[${letter}${forms.join('')}]` : letter;
    return marks.length > 0 ? `${choice}[${marks.join('')}]*` : choice;
  }).join('');
  return Object.hasOwn(ligatures, letters) ? `(?:${each}|${ligatures[letters]})` : each;
}

/** A line may end with blanks, and the next be indented. */
const orLineBreak = (spaces: string) => String.raw`(?:[ \t]{0,200}\n[ \t]{0,200}|${spaces})`;

function literalTerm(text: string, query: TextQuery): Term {
  const { caseSensitive, wholeWord, ignoreAccents: accents = false, isForReplace } = query;
  // Someone who looks for nothing but an invisible character means it.
  const typography = !caseSensitive && (accents || !isForReplace) && foldAsTyped(text) !== '';
  const normalise = typography ? foldAsTyped : normaliserFor(caseSensitive);
  const literal = normalise(text).replace(/\r\n?/g, '\n');
  const spansLines = query.spansLines === true && /[ \n]/.test(literal);
  const source = escaped(literal);
  const finished = (body: string) => (spansLines ? body.replace(/ +/g, orLineBreak) : body);
  const [longest = ''] = literal.split(/[ \t\n]+/).toSorted((a, b) => b.length - a.length);
  return {
    literals: spansLines ? (longest === '' ? undefined : [longest]) : [literal],
    isLiteral: !spansLines,
    spansLines,
    folding: { caseSensitive, typography, accents },
    normalise,
    ...finderOf({
      sources: [finished(source), finished(accents ? source.replace(/[ao]e|\p{L}/giu, withAccents) : source)],
      forms: [normalise],
      flags: caseSensitive ? '' : 'i',
      wholeWord,
    }),
  };
}

// oxlint-disable-next-line no-misleading-character-class
const specialFolding = /[\u0307\u0345ßẞİıŉևẚ\u1f80-\u1ffc\ufb00-\ufb17]/;

/** The i flag alone equates neither ß with ss nor İ with i, so a line with such letters gets a second try, folded. */
const foldIfSpecial: Normaliser = (text) => (specialFolding.test(text) ? foldCase(text) : compose(text));

function regexTerm(text: string, query: TextQuery): Term {
  const { caseSensitive, wholeWord } = query;
  const [prefix = '', modes = ''] = /^\(\?([ims]+)\)/.exec(text) ?? [];
  if (modes.includes('i') && caseSensitive) {
    throw new UserError(
      'bad-input',
      'The expression starts with (?i), but the search is case-sensitive. Remove one of the two.',
    );
  }
  const pattern = parseRegex(text.slice(prefix.length));
  const spansLines = query.spansLines === true || needsLineBreak(pattern);
  // Every kind of line end is given as LF.
  const joined = spansLines
    ? parseRegex(pattern.raw.replace(/\\r\\n|\\[^]/g, (code) => (code.length > 2 ? '\\n' : code)))
    : pattern;
  const normalise = normaliserFor(caseSensitive);
  const literals = requiredLiterals(joined)?.map(normalise);
  return {
    literals,
    isLiteral: false,
    spansLines,
    folding: { caseSensitive, typography: false, accents: false },
    normalise,
    ...finderOf({
      sources: [joined.raw, unicodeSource(joined)],
      forms: caseSensitive ? [compose] : [compose, foldIfSpecial],
      flags:
        (caseSensitive ? '' : 'i') +
        (spansLines ? 'm' : '') +
        (!spansLines || modes.includes('s') ? 's' : ''),
      wholeWord,
    }),
  };
}

/** Those of the text first, then of `and`, then of `not`. Throws a UserError for what cannot be searched for. */
export function compileTerms(query: TextQuery): Term[] {
  const { text, mode, and = [], not = [] } = query;
  const own = mode === 'all' || mode === 'any' ? wordsOf(text) : [text];
  const texts = [...own, ...and, ...not];
  if (!query.spansLines && [text, ...texts].some((one) => /[\r\n]/.test(one)))
    throw new UserError(
      'bad-input',
      'The search text has a line break. Switch on “Across lines”, or give -U.',
    );
  if (own.length === 0 || [...and, ...not].includes(''))
    throw new UserError('bad-input', 'Type at least one word to search for.');
  if (texts.length > maxWords)
    throw new UserError('bad-input', `A search takes up to ${maxWords} words; this one has ${texts.length}.`);
  return texts.map((one) => (query.regex ? regexTerm : literalTerm)(one, query));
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
