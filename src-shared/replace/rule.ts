// What takes the place of a match. The preview in the window and the engine both ask here.
import { UserError } from '../failure';
import type { Match } from '../find/finder';
import { type Term, type TextQuery, compileTerms } from '../find/matcher';
import type { Query } from '../find/query';
import { parseRegex } from '../find/regex-syntax';

export interface Rule {
  readonly query: TextQuery & Pick<Query, 'encoding'>;
  readonly replacement: string;
  /** "Foo" and "FOO" become "Bar" and "BAR". */
  readonly keepsCase: boolean;
}

/** A line end in `text` is LF. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const token = /\$(?:(\d\d?)|\{(\w+)\}|<(\w+)>|([$&]))|\\([nt\\$])/g;
const escapes: Readonly<Record<string, string>> = { n: '\n', t: '\t' };

/** The numbers and names of the expression's groups. */
function groupsIn(source: string): Set<string> {
  const match = new RegExp(`${parseRegex(source.replace(/^\(\?[ims]+\)/, '')).raw}|`, 'u').exec('');
  return new Set([...Array.from(match?.keys() ?? [], String), ...Object.keys(match?.groups ?? {})]);
}

function templateOf({ query, replacement }: Rule): (match: Match) => string {
  if (!query.regex) return () => replacement;
  const known = groupsIn(query.mode === 'phrase' ? query.text : '');
  const parts: (string | { group: string })[] = [];
  let copied = 0;
  for (const { 0: whole, 1: digits, 2: braced, 3: named, 4: sign, 5: escape, index } of replacement.matchAll(
    token,
  )) {
    // As in JavaScript, $12 is group 1 and a 2 unless there are twelve.
    const number = digits && (known.has(String(Number(digits))) ? digits : digits.slice(0, 1));
    const group = number ? String(Number(number)) : (braced ?? named ?? (sign === '&' ? '0' : undefined));
    if (group !== undefined && !known.has(group))
      throw new UserError(
        'bad-input',
        `The expression has no group for ${whole}. Write $$ for a dollar sign.`,
      );
    parts.push(
      replacement.slice(copied, index),
      group ? { group } : (escapes[escape ?? ''] ?? escape ?? '$'),
    );
    copied = index + (number ? 1 + number.length : whole.length);
  }
  parts.push(replacement.slice(copied));
  return ({ groups }) =>
    parts.map((part) => (typeof part === 'string' ? part : (groups[part.group] ?? ''))).join('');
}

const withFirst = (text: string, change: (letter: string) => string) => text.replace(/\p{L}/u, change);
const upper = (text: string) => text.toUpperCase();
const lower = (text: string) => text.toLowerCase();

function inCaseOf(old: string, text: string): string {
  const letters = old.match(/[\p{Lu}\p{Ll}]/gu)?.join('') ?? '';
  if (letters === '') return text;
  if (letters === upper(letters) && letters.length > 1) return upper(text);
  if (letters === lower(letters)) return lower(text);
  return withFirst(text, /^\p{Lu}/u.test(letters) ? upper : lower);
}

export class Replacer {
  /** Those whose matches are replaced. */
  readonly terms: readonly Term[];
  private readonly template: (match: Match) => string;

  /** Throws a UserError for a rule that cannot be read. */
  constructor(private readonly rule: Rule) {
    const { query } = rule;
    if (query.text === '' || query.mode === 'none')
      throw new UserError('bad-input', 'Say which text is to be replaced.');
    this.terms = compileTerms({ ...query, and: [], not: [], isForReplace: true });
    this.template = templateOf(rule);
  }

  /** In order, and never overlapping. Half of a character is not replaced. */
  editsIn(text: string, from = 0): Edit[] {
    const all = this.terms.flatMap((term) => term.matches(text, from));
    if (this.terms.length > 1) all.sort((a, b) => a.start - b.start || b.end - a.end);
    const edits: Edit[] = [];
    for (const match of all) {
      const { start, end, isPartial } = match;
      if (isPartial || start < (edits.at(-1)?.end ?? 0)) continue;
      const typed = this.template(match);
      edits.push({ start, end, text: this.rule.keepsCase ? inCaseOf(text.slice(start, end), typed) : typed });
    }
    return edits;
  }
}

/** Throws a UserError for a rule that cannot be read. */
export const checkRule = (rule: Rule): void => void new Replacer(rule);
