// Settles each subject's maximum and weight, from what the rows gave and what its heading and marks suggest.
import { foldCase } from '../../text/fold';
import { parseNumber } from '../grade';
import { limits } from '../gradebook';
import type { Reading } from './layouts';
import { type SplitHeading, splitHeading } from './points-heading';

interface Setting {
  readonly readsHeadings: boolean;
  readonly hasRowOfMaxima: boolean;
  readonly isPlatform: boolean;
  readonly allowsExtra: boolean;
}

interface Work {
  subject: Reading['subjects'][number];
  readonly heading: SplitHeading;
  readonly texts: readonly string[];
  readonly marks: readonly number[];
  readonly best: number;
}

/** Larger numbers in brackets are years and IDs. */
const largestInBrackets = 1000;

/** "Test, Test (2)" and "Test (1), Test (2)" count copies, while "Quiz (10), Quiz (20)" does not. */
function numbersACopy({ heading }: Work, all: readonly Work[]): boolean {
  const namesakes = all.filter((other) => foldCase(other.heading.name) === foldCase(heading.name));
  const isCopy = all.some(({ subject }) => subject.name === heading.name);
  return (namesakes.length > 1 || isCopy) && (heading.number ?? 0) <= namesakes.length + Number(isCopy);
}

/**
 * A number that nobody comes near is more likely the hours, and an odd one such as 101 a course's code. A hard
 * test is told from those by its neighbours, when `hasCompany`.
 */
function fits(number: number, { best, marks }: Work, hasCompany: boolean): boolean {
  if (marks.length === 0) return hasCompany && number % 5 === 0;
  const isOdd = number > 100 && number % 5 !== 0 && best <= 100;
  return best <= number && !isOdd && (hasCompany || best * 2 >= number);
}

/** The 20 of a column in which every mark reads like "15/20". */
function commonDenominator({ texts, marks }: Work): number | undefined {
  const found = new Set(texts.flatMap((text) => /^[\d.,]+ ?\/ ?(\d+)$/.exec(text)?.[1] ?? []));
  const denominator = Number([...found][0]);
  return found.size === 1 && marks.length === 0 && denominator >= 10 ? denominator : undefined;
}

function readHeadings(all: readonly Work[], { notes }: Reading, allowsExtra: boolean): Set<Work> {
  const misfits = new Set<Work>();
  const denominators = all.map(commonDenominator);
  const hasFractions = denominators.some((denominator) => denominator !== undefined && denominator !== 100);
  const bracketed = (work: Work) => {
    const { number } = work.heading;
    return number && number <= largestInBrackets && !numbersACopy(work, all) ? number : undefined;
  };
  const hasCompany = all.some((work) => {
    const number = bracketed(work);
    return (
      (work.subject.max ?? work.heading.max) !== undefined ||
      (number !== undefined && fits(number, work, false))
    );
  });
  for (const [at, work] of all.entries()) {
    const { subject, heading, best } = work;
    if (subject.kind === 'lesson') continue;
    const [number, weight] = [bracketed(work), heading.weight];
    // "Maths 2025 / 26" is a school year.
    const said =
      heading.max && heading.max <= limits.points && !/\d{4}$/.test(heading.name) ? heading.max : undefined;
    let max = subject.max ?? said ?? (hasFractions ? denominators[at] : undefined);
    if (max === undefined && number !== undefined) {
      if (fits(number, work, hasCompany) || (allowsExtra && best > number && best <= 1.5 * number))
        max = number;
      else if (work.marks.length > 0) {
        misfits.add(work);
        notes.push(
          `The ${number} in “${subject.name}” was not taken as a maximum, since the best mark is ${best}.`,
        );
      }
    }
    work.subject = {
      ...subject,
      max,
      weight: subject.weight ?? (weight !== undefined && weight <= 100 ? weight : undefined),
    };
  }
  return misfits;
}

/** "Midterm (30%)" with marks of 25 and 28: the weights have been applied already. */
function areWeightsMaxima(all: readonly Work[]): boolean {
  const fitsWeight = ({ subject: { max, weight }, best }: Work) =>
    max === undefined && weight !== undefined && best <= weight && best * 2 >= weight;
  return all.length > 1 && all.every(fitsWeight) && all.some(({ subject }) => subject.weight !== 100);
}

/** A total under a heading that does not say so. */
function sumsUp(work: Work, all: readonly Work[], { students }: Reading): boolean {
  return students.every(({ entries }) => {
    const markIn = (at: number) => parseNumber(entries[at]?.text ?? '') ?? 0;
    const sum = all.reduce(
      (total, { subject }, at) => total + (subject.max === undefined ? 0 : markIn(at)),
      0,
    );
    return Math.abs(sum - markIn(all.indexOf(work))) < 0.01;
  });
}

/** Changes the subjects of `reading`, and adds to its notes and problems. */
export function settlePoints(reading: Reading, setting: Setting): void {
  const { subjects, students, notes, problems } = reading;
  const all = subjects.map((subject, at): Work => {
    const texts = students.flatMap(({ entries }) => entries[at]?.text || []);
    const marks = texts.flatMap((text) => parseNumber(text) ?? []);
    return { subject, heading: splitHeading(subject.name), texts, marks, best: Math.max(0, ...marks) };
  });
  const misfits = setting.readsHeadings ? readHeadings(all, reading, setting.allowsExtra) : undefined;
  const counted = all.filter(
    ({ subject: { kind }, marks }) => kind !== 'term' && kind !== 'credit' && marks.length > 0,
  );
  if (setting.readsHeadings && areWeightsMaxima(counted)) {
    for (const work of all) work.subject = { ...work.subject, max: work.subject.weight, weight: undefined };
    notes.push('No mark exceeds its weight, so each weight was read as the points possible.');
  }
  const hasMaxima = all.some(({ subject }) => subject.max !== undefined);
  for (const work of all) {
    const { name, max } = work.subject;
    if (max === undefined || work.best <= max || !(setting.allowsExtra || setting.isPlatform || max === 0))
      continue;
    work.subject = { ...work.subject, allowsExtra: true };
    notes.push(`Points above the maximum of ${max} in ${name} count as extra credit.`);
  }
  for (const work of hasMaxima && !setting.isPlatform ? counted : []) {
    if (work.subject.max !== undefined) continue;
    const { name } = work.subject;
    const isLikely =
      work.best > 50 && !setting.hasRowOfMaxima && !misfits?.has(work) && !sumsUp(work, all, reading);
    if (isLikely) notes.push(`${name} names no maximum, and was taken to be out of 100.`);
    else
      problems.push(
        `${name} has no clear maximum, though other subjects have one. Give it one, as in “${work.heading.name} /20”, or leave it out.`,
      );
  }
  const weights = all.flatMap(({ subject }) => subject.weight ?? []);
  const whole = Number(weights.reduce((sum, weight) => sum + weight, 0).toFixed(1));
  if (weights.length > 0 && whole !== 100)
    notes.push(`The weights add up to ${whole}%, so each counts as its share of that.`);
  for (const [at, { subject }] of all.entries()) subjects[at] = subject;
}
