// What the text in one cell means.
import { type Subject, type SubjectKind, tidyText } from './gradebook';
import { type Band, type Scale, factsOf, reaches, scoreForPercentage } from './scales';

export type Grade =
  | { readonly type: 'blank' }
  /** `value` is what is averaged: the score, its grade points or its percentage. A typed letter has no `score`. */
  | {
      readonly type: 'scored';
      readonly score?: number;
      readonly value: number;
      readonly band: Band;
      readonly passed: boolean;
    }
  | { readonly type: 'pass-fail'; readonly score?: number; readonly passed: boolean }
  /** Points out of an unknown maximum, which can be added up but not judged. */
  | { readonly type: 'points'; readonly score: number }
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
const absences = words(
  'absent|absence|abs|ab|missed|sick|ill|no show|н|н/я|н/б|нб|хв|неявка|не явился|не явилась|отсутствовал|' +
    "отсутствовала|відсутній|відсутня|не з'явився|не з'явилася|abwesend|fehlt|krank|absente|ausente|assente|nb",
);
const marks = new Set([
  ...absences,
  ...words(
    'excused|exc|ex|exempt|exempted|incomplete|inc|i|withdrawn|withdrew|w|missing|pending|tbd|audit|not graded|' +
      'ungraded|not taken|not submitted|н/а|н/з|осв|зв|entschuldigt|befreit|dispensé|disp|exento|zw',
  ),
]);

const wordOf = (text: string) =>
  text
    .toLowerCase()
    .replace('’', "'")
    .replace(/(?<=^[^.]+)\.$/, '');

export const isAbsence = (text: string) => absences.has(wordOf(text));

/** Reads "87.5" and "87,5". No grade reaches 1,000, so a comma is never a thousands separator. */
export function parseNumber(text: string): number | undefined {
  if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,2})?$/i.test(text)) return undefined;
  return Number(Number(text.replace(',', '.')).toPrecision(15));
}

/**
 * The one spelling that is stored: "87,50" → "87.5", "ABSENT" → "absent", "b+" → "B+". Other text is kept.
 * Out of a `max` of 20, both "15/20" and "75%" are "15".
 */
export function normaliseGrade(typed: string, scale: Scale, max?: number): string {
  const text = tidyText(typed);
  if (/^(0|[1-9]\d?)$/.test(text)) return text;
  const word = wordOf(text);
  if (blanks.has(word)) return '';
  const plain = text
    .normalize('NFKC')
    .replace(/[−–]/, '-')
    .replace(/^'|^="(.*)"$/, '$1');
  const [, figure = '', percent, outOf] =
    /^(.*?) ?(?:(%)|(?:\/|out of) ?([\d.,]+))? ?(?:points|pts\.?)?$/i.exec(plain) ?? [];
  const number = parseNumber(figure);
  // On other scales, "4/5" and "10/12" are how a journal writes two marks for one lesson.
  const { best } = factsOf(scale);
  const top = max ?? (best % 10 === 0 ? best : undefined);
  if (number !== undefined) {
    if (percent && max) return String(Number(((number * max) / 100).toPrecision(12)));
    if (percent ? top === 100 : !outOf || parseNumber(outOf) === top) return String(number);
  }
  if (scale.id === 'german' && /^[1-6] ?[+-]$/.test(plain)) return plain.replace(' ', '');
  const band = bandLettered(plain.replace(' ', ''), scale);
  if (band) return band.letter;
  return passes.has(word) || failures.has(word) || marks.has(word) ? word : text;
}

function bandLettered(text: string, scale: Scale): Band | undefined {
  return scale.bands.find((band) => band.letter.toUpperCase() === text.toUpperCase());
}

const outside = (reason: string): Grade => ({ type: 'invalid', reason });

/** `value` is what is averaged, and `placed` is where it stands on the scale. */
function scored(scale: Scale, score: number | undefined, placed: number, value?: number): Grade {
  const band = scale.bands.find(({ from }) => reaches(scale, placed, from));
  if (!band) return outside(`${score} is in none of the scale’s bands`);
  const passed = reaches(scale, placed, scale.passFrom);
  return { type: 'scored', score, value: value ?? band.points ?? placed, band, passed };
}

/** What a subject's points are out of. An infinite maximum is one that nobody knows. */
export type Points = Pick<Subject, 'allowsExtra'> & { readonly max: number };

function interpretPoints(score: number, scale: Scale, { max, allowsExtra }: Points): Grade {
  if (score < 0) return outside(`${score} is less than no points`);
  if (score > max && !allowsExtra) return outside(`${score} is more than the maximum of ${max} points`);
  if (max === 0 || max === Infinity) return { type: 'points', score };
  const percentage = Number(((100 * score) / max).toPrecision(15));
  return scored(scale, score, scoreForPercentage(scale, percentage), percentage);
}

/** A German + or - moves a grade by this much. */
const tendency = 0.3;

function interpret(text: string, scale: Scale, points?: Points): Grade {
  if (text === '') return { type: 'blank' };
  const { min, max } = points ? { min: 0, max: points.max } : factsOf(scale);
  const score = parseNumber(text);
  if (score !== undefined) {
    if (points) return interpretPoints(score, scale, points);
    const isInRange = score <= max && score >= (scale.id === 'german' ? min - tendency : min);
    return isInRange
      ? scored(scale, score, score)
      : outside(`${text} is outside the scale, ${min} to ${max}`);
  }
  const band = bandLettered(text, scale);
  const takesLetters = !points && (scale.id === 'us-letters' || scale.id === 'ects');
  if (band && takesLetters) {
    // ECTS has no grade points, so a letter counts as the middle of its band.
    const ceiling = scale.bands[scale.bands.indexOf(band) - 1]?.from ?? max;
    return scored(scale, undefined, band.from, band.points ?? (band.from + ceiling) / 2);
  }
  if (!points && scale.id === 'german' && /^([1-6]\+|[1-5]-)$/.test(text))
    return scored(scale, undefined, Number(text[0]) + (text[1] === '+' ? -tendency : tendency));
  const word = wordOf(text);
  if (passes.has(word) || failures.has(word)) return { type: 'pass-fail', passed: passes.has(word) };
  if (marks.has(word)) return { type: 'mark' };
  const range = max === Infinity ? 'of points' : `from ${min} to ${max}`;
  const expected = `${takesLetters ? 'a letter, ' : ''}a number ${range}`;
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
export function readGrade(text: string, kind: SubjectKind, scale: Scale, points?: Points): Grade {
  let known = remembered.get(scale);
  if (!known || known.size > maxRemembered) remembered.set(scale, (known = new Map()));
  const key = points ? `${text}\n${points.max}${points.allowsExtra ? '+' : ''}` : text;
  let grade = known.get(key);
  if (!grade) known.set(key, (grade = interpret(text, scale, points)));
  if (kind !== 'credit' || grade.type !== 'scored') return grade;
  return { type: 'pass-fail', score: grade.score, passed: grade.passed };
}

/** A grade as reports give it: a number where there is one, and null for a blank. */
export function gradeValue(text: string): number | string | null {
  return text === '' ? null : (parseNumber(text) ?? text);
}
