// What the text in one cell means.
import { type SubjectKind, tidyText } from './gradebook';
import { type Band, type Scale, scaleFacts } from './scales';

export type Grade =
  | { readonly type: 'blank' }
  /** `value` is what is averaged: the score, or its grade points. A typed letter has no `score`. */
  | {
      readonly type: 'scored';
      readonly score?: number;
      readonly value: number;
      readonly band: Band;
      readonly passed: boolean;
    }
  | { readonly type: 'pass-fail'; readonly score?: number; readonly passed: boolean }
  /** A reason for having no grade, such as "absent". */
  | { readonly type: 'mark' }
  | { readonly type: 'invalid'; readonly reason: string };

const words = (list: string) => new Set(list.split('|'));

const blanks = words('|-|--|---|–|—|−|.|n/a|n.a.|na|#n/a|null|none|nan');
const passes = words(
  'pass|passed|p|credit|cr|yes|✓|✔|зачет|зачёт|зачтено|зач|зараховано|зарах|залік|bestanden|apto|aprobado|validé|zal',
);
const failures = words(
  'fail|failed|no pass|not passed|np|no credit|nc|no|✗|незачет|незачёт|не зачет|не зачёт|не зачтено|незач|' +
    'не зараховано|незараховано|незарах|nicht bestanden|no apto|suspenso|non validé|nzal',
);
const marks = words(
  'absent|absence|abs|ab|excused|exc|ex|exempt|exempted|incomplete|inc|i|withdrawn|withdrew|w|missing|missed|' +
    'sick|ill|pending|tbd|audit|no show|not graded|ungraded|not taken|not submitted|' +
    "н|н/а|н/я|н/б|нб|н/з|неявка|не явился|не явилась|отсутствовал|отсутствовала|осв|відсутній|відсутня|не з'явився|" +
    "не з'явилася|зв|abwesend|fehlt|krank|entschuldigt|absente|dispensé|ausente|assente|nb",
);

const wordOf = (text: string) =>
  text
    .toLowerCase()
    .replace('’', "'")
    .replace(/(?<=^[^.]+)\.$/, '');

/** Reads "87.5" and "87,5". No grade reaches 1,000, so a comma is never a thousands separator. */
export function parseNumber(text: string): number | undefined {
  if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,2})?$/i.test(text)) return undefined;
  return Number(Number(text.replace(',', '.')).toPrecision(15));
}

/** The one spelling that is stored: "87,50" → "87.5", "ABSENT" → "absent", "b+" → "B+". Other text is kept. */
export function normaliseGrade(typed: string, scale: Scale): string {
  const text = tidyText(typed);
  if (/^(0|[1-9]\d?)$/.test(text)) return text;
  const word = wordOf(text);
  if (blanks.has(word)) return '';
  const plain = text
    .normalize('NFKC')
    .replace(/[−–]/, '-')
    .replace(/^'|^="(.*)"$/, '$1');
  const outOfHundred = scaleFacts[scale.id].max === 100 ? plain.replace(/ ?(%|\/ ?100)$/, '') : plain;
  const number = parseNumber(outOfHundred.replace(/ ?(points|pts\.?)$/i, ''));
  if (number !== undefined) return String(number);
  const band = bandLettered(plain.replace(' ', ''), scale);
  if (band) return band.letter;
  return passes.has(word) || failures.has(word) || marks.has(word) ? word : text;
}

function bandLettered(text: string, scale: Scale): Band | undefined {
  return scale.bands.find((band) => band.letter.toUpperCase() === text.toUpperCase());
}

function interpret(text: string, scale: Scale): Grade {
  if (text === '') return { type: 'blank' };
  const { min, max } = scaleFacts[scale.id];
  const score = parseNumber(text);
  if (score !== undefined) {
    const band = score <= max ? scale.bands.find(({ from }) => score >= from) : undefined;
    if (!band) return { type: 'invalid', reason: `${text} is outside the scale, ${min} to ${max}` };
    return { type: 'scored', score, value: band.points ?? score, band, passed: score >= scale.passFrom };
  }
  const band = bandLettered(text, scale);
  if (band?.points !== undefined)
    return { type: 'scored', value: band.points, band, passed: band.from >= scale.passFrom };
  const word = wordOf(text);
  if (passes.has(word) || failures.has(word)) return { type: 'pass-fail', passed: passes.has(word) };
  if (marks.has(word)) return { type: 'mark' };
  const expected = `${scale.id === 'us-letters' ? 'a letter, ' : ''}a number from ${min} to ${max}`;
  const reason = band
    ? `${text} is a letter, and this scale needs ${expected}`
    : /^\d{4}-\d\d-\d\d$/.test(text)
      ? `${text} is a date; a spreadsheet may have made it from a number such as 4.5`
      : `“${text}” is not a grade; use ${expected}, pass, fail, or a mark such as absent`;
  return { type: 'invalid', reason };
}

// A gradebook has few distinct grades, and all of them are read again after every edit.
const remembered = new WeakMap<Scale, Map<string, Grade>>();
const maxRemembered = 50_000;

/** `text` comes from `normaliseGrade`. A score in a pass/fail credit only decides whether it is passed. */
export function readGrade(text: string, kind: SubjectKind, scale: Scale): Grade {
  let known = remembered.get(scale);
  if (!known || known.size > maxRemembered) remembered.set(scale, (known = new Map()));
  let grade = known.get(text);
  if (!grade) known.set(text, (grade = interpret(text, scale)));
  if (kind !== 'credit' || grade.type !== 'scored') return grade;
  return { type: 'pass-fail', score: grade.score, passed: grade.passed };
}

/** A grade as reports give it: a number where there is one, and null for a blank. */
export function gradeValue(text: string): number | string | null {
  return text === '' ? null : (parseNumber(text) ?? text);
}
