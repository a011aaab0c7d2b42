// Turns a teacher's sheet into a gradebook: header.ts finds the headings, body.ts the students' rows,
// columns.ts what each column holds, and layouts.ts reads them.
import { normaliseGrade, parseNumber, readGrade } from '../grade';
import { type Gradebook, limits } from '../gradebook';
import { type ScaleId, scaleFacts, standardScales } from '../scales';
import { invalidGrades } from '../statistics';
import { type Body, readBody } from './body';
import { type Column, type Role, classifyColumns, describeColumn } from './columns';
import { findHeader, readPreamble } from './header';
import { type Reading, readRowPerGrade, readRowPerStudent } from './layouts';
import { type Table, badSheet } from './table';

/** The user's corrections to what would be guessed. */
export interface ImportChoices {
  /** From 0. */
  readonly headerRow?: number;
  readonly scaleId?: ScaleId;
  /** By column index. */
  readonly roles?: Readonly<Record<number, Role>>;
}

export interface Survey {
  readonly headerRow: number;
  readonly columns: readonly Column[];
  /** Builds the gradebook. Apart from the survey, so that columns can be corrected when this throws. */
  readonly read: () => Understood;
}

export interface Understood {
  readonly book: Gradebook;
  readonly layout: 'one row a student' | 'one row a grade';
  /** What was guessed or left out. */
  readonly notes: readonly string[];
  /** What may make a report wrong. Each names its row. */
  readonly problems: readonly string[];
}

function guessScale({ students }: Reading): ScaleId {
  const us = standardScales['us-letters'];
  let [letters, numbers, fitFive, fitTwelve] = [0, 0, 0, 0];
  for (const entry of students.flatMap(({ entries }) => entries)) {
    const text = normaliseGrade(entry?.text ?? '', us);
    const score = parseNumber(text);
    if (score === undefined) letters += Number(readGrade(text, 'exam', us).type === 'scored');
    else if (entry?.text.includes('%')) return '100-point';
    else {
      numbers++;
      fitFive += Number(score >= 1 && score <= 5);
      fitTwelve += Number(score >= 1 && score <= 12);
    }
  }
  if (letters > numbers) return 'us-letters';
  // A 44 among fours and fives is a slip to report, not a reason to fail the class on the 100-point scale.
  const fits = (count: number) => count > 0 && count >= 0.8 * numbers;
  if (fits(fitFive) && fitFive === fitTwelve) return '5-point';
  return fits(fitTwelve) ? '12-point' : '100-point';
}

function scaleNotes({ scale, students }: Gradebook): string[] {
  if (scale.id !== '100-point')
    return [`The scale was taken to be ${scaleFacts[scale.id].label}, from the grades.`];
  const scores = students.flatMap(({ grades }) => grades.flatMap((text) => parseNumber(text) ?? []));
  const areAllLow = scores.length > 0 && scores.every((score) => score < scale.passFrom);
  return areAllLow ? ['The grades were read as points out of 100, and on that scale none is a pass.'] : [];
}

/** The value of a column such as "Group", where every row agrees on it. */
function commonValue(columns: readonly Column[], { rows }: Body, wanted: Role): string {
  const index = columns.find(({ role }) => role === wanted)?.index ?? -1;
  const values = new Set(rows.map(({ cells }) => cells[index]).filter(Boolean));
  return values.size === 1 ? ([...values][0] ?? '') : '';
}

function checkLengths({ rows }: Body, columns: readonly Column[]): void {
  const used = columns.filter(({ role }) => role !== 'ignored');
  const names = used.filter(({ role }) => role === 'name' || role === 'id');
  for (const { number, cells } of rows) {
    const isTooLong = (text = '') => text.length > limits.characters;
    if (
      used.some(({ index }) => isTooLong(cells[index])) ||
      isTooLong(names.map(({ index }) => cells[index]).join(' '))
    )
      throw badSheet(`Row ${number} has a name or grade of more than ${limits.characters} characters.`);
  }
}

function assemble(reading: Reading, scaleId: ScaleId): Pick<Gradebook, 'scale' | 'subjects' | 'students'> {
  const scale = standardScales[scaleId];
  const students = reading.students.map(({ name, id, entries }) => ({
    name,
    id,
    grades: reading.subjects.map((_, place) => normaliseGrade(entries[place]?.text ?? '', scale)),
  }));
  const subjects = reading.subjects.map(({ name, hours, kind }, place) => {
    const types = new Set(students.map(({ grades }) => readGrade(grades[place] ?? '', 'exam', scale).type));
    return {
      name,
      hours,
      kind: kind ?? (types.has('pass-fail') && !types.has('scored') ? 'credit' : 'exam'),
    };
  });
  return { scale, subjects, students };
}

/** Throws a UserError, which names the row where there is one, if the sheet cannot be understood. */
export function surveySheet(table: Table, choices: ImportChoices = {}): Survey {
  const header = findHeader(table, choices.headerRow);
  const body = readBody(table, header);
  const columns = classifyColumns(header.headings, body).map((column) => {
    const role = choices.roles?.[column.index];
    return role ? { index: column.index, heading: column.heading, role } : column;
  });
  const has = (wanted: Role) => columns.some(({ role }) => role === wanted);

  function read(): Understood {
    const headings = `the headings on row ${header.row + 1}`;
    if (body.rows.length === 0) throw badSheet(`There are no students under ${headings}.`);
    if (!has('name'))
      throw badSheet(
        `None of ${headings} is for students’ names. Students go down the sheet, under a heading such as “Student”.`,
      );
    checkLengths(body, columns);
    const reading = has('subject') ? readRowPerGrade(columns, body) : readRowPerStudent(columns, body);
    const leftOut = columns.flatMap((column) =>
      column.reason ? [`Left out ${describeColumn(column)}: ${column.reason}.`] : [],
    );
    const preamble = readPreamble(table, header);
    const statedScale = choices.scaleId ?? preamble.scaleId;
    const scaleId = statedScale ?? guessScale(reading);
    const book: Gradebook = {
      title: preamble.title ?? '',
      group: preamble.group ?? commonValue(columns, body, 'group'),
      term: preamble.term ?? commonValue(columns, body, 'term'),
      averaging: preamble.averaging ?? 'plain',
      ...assemble(reading, scaleId),
    };
    const invalid = invalidGrades(book).map(({ student, subject, reason }) => {
      const { name, entries } = reading.students[student] ?? {};
      return `Row ${entries?.[subject]?.row} (${name}), ${book.subjects[subject]?.name}: ${reason}.`;
    });
    return {
      book,
      layout: has('subject') ? 'one row a grade' : 'one row a student',
      notes: [...(statedScale ? [] : scaleNotes(book)), ...leftOut, ...body.notes, ...reading.notes],
      problems: [
        ...(has('grades') ? [] : [`None of ${headings} has grades under it.`]),
        ...reading.problems,
        ...invalid,
      ],
    };
  }

  return { headerRow: header.row, columns, read };
}
