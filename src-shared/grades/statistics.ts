import { type Grade, isAbsence } from './grade';
import type { Gradebook, Student } from './gradebook';
import { type Grading, gradeReader, isInPercent, isUnscaled, shareOf } from './rules';
import { type Band, type Scale, reaches, scoreForPercentage } from './scales';

export interface Summary {
  /** Unrounded; null when nothing counts towards it. */
  readonly average: number | null;
  /** The band of the average, as it is shown. */
  readonly band?: Band;
  /** Whether the average, as it is shown, is a pass. */
  readonly isPass?: boolean;
  /** How many scored grades fall in each band of the scale. */
  readonly counts: readonly number[];
  readonly scored: number;
  readonly passed: number;
  readonly failed: number;
  readonly invalid: number;
}

/** Two decimals, with a half rounded up as spreadsheets do: `toFixed` alone would turn 1.005 into 1.00. */
export function formatAverage(average: number | null): string {
  return average === null ? '' : (Math.round(Number((average * 100).toPrecision(15))) / 100).toFixed(2);
}

function judge(
  average: number | null,
  scale: Scale,
  isPercentage: boolean,
): Pick<Summary, 'band' | 'isPass'> {
  if (average === null) return {};
  const shown = Number(formatAverage(average));
  if (scale.id === 'us-letters' && !isPercentage) {
    const reached = scale.bands.find((band) => shown >= (band.points ?? band.from));
    // A+ and A are both worth 4.0, and a GPA of 4.0 is an A.
    const band = reached && scale.bands.findLast(({ points }) => points === reached.points);
    return { band, isPass: band !== undefined && band.from >= scale.passFrom };
  }
  const score = isPercentage ? scoreForPercentage(scale, shown) : shown;
  const band = scale.bands.find(({ from }) => reaches(scale, score, from));
  return { band, isPass: reaches(scale, score, scale.passFrom) };
}

function tally(grades: readonly Grade[], scale: Scale): Omit<Summary, 'average'> {
  const counts = scale.bands.map(() => 0);
  let [scored, passed, failed, invalid] = [0, 0, 0, 0];
  for (const grade of grades) {
    if ('passed' in grade && grade.passed) passed++;
    else if ('passed' in grade) failed++;
    if (grade.type === 'invalid') invalid++;
    if (grade.type !== 'scored') continue;
    const place = scale.bands.indexOf(grade.band);
    counts[place] = (counts[place] ?? 0) + 1;
    scored++;
  }
  return { counts, scored, passed, failed, invalid };
}

export function gradesOf(grading: Grading, student: Student): Grade[] {
  const read = gradeReader(grading);
  return grading.subjects.map((_, index) => read(student.grades[index] ?? '', index));
}

/** `earned` and `possible` are the points of the work that counts. */
function resultOf(grading: Grading, student: Student, grades: readonly Grade[]) {
  let [sum, shares, earned, counted] = [0, 0, 0, 0];
  grading.subjects.forEach((subject, index) => {
    const grade = grades[index];
    if (subject.kind === 'term' || (grade?.type !== 'scored' && grade?.type !== 'points')) return;
    counted++;
    earned += grade.score ?? 0;
    if (grade.type === 'points') return;
    const share = shareOf(grading, subject);
    sum += grade.value * share;
    shares += share;
  });
  earned = Number(earned.toPrecision(12));
  const { averaging } = grading;
  if (averaging === 'platform') return { average: student.platformTotal ?? null };
  if (averaging === 'total') return { average: counted > 0 ? earned : null };
  if (shares === 0) return { average: null };
  if (averaging !== 'points' || !isInPercent(grading)) return { average: sum / shares };
  const possible = Number(shares.toPrecision(12));
  return { average: (100 * earned) / possible, points: { earned, possible } };
}

export interface StudentSummary extends Summary {
  /** Of the subjects in which the student has a result. */
  readonly hours: number;
  /** Of those that were passed. */
  readonly hoursEarned: number;
  readonly absences: number;
  /** Unlike `failed`, without the marks of single lessons. */
  readonly failedSubjects: number;
  /** Where the result is points earned over points possible. */
  readonly points?: { readonly earned: number; readonly possible: number };
}

// An edit replaces one student, so the figures of the others are kept.
const remembered = new WeakMap<Student, Grading & { readonly summary: StudentSummary }>();

export function summariseStudent(grading: Grading, student: Student): StudentSummary {
  const { subjects, scale, averaging } = grading;
  const known = remembered.get(student);
  if (known?.subjects === subjects && known.scale === scale && known.averaging === averaging)
    return known.summary;
  const grades = gradesOf(grading, student);
  const hoursWhere = (counts: (grade: Grade) => boolean) =>
    Number(
      grades
        .reduce((sum, grade, at) => sum + (counts(grade) ? (subjects[at]?.hours ?? 0) : 0), 0)
        .toPrecision(12),
    );
  const result = resultOf(grading, student, grades);
  const summary = {
    ...tally(grades, scale),
    ...result,
    ...(isUnscaled(grading) ? {} : judge(result.average, scale, isInPercent(grading))),
    hours: hoursWhere((grade) => 'passed' in grade),
    hoursEarned: hoursWhere((grade) => 'passed' in grade && grade.passed),
    failedSubjects: grades.filter(
      (grade, at) => 'passed' in grade && !grade.passed && subjects[at]?.kind !== 'lesson',
    ).length,
    absences: student.grades.filter((text, at) => grades[at]?.type === 'mark' && isAbsence(text)).length,
  };
  remembered.set(student, { subjects, scale, averaging, summary });
  return summary;
}

/** The average of a subject with points is in points, as the column above it is. */
export function summariseSubject(book: Gradebook, index: number): Summary {
  const read = gradeReader(book);
  const grades = book.students.map((student) => read(student.grades[index] ?? '', index));
  const hasPoints = isInPercent(book);
  let [sum, count] = [0, 0];
  for (const grade of grades) {
    if (grade.type !== 'scored' && grade.type !== 'points') continue;
    sum += grade.type === 'points' || hasPoints ? (grade.score ?? 0) : grade.value;
    count++;
  }
  return { ...tally(grades, book.scale), average: count > 0 ? sum / count : null };
}

/** The mean of the students' averages. */
export function groupAverage(book: Gradebook): number | null {
  const averages = book.students.flatMap((student) => summariseStudent(book, student).average ?? []);
  return averages.length > 0 ? averages.reduce((sum, value) => sum + value) / averages.length : null;
}

export interface InvalidGrade {
  readonly student: number;
  readonly subject: number;
  readonly reason: string;
}

export function invalidGrades(book: Gradebook): InvalidGrade[] {
  return book.students.flatMap((record, student) =>
    summariseStudent(book, record).invalid === 0
      ? []
      : gradesOf(book, record).flatMap((grade, subject) =>
          grade.type === 'invalid' ? { student, subject, reason: grade.reason } : [],
        ),
  );
}

/** A sentence about the subjects that a weighted average has to leave out, if there are any. */
export function weightingProblem({ averaging, subjects, students }: Gradebook): string | undefined {
  if (averaging !== 'weighted' && averaging !== 'weights') return undefined;
  const missing = subjects.filter(
    ({ hours, weight, kind }, at) =>
      kind !== 'credit' &&
      kind !== 'term' &&
      (averaging === 'weighted'
        ? hours === null
        : weight === undefined && students.some(({ grades }) => grades[at])),
  );
  if (missing.length === 0) return undefined;
  const others = missing.length > 1 ? ` and ${missing.length - 1} more` : '';
  const lack = averaging === 'weighted' ? 'hours' : 'a weight';
  return `The weighted average leaves out subjects without ${lack}: ${missing[0]?.name}${others}.`;
}
