// The rules by which grades become a result. The figures themselves are in statistics.ts.
import { type Grade, type Points, readGrade } from './grade';
import type { Averaging, Gradebook, Subject } from './gradebook';
import { factsOf } from './scales';

/** All that a student's figures depend on, apart from the student. */
export type Grading = Pick<Gradebook, 'subjects' | 'scale' | 'averaging'>;

const someHave = (subjects: readonly Subject[], what: 'max' | 'weight') =>
  subjects.some(
    (subject) => subject[what] !== undefined && subject.kind !== 'credit' && subject.kind !== 'term',
  );

/** The result is a number of points that no scale can judge. */
export function isUnscaled({ averaging, subjects }: Grading): boolean {
  return averaging === 'total' || (averaging === 'platform' && !someHave(subjects, 'max'));
}

/** One maximum makes every result a percentage. */
export function isInPercent({ averaging, subjects }: Grading): boolean {
  return averaging !== 'total' && someHave(subjects, 'max');
}

/** Reads the text in the column of the subject at `index`. */
export function gradeReader(grading: Grading): (text: string, index: number) => Grade {
  const { subjects, scale, averaging } = grading;
  const isOpenEnded = averaging === 'total' || averaging === 'platform';
  const otherwise: Points | undefined = isOpenEnded
    ? { max: Infinity }
    : isInPercent(grading)
      ? { max: assumedMax(grading) }
      : undefined;
  return (text, index) => {
    const { kind = 'exam', max, allowsExtra } = subjects[index] ?? {};
    const points = max === undefined ? (kind === 'term' ? undefined : otherwise) : { max, allowsExtra };
    return readGrade(text, kind, scale, points);
  };
}

/** What a subject without a maximum is out of, among subjects that have one. */
function assumedMax({ scale }: Pick<Grading, 'scale'>): number {
  const { best, isLowerBetter } = factsOf(scale);
  return isLowerBetter ? 100 : best;
}

/** How much a subject counts in a student's average. */
export function shareOf(grading: Grading, { hours, max, weight }: Subject): number {
  if (grading.averaging === 'weighted') return hours ?? 0;
  if (grading.averaging === 'weights') return weight ?? 0;
  return grading.averaging === 'points' ? (max ?? assumedMax(grading)) : 1;
}

/** The rule that these subjects call for. */
export function averagingFor(subjects: readonly Subject[]): Averaging {
  return someHave(subjects, 'weight') ? 'weights' : someHave(subjects, 'max') ? 'points' : 'plain';
}

/** The first maximum or weight brings its rule along, and the last one takes it away. */
export function averagingAfterEdit(before: Grading, subjects: readonly Subject[]): Averaging {
  const wanted = averagingFor(subjects);
  const isUnchanged = wanted === averagingFor(before.subjects);
  return isUnchanged || (before.averaging === 'weighted' && wanted !== 'weights') ? before.averaging : wanted;
}

/** The heading of the result. */
export function averageLabel(grading: Grading): 'Total' | 'Result, %' | 'GPA' | 'Average' {
  if (isUnscaled(grading)) return 'Total';
  if (isInPercent(grading)) return 'Result, %';
  return grading.scale.id === 'us-letters' ? 'GPA' : 'Average';
}

const rulePhrases = {
  weighted: 'weighted by hours',
  points: 'points earned over points possible',
  weights: 'weighted by percentages',
  total: 'sum of points',
  platform: 'the platform’s own total',
} as const;

/** The rule in a few words. A plain average of grades needs none. */
export function describeRule(grading: Grading) {
  if (grading.averaging !== 'plain') return rulePhrases[grading.averaging];
  if (isInPercent(grading)) return 'plain mean of percentages';
  return grading.subjects.some(({ kind }) => kind === 'term') ? 'without term marks' : undefined;
}
