// Changes to a gradebook. Each returns a new one that shares what did not change, which makes undo cheap.
// In the grid, column 0 holds the names and column N the grades of subject N - 1.
import { UserError } from '../failure';
import { normaliseGrade } from './grade';
import {
  type Gradebook,
  type Student,
  type Subject,
  checkCount,
  limits,
  tidyText,
  unusedName,
} from './gradebook';
import { averagingAfterEdit, gradeReader } from './rules';
import { factsOf } from './scales';
import { summariseStudent } from './statistics';

export interface Position {
  readonly row: number;
  readonly column: number;
}

/** All four edges are included. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export type Block = readonly (readonly string[])[];

export function cellText({ students }: Gradebook, { row, column }: Position): string {
  return (column === 0 ? students[row]?.name : students[row]?.grades[column - 1]) ?? '';
}

/** A new student joins the group of the one above. */
function blankStudent({ subjects, students }: Gradebook, row: number): Student {
  const group = students[Math.max(0, Math.min(row, students.length) - 1)]?.group;
  return { name: '', id: '', grades: subjects.map(() => ''), ...(group !== undefined && { group }) };
}

/** `from` is the subject's old place, whose grades it keeps. */
export type PlacedSubject = Subject & { readonly from?: number };

export function withSubjects(book: Gradebook, list: readonly PlacedSubject[]): Gradebook {
  checkCount('subjects', list.length);
  const subjects = list.map(({ from: _from, ...subject }) => subject);
  return {
    ...book,
    subjects,
    averaging: averagingAfterEdit(book, subjects),
    students: book.students.map((student) => ({
      ...student,
      grades: list.map(({ from }) => (from === undefined ? '' : (student.grades[from] ?? ''))),
    })),
  };
}

export function placedSubjects({ subjects }: Gradebook): PlacedSubject[] {
  return subjects.map((subject, from) => ({ ...subject, from }));
}

function withSubjectCount(book: Gradebook, count: number): Gradebook {
  if (count <= book.subjects.length) return book;
  checkCount('subjects', count);
  const list = placedSubjects(book);
  while (list.length < count) {
    const isTaken = (name: string) => list.some((subject) => subject.name === name);
    list.push({
      name: unusedName(`Subject ${list.length + 1}`, isTaken, limits.characters),
      hours: null,
      kind: 'exam',
    });
  }
  return withSubjects(book, list);
}

/** Writes cells, adding students and subjects where they reach past the edge. Without a change, returns `book`. */
export function withBlock(book: Gradebook, { row, column }: Position, block: Block): Gradebook {
  const height = Math.max(
    book.students.length,
    row + block.findLastIndex((cells) => cells.some(tidyText)) + 1,
  );
  checkCount('students', height);
  const width = block.reduce((widest, cells) => Math.max(widest, cells.findLastIndex(Boolean) + 1), 0);
  const wide = withSubjectCount(book, column + width - 1);
  // A block has few distinct grades, and reading one is the slow part.
  const spellings = new Map<string, string>();
  const spell = (typed: string, max: number | undefined) => {
    if (max !== undefined) return normaliseGrade(typed, book.scale, max);
    const text = spellings.get(typed) ?? normaliseGrade(typed, book.scale);
    spellings.set(typed, text);
    return text;
  };
  let hasChanged = false;
  const students = Array.from({ length: height }, (_, at) => {
    const student = wide.students[at] ?? blankStudent(wide, at);
    const typed = block[at - row];
    if (!typed) return student;
    if (typed.some((text) => text.length > limits.characters))
      throw new UserError('too-large', `A name or grade can have at most ${limits.characters} characters.`);
    const name = column === 0 ? tidyText(typed[0] ?? student.name) : student.name;
    const grades = student.grades.map((old, place) => {
      const text = typed[place + 1 - column];
      return text === undefined ? old : spell(text, wide.subjects[place]?.max);
    });
    if (name === student.name && grades.every((text, place) => text === student.grades[place]))
      return student;
    hasChanged = true;
    return { ...student, name, grades };
  });
  return hasChanged ? { ...wide, students } : book;
}

/** A block the size of `area`, from a function of each position. */
export function mapArea({ top, left, bottom, right }: Area, text: (position: Position) => string): Block {
  return Array.from({ length: bottom - top + 1 }, (_, down) =>
    Array.from({ length: right - left + 1 }, (_, across) => text({ row: top + down, column: left + across })),
  );
}

export function withStudentInserted(book: Gradebook, row: number): Gradebook {
  checkCount('students', book.students.length + 1);
  return { ...book, students: book.students.toSpliced(row, 0, blankStudent(book, row)) };
}

/** Students with nothing to sort by go last in both directions, and ties keep their order. */
export function sortedBy(book: Gradebook, column: number | 'average', isDescending: boolean): Gradebook {
  const read = gradeReader(book);
  const { isLowerBetter } = factsOf(book.scale);
  const keyOf = (student: Student): string | number | null => {
    if (column === 'average') return summariseStudent(book, student).average;
    if (column === 0) return student.name || null;
    const grade = read(student.grades[column - 1] ?? '', column - 1);
    if ('score' in grade && grade.score !== undefined) return grade.score;
    if (grade.type === 'scored') return isLowerBetter ? grade.value : grade.band.from;
    return grade.type === 'pass-fail'
      ? grade.passed
        ? book.scale.passFrom
        : isLowerBetter
          ? limits.points
          : -1
      : null;
  };
  // Making the first collator is slow, so it is made only for names.
  const collator = column === 0 ? new Intl.Collator(undefined, { numeric: true }) : undefined;
  const compare = (a: string | number, b: string | number) =>
    collator?.compare(String(a), String(b)) ?? Number(a) - Number(b);
  const students = book.students
    .map((student) => ({ student, key: keyOf(student) }))
    .sort(({ key: a }, { key: b }) =>
      a === null || b === null
        ? Number(a === null) - Number(b === null)
        : compare(a, b) * (isDescending ? -1 : 1),
    )
    .map(({ student }) => student);
  return { ...book, students };
}
