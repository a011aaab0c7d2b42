import { type Grade, readGrade } from './grade';
import type { Gradebook, Student } from './gradebook';
import type { Band, Scale } from './scales';

export interface Summary {
  /** Unrounded; null when nothing counts towards it. */
  readonly average: number | null;
  /** The band of the average, as it is shown. */
  readonly band?: Band;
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

function bandOfAverage(average: number, { bands }: Scale): Band | undefined {
  const shown = Number(formatAverage(average));
  const reached = bands.find((band) => shown >= (band.points ?? band.from));
  // A+ and A are both worth 4.0, and a GPA of 4.0 is an A.
  return reached?.points === undefined ? reached : bands.findLast((band) => band.points === reached.points);
}

function summarise(grades: readonly Grade[], scale: Scale, weightOf: (index: number) => number): Summary {
  const counts = scale.bands.map(() => 0);
  let [sum, weights, scored, passed, failed, invalid] = [0, 0, 0, 0, 0, 0];
  grades.forEach((grade, index) => {
    if ('passed' in grade && grade.passed) passed++;
    else if ('passed' in grade) failed++;
    if (grade.type === 'invalid') invalid++;
    if (grade.type !== 'scored') return;
    const place = scale.bands.indexOf(grade.band);
    counts[place] = (counts[place] ?? 0) + 1;
    sum += grade.value * weightOf(index);
    weights += weightOf(index);
    scored++;
  });
  const average = weights > 0 ? sum / weights : null;
  const band = average === null ? undefined : bandOfAverage(average, scale);
  return { average, band, counts, scored, passed, failed, invalid };
}

export function gradesOf({ subjects, scale }: Grading, student: Student): Grade[] {
  return subjects.map(({ kind }, index) => readGrade(student.grades[index] ?? '', kind, scale));
}

/** All that a student's figures depend on, apart from the student. */
export type Grading = Pick<Gradebook, 'subjects' | 'scale' | 'averaging'>;

/** `hours` adds up the subjects in which the student has a result. */
type StudentSummary = Summary & { readonly hours: number };

// An edit replaces one student, so the figures of the others are kept.
const remembered = new WeakMap<Student, Grading & { readonly summary: StudentSummary }>();

export function summariseStudent(grading: Grading, student: Student): StudentSummary {
  const { subjects, scale, averaging } = grading;
  const known = remembered.get(student);
  if (known?.subjects === subjects && known.scale === scale && known.averaging === averaging)
    return known.summary;
  const grades = gradesOf(grading, student);
  const hoursOf = (index: number) => subjects[index]?.hours ?? 0;
  const hours = grades.reduce((sum, grade, index) => sum + ('passed' in grade ? hoursOf(index) : 0), 0);
  const summary = {
    ...summarise(grades, scale, averaging === 'weighted' ? hoursOf : () => 1),
    hours: Number(hours.toPrecision(12)),
  };
  remembered.set(student, { subjects, scale, averaging, summary });
  return summary;
}

export function summariseSubject({ subjects, students, scale }: Gradebook, index: number): Summary {
  const kind = subjects[index]?.kind ?? 'exam';
  const grades = students.map((student) => readGrade(student.grades[index] ?? '', kind, scale));
  return summarise(grades, scale, () => 1);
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
export function weightingProblem({ averaging, subjects }: Gradebook): string | undefined {
  const missing = subjects.filter(({ hours, kind }) => hours === null && kind !== 'credit');
  if (averaging === 'plain' || missing.length === 0) return undefined;
  const others = missing.length > 1 ? ` and ${missing.length - 1} more` : '';
  return `The weighted average leaves out subjects without hours: ${missing[0]?.name}${others}.`;
}
