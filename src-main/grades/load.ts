// A gradebook from any file that holds one, with options standing in for the window's import preview.
import { gradeValue } from '@shared/grades/grade';
import { type Gradebook, columnLetters, limits, tidyText } from '@shared/grades/gradebook';
import type { Table } from '@shared/grades/import/table';
import { type ImportChoices, type Understood, surveySheet } from '@shared/grades/import/understand';
import { readWorksheets } from '@shared/grades/import/worksheets';
import { describeRule } from '@shared/grades/rules';
import { factsOf, standardScales } from '@shared/grades/scales';
import { invalidGrades, summariseStudent, weightingProblem } from '@shared/grades/statistics';
import type { SheetFile, Source } from '@shared/ipc/channels/grades';
import { UserError } from '@shared/failure';
import { foldCase } from '@shared/text/fold';
import { plural } from '@shared/text/format';
import { readGradesFile } from './files';

interface LoadOptions
  extends Source, Omit<ImportChoices, 'roles'>, Partial<Pick<Gradebook, 'title' | 'group' | 'term'>> {
  /** Headings or letters of columns. */
  readonly ignore?: readonly string[];
  /** Names or IDs. */
  readonly student?: readonly string[];
}

type Loaded = Omit<Understood, 'layout' | 'studentRows'>;

const isSame = (a: string, b: string) => foldCase(tidyText(a)) === foldCase(tidyText(b));

/** Adds to `found` the names of the columns that it leaves out. */
function readTable(table: Table, options: LoadOptions, found: Set<string>): Understood {
  const survey = surveySheet(table, options);
  const ignored = (options.ignore ?? []).flatMap((name) => {
    const column =
      survey.columns.find(
        ({ heading, subjectName }) => isSame(heading, name) || isSame(subjectName ?? heading, name),
      ) ?? survey.columns.find(({ index }) => isSame(columnLetters(index), name));
    if (column) found.add(name);
    return column ? [[column.index, 'ignored'] as const] : [];
  });
  return (
    ignored.length > 0 ? surveySheet(table, { ...options, roles: Object.fromEntries(ignored) }) : survey
  ).read();
}

function checkGuess({ book, doubt }: Understood): void {
  if (!doubt?.isImplausible) return;
  const [guess = book, ...others] = doubt.candidates;
  const fitting = others.map(({ scale }) => scale.id).join(', ');
  throw new UserError(
    'bad-input',
    `On the scale that the grades suggest, ${factsOf(guess.scale).label}, every student would fail. ` +
      `Confirm or change it with --scale${fitting && ` (these also fit: ${fitting})`}. If the grades are points, ` +
      'add a row “Points” with the maximum of each subject.',
  );
}

function understand({ table, worksheets, origin }: SheetFile, options: LoadOptions): Loaded {
  const found = new Set<string>();
  const read = (one: Table) => readTable(one, options, found);
  const understood =
    worksheets && worksheets.length > 1 ? readWorksheets(worksheets, options, read) : read(table);
  const unknown = options.ignore?.find((name) => !found.has(name));
  if (unknown !== undefined)
    throw new UserError('bad-input', `There is no column “${unknown}” to leave out.`);
  checkGuess(understood);
  const { book } = understood;
  const notes = [...understood.notes];
  if (book.averaging === 'points' || book.averaging === 'weights')
    notes.push(`The result is ${describeRule(book)}.`);
  if (origin.format === 'workbook' && origin.sheets.length > 1 && options.sheet === undefined && !worksheets)
    notes.unshift(
      `Read the sheet “${origin.sheet}”, one of ${plural(origin.sheets.length, 'sheet')}; --sheet chooses another, and --all-sheets reads them all.`,
    );
  return { ...understood, notes };
}

function check(saved: Gradebook, { scaleId, scale: own, averaging = saved.averaging }: LoadOptions): Loaded {
  if (averaging === 'platform' && saved.students.every(({ platformTotal }) => platformTotal === undefined))
    throw new UserError('bad-input', 'The gradebook holds no total from a learning platform.');
  const scale = own ?? (scaleId && scaleId !== saved.scale.id ? standardScales[scaleId] : saved.scale);
  const book = { ...saved, scale, averaging };
  const problems = invalidGrades(book).map(
    ({ student, subject, reason }) =>
      `Row ${student + 1} (${book.students[student]?.name}), ${book.subjects[subject]?.name}: ${reason}.`,
  );
  return { book, notes: [], problems };
}

function applyOptions(book: Gradebook, options: LoadOptions): Gradebook {
  const chosen = options.student?.flatMap((wanted) => {
    const matches = book.students.filter(({ name, id }) => isSame(name, wanted) || isSame(id, wanted));
    if (matches.length === 0) throw new UserError('bad-input', `There is no student “${wanted}”.`);
    return matches;
  });
  const field = (name: 'title' | 'group' | 'term') => {
    const text = tidyText(options[name] ?? book[name]);
    if (text.length <= limits.characters) return text;
    throw new UserError('bad-input', `The ${name} is longer than ${limits.characters} characters.`);
  };
  return {
    ...book,
    title: field('title'),
    group: field('group'),
    term: field('term'),
    students: book.students.filter((student) => chosen?.includes(student) ?? true),
  };
}

export async function loadGradebook(options: LoadOptions): Promise<Loaded> {
  const { path, sheet, encoding, allSheets } = options;
  const file = await readGradesFile({ path, sheet, encoding, allSheets });
  try {
    const loaded = file.type === 'sheet' ? understand(file, options) : check(file.book, options);
    const book = applyOptions(loaded.book, options);
    return { ...loaded, book, problems: loaded.problems.concat(weightingProblem(book) ?? []) };
  } catch (error) {
    throw error instanceof UserError ? new UserError(error.code, `${path}: ${error.message}`, path) : error;
  }
}

/** What `twindeck grades --json` prints. */
export function describeAsJson(book: Gradebook) {
  const { subjects, averaging } = book;
  const hasLessons = subjects.some(({ kind }) => kind === 'lesson');
  const students = book.students.map((student) => {
    const { average, band, isPass, hours, hoursEarned, failedSubjects, absences, points } = summariseStudent(
      book,
      student,
    );
    const grades = subjects.map(({ name }, at) => [name, gradeValue(student.grades[at] ?? '')] as const);
    return {
      name: student.name,
      ...(student.id && { id: student.id }),
      ...(student.group !== undefined && { group: student.group }),
      grades: Object.fromEntries(grades),
      average,
      letter: band?.letter ?? null,
      hours,
      // Each of these appears only where it has something to add.
      ...(points && { points }),
      ...(student.platformTotal !== undefined && { platformTotal: student.platformTotal }),
      ...(isPass === false && { passed: false }),
      ...(failedSubjects > 0 && { failed: failedSubjects }),
      ...(hoursEarned !== hours && { hoursEarned }),
      ...(hasLessons && { absences }),
    };
  });
  return { scale: book.scale.id, averaging, subjects, students };
}
