// Works out what each column holds, from its heading and then from its cells.
import { foldCase } from '../../text/fold';
import { parseNumber } from '../grade';
import { columnLetters } from '../gradebook';
import { isJournal, isLessonHeading, isTermHeading } from '../lessons';
import type { Body } from './body';
import { splitHeading } from './points-heading';
import { headingMeaning, kindNamed, looksBlank, looksLikeGrade, looksLikeName } from './vocabulary';

export const roleLabels = {
  name: 'Student name',
  id: 'Student ID',
  grades: 'Grades',
  subject: 'Subject name',
  hours: 'Hours',
  max: 'Points possible',
  weight: 'Weight',
  kind: 'Kind of subject',
  group: 'Group',
  term: 'Term',
  ignored: 'Leave out',
} as const;

export type Role = keyof typeof roleLabels;

export interface Column {
  readonly index: number;
  readonly heading: string;
  readonly role: Role;
  /** Why it is left out, where the user might expect otherwise. */
  readonly reason?: string;
  /** A learning platform's heading without its decorations, and the maximum that the export implies. */
  readonly subjectName?: string;
  readonly max?: number;
}

interface Evidence {
  readonly index: number;
  readonly heading: string;
  readonly meaning: ReturnType<typeof headingMeaning>;
  /** Its first cells that hold anything. */
  readonly values: readonly string[];
}

const sampledCells = 2000;

export function describeColumn({ index, heading }: Pick<Column, 'index' | 'heading'>): string {
  return `column ${columnLetters(index)}${heading && ` (${heading})`}`;
}

const isMostly = (values: readonly string[], test: (value: string) => boolean) =>
  values.filter(test).length * 2 > values.length;

const hasRepeats = (values: readonly string[]) => new Set(values.map(foldCase)).size < values.length;

function countsUp(values: readonly string[]): boolean {
  const first = parseNumber(values[0] ?? '');
  return (first === 0 || first === 1) && values.every((value, at) => parseNumber(value) === first + at);
}

function gatherEvidence(headings: readonly string[], { rows }: Body): Evidence[] {
  const samples = headings.map((): string[] => []);
  for (const { cells } of rows) {
    cells.forEach((cell, index) => {
      const sample = (samples[index] ??= []);
      if (sample.length < sampledCells && !looksBlank(cell)) sample.push(cell);
    });
  }
  return samples
    .map((values, index) => {
      const heading = headings[index] ?? '';
      // "Total (160)" is a total, as "Total" is.
      const isTotal = headingMeaning(splitHeading(heading).name) === 'computed';
      const meaning = isTotal ? 'computed' : headingMeaning(heading);
      return { index, heading, meaning, values };
    })
    .filter(({ heading, values }) => heading || values.length > 0);
}

function nameColumns(columns: readonly Evidence[]): Evidence[] {
  const whole = columns.filter(({ meaning }) => meaning === 'name');
  // "Student" sometimes heads the number, and "First" or "Last" a test.
  const isText = ({ values }: Evidence) => !isMostly(values, (value) => /^[\d.,]+$/.test(value));
  const parts = columns.filter((column) => column.meaning === 'name-part' && isText(column));
  const best = whole.find(isText) ?? whole[0];
  // In "Surname, Name", the word "Name" is one more part, unless its cells already hold the others.
  const holdsParts = parts.every(({ values }) => best?.values[0]?.includes(values[0] ?? ''));
  if (best) return holdsParts ? [best] : [best, ...parts];
  if (parts.length > 0) return parts;
  const guess = columns.find(({ meaning, values }) => !meaning && isMostly(values, looksLikeName));
  return guess ? [guess] : columns.filter(({ meaning }) => meaning === 'id').slice(0, 1);
}

/** The column that names the subject of each row, in a sheet with one row a grade. */
function subjectColumn(others: readonly Evidence[], names: Evidence | undefined): Evidence | undefined {
  const named = others.find(({ meaning }) => meaning === 'subject');
  const scored = others.filter(({ meaning, values }) => !meaning && values.some(looksLikeGrade));
  const hasGradeHeading = others.some(({ meaning }) => meaning === 'grade');
  if (named) return hasGradeHeading || scored.length <= 1 ? named : undefined;
  if (scored.length + Number(hasGradeHeading) !== 1 || !hasRepeats(names?.values ?? [])) return undefined;
  return others.find(
    ({ meaning, values }) => !meaning && hasRepeats(values) && isMostly(values, looksLikeName),
  );
}

function roleOf(column: Evidence, isBeforeName: boolean, isLong: boolean): Pick<Column, 'role' | 'reason'> {
  const { heading, meaning, values } = column;
  const leftOut = (reason: string) => ({ role: 'ignored', reason }) as const;
  const hasGrades = values.some(looksLikeGrade);
  const varies = new Set(values).size > 1;
  if ((meaning === 'group' || meaning === 'term') && varies && !isLong)
    return leftOut(`a gradebook has one ${meaning}, and this differs from row to row`);
  if (meaning === 'id' || meaning === 'group' || meaning === 'term') return { role: meaning };
  if (meaning === 'numbering')
    return { role: isBeforeName || countsUp(values) || !hasGrades ? 'ignored' : 'grades' };
  if (meaning === 'max' && values.length > 0) return { role: 'max' };
  if (isLong && (meaning === 'hours' || meaning === 'weight'))
    return { role: [heading, ...values].some((text) => text.includes('%')) ? 'weight' : 'hours' };
  if (meaning === 'hours' || meaning === 'kind' || meaning === 'weight')
    return isLong ? { role: meaning } : leftOut('it holds no grades');
  if (meaning === 'computed') return leftOut('Twindeck works out averages, letters and totals itself');
  if (meaning === 'remark' || meaning === 'subject') return leftOut('it holds no grades');
  if (meaning === 'grade') return { role: 'grades' };
  if (values.length === 0) return { role: meaning ? 'ignored' : 'grades' };
  if (isBeforeName && !heading && countsUp(values)) return { role: 'ignored' };
  if (isBeforeName && values.length > 1 && countsUp(values)) return leftOut('it numbers the rows');
  const isCode = (value: string) => /^\p{L}{0,4}[-/]?\d{3}[\d/-]*$/u.test(value) && !looksLikeGrade(value);
  if (isBeforeName && values.every(isCode)) return { role: 'id' };
  if (values.every((value) => /^\d{5,}$/.test(value))) return { role: 'id' };
  // One grade is enough: the other cells are then reported as invalid, instead of being dropped.
  const hasNumbers = values.some((value) => parseNumber(value) !== undefined);
  if (meaning === 'grade-or-remark' && !isMostly(values, looksLikeGrade)) return leftOut('it holds remarks');
  if (hasGrades || hasNumbers || isMostly(values, (value) => /^\d\S{0,8}$/.test(value)))
    return { role: 'grades' };
  return leftOut(`it holds text such as “${values[0]?.slice(0, 40)}”, not grades`);
}

/** Columns with nothing in them are not listed. */
export function classifyColumns(headings: readonly string[], body: Body): Column[] {
  const evidence = gatherEvidence(headings, body);
  // A row of kinds settles it, so that even a subject called "Total" comes back from an export.
  const isDeclared = ({ index }: Evidence) => kindNamed(body.kinds?.cells[index] ?? '') !== undefined;
  const open = evidence.filter((column) => !isDeclared(column));
  const names = nameColumns(open);
  const others = open.filter((column) => !names.includes(column));
  const subject = body.kinds ? undefined : subjectColumn(others, names[0]);
  const gradeHeading = subject && others.find(({ meaning }) => meaning === 'grade');
  const hasLessons = isJournal(headings);
  const describing = body.maxima ?? body.weights;
  const hasShare = ({ index, heading }: Evidence) => {
    const { max, number, weight } = splitHeading(heading);
    return describing ? !looksBlank(describing.cells[index] ?? '') : (max ?? number ?? weight) !== undefined;
  };
  const hasParts = describing !== undefined || others.filter(hasShare).length > 1;
  const columns = evidence.map((column): Column => {
    const { index, heading } = column;
    if (isDeclared(column)) return { index, heading, role: 'grades' };
    if (names.includes(column)) return { index, heading, role: 'name' };
    if (column === subject) return { index, heading, role: 'subject' };
    const isAfterNames = index > (names[0]?.index ?? 0);
    if (hasLessons && isAfterNames && (isLessonHeading(heading) || isTermHeading(heading)))
      return { index, heading, role: 'grades' };
    if (hasParts && column.meaning === 'grade' && !hasShare(column) && !subject)
      return {
        index,
        heading,
        role: 'ignored',
        reason: 'it is a result, and Twindeck works those out itself',
      };
    // A maximum shows that "Attendance" is graded here.
    if (column.meaning === 'remark' && /^[\d.,]+ ?%?$/.test(describing?.cells[index] ?? ''))
      return { index, heading, role: 'grades' };
    const guess = roleOf(column, index < (names[0]?.index ?? 0), subject !== undefined);
    const isSecondGrade = guess.role === 'grades' && gradeHeading && column !== gradeHeading && heading;
    if (!isSecondGrade) return { index, heading, ...guess };
    return { index, heading, role: 'ignored', reason: `the grades are in ${describeColumn(gradeHeading)}` };
  });
  if (columns.some(({ role }) => role === 'grades')) return columns;
  // With nothing to have been computed from, a "Total" or "Percentage" is the grade.
  const total = evidence.findIndex(
    ({ meaning, values }) => meaning === 'computed' && values.some(looksLikeGrade),
  );
  return columns.map((column, at) =>
    at === total ? { ...column, role: 'grades', reason: undefined } : column,
  );
}
