// Turns a teacher's sheet into a gradebook: header.ts finds the headings, body.ts the students' rows,
// columns.ts or platforms.ts what each column holds, and layouts.ts reads them. points.ts then settles the
// maxima and weights, and guess-scale.ts the scale.
import { normaliseGrade, readGrade } from '../grade';
import { type Averaging, type Gradebook, limits } from '../gradebook';
import { averagingFor } from '../rules';
import { type Scale, type ScaleId, standardScales } from '../scales';
import { invalidGrades } from '../statistics';
import { type Body, type Row, readBody } from './body';
import { type Column, type Role, classifyColumns, describeColumn } from './columns';
import { type ScaleDoubt, doubtAbout, guessScale, sayGuess } from './guess-scale';
import { findHeader, readPreamble } from './header';
import { settleJournal } from './journal';
import { type Reading, readRowPerGrade, readRowPerStudent } from './layouts';
import { withEnglishLabels } from './own-summary';
import { applyPlatformTotal } from './platform-total';
import { recognisePlatform } from './platforms';
import { settlePoints } from './points';
import { type Table, badSheet } from './table';
import { rowMeaning } from './vocabulary';

/** The user's corrections to what would be guessed. */
export interface ImportChoices {
  /** From 0. */
  readonly headerRow?: number;
  readonly scaleId?: ScaleId;
  /** A teacher's own scale, in place of `scaleId`. */
  readonly scale?: Scale;
  readonly averaging?: Averaging;
  /** Points above a maximum are a bonus. */
  readonly allowsExtra?: boolean;
  /** By column index. */
  readonly roles?: Readonly<Record<number, Role>>;
  /** From 1. */
  readonly skippedRows?: readonly number[];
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
  /** The numbers of the rows that each student was read from. */
  readonly studentRows: readonly (readonly number[])[];
  /** Present when the scale is a guess. */
  readonly doubt?: ScaleDoubt;
  /** What was guessed or left out. */
  readonly notes: readonly string[];
  /** What may make a report wrong. Each names its row. */
  readonly problems: readonly string[];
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

function assemble(reading: Reading, scale: Scale): Pick<Gradebook, 'scale' | 'subjects' | 'students'> {
  const students = reading.students.map(({ name, id, entries }) => ({
    name,
    id,
    grades: reading.subjects.map(({ max }, place) => normaliseGrade(entries[place]?.text ?? '', scale, max)),
  }));
  const subjects = reading.subjects.map(({ name, hours, kind, max, weight, allowsExtra }, place) => {
    const points = max === undefined ? undefined : { max };
    const types = new Set(
      students.map(({ grades }) => readGrade(grades[place] ?? '', 'exam', scale, points).type),
    );
    return {
      name,
      hours,
      kind: kind ?? (types.has('pass-fail') && !types.has('scored') ? 'credit' : 'exam'),
      ...(max !== undefined && { max }),
      ...(allowsExtra && { allowsExtra }),
      ...(weight !== undefined && { weight }),
    };
  });
  return { scale, subjects, students };
}

function weightNotes({ hours }: Body, { averaging }: Gradebook): string[] {
  if (!hours?.cells.some((cell) => /^weight:?$/i.test(cell) || rowMeaning(cell) === 'weight')) return [];
  const effect =
    averaging === 'weighted'
      ? 'The average is weighted by them.'
      : 'They count once the average is weighted by hours (--weighted).';
  const isAsked = averaging === 'weighted' && !hours.cells.some((cell) => rowMeaning(cell) === 'weight');
  return isAsked
    ? []
    : [`The weights on row ${hours.number} are plain numbers, so they were read as hours. ${effect}`];
}

/** One note for each reason. */
function leftOutNotes(columns: readonly Column[]): string[] {
  const reasons = new Set(columns.flatMap(({ reason }) => reason ?? []));
  return [...reasons].map((reason) => {
    const named = columns.filter((column) => column.reason === reason).map(describeColumn);
    return `Left out ${named.join(', ')}: ${reason}.`;
  });
}

/** Throws a UserError, which names the row where there is one, if the sheet cannot be understood. */
export function surveySheet(sheet: Table, choices: ImportChoices = {}): Survey {
  const table = withEnglishLabels(sheet);
  const header = findHeader(table, choices.headerRow);
  const platform = recognisePlatform(table, header);
  const body = readBody(table, header, (row: Row) =>
    choices.skippedRows?.includes(row.number) ? 'you chose so' : platform?.reasonToSkip?.(row),
  );
  const guessed = classifyColumns(header.headings, body);
  const columns = (platform?.columns(guessed, body) ?? guessed).map((column) => {
    const role = choices.roles?.[column.index];
    return role ? { ...column, role, reason: undefined } : column;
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
    const preamble = readPreamble(table, header);
    settleJournal(reading);
    settlePoints(reading, {
      // A summary of ours has said all in its rows, and a platform's headings are only names.
      readsHeadings: !platform && !body.kinds,
      hasRowOfMaxima: body.maxima !== undefined,
      isPlatform: platform !== undefined,
      allowsExtra: choices.allowsExtra ?? false,
    });
    const stated = choices.scale ?? (choices.scaleId && standardScales[choices.scaleId]) ?? preamble.scale;
    const guess = stated ? undefined : guessScale(reading, header.headings, platform !== undefined);
    const graded = assemble(reading, stated ?? guess?.scale ?? standardScales['100-point']);
    const hasCoefficients = body.hours?.cells.some((cell) => rowMeaning(cell) === 'weight');
    const own: Gradebook = {
      title: preamble.title ?? '',
      group: preamble.group ?? commonValue(columns, body, 'group'),
      term: preamble.term ?? commonValue(columns, body, 'term'),
      averaging:
        choices.averaging ??
        preamble.averaging ??
        (hasCoefficients ? 'weighted' : averagingFor(graded.subjects)),
      ...graded,
    };
    const book = platform ? applyPlatformTotal(own, reading, platform, { ...choices, stated }) : own;
    if (
      book.averaging === 'platform' &&
      book.students.every(({ platformTotal }) => platformTotal === undefined)
    )
      throw badSheet('The sheet holds no total from Canvas, Moodle or Google Classroom.');
    const doubt = guess && doubtAbout(book, guess);
    const invalid = invalidGrades(book).map(({ student, subject, reason }) => {
      const { name, entries } = reading.students[student] ?? {};
      return `Row ${entries?.[subject]?.row} (${name}), ${book.subjects[subject]?.name}: ${reason}.`;
    });
    return {
      book,
      layout: has('subject') ? 'one row a grade' : 'one row a student',
      studentRows: reading.students.map(({ row, entries }) => [
        ...new Set([row.number, ...entries.flatMap((entry) => entry?.row ?? [])]),
      ]),
      doubt,
      notes: [
        ...(platform ? [`This is an export from ${platform.name}.`] : []),
        ...(guess ? sayGuess(guess) : []),
        ...reading.notes,
        ...weightNotes(body, book),
        ...leftOutNotes(columns),
        ...body.notes,
      ],
      problems: [
        ...(has('grades') ? [] : [`None of ${headings} has grades under it.`]),
        ...reading.problems,
        ...invalid,
      ],
    };
  }

  return { headerRow: header.row, columns, read };
}
