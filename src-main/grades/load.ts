// A gradebook from any file that holds one, with options standing in for the window's import preview.
import { gradeValue } from '@shared/grades/grade';
import { type Gradebook, columnLetters, limits, tidyText } from '@shared/grades/gradebook';
import { type ImportChoices, type Understood, surveySheet } from '@shared/grades/import/understand';
import { standardScales } from '@shared/grades/scales';
import { invalidGrades, summariseStudent, weightingProblem } from '@shared/grades/statistics';
import type { SheetFile, Source } from '@shared/ipc/channels/grades';
import { UserError } from '@shared/failure';
import { foldCase } from '@shared/text/fold';
import { plural } from '@shared/text/format';
import { readGradesFile } from './files';

interface LoadOptions
  extends Source, Omit<ImportChoices, 'roles'>, Partial<Pick<Gradebook, 'title' | 'group' | 'term'>> {
  readonly weighted?: boolean;
  /** Headings or letters of columns. */
  readonly ignore?: readonly string[];
  /** Names or IDs. */
  readonly student?: readonly string[];
}

type Loaded = Omit<Understood, 'layout'>;

const isSame = (a: string, b: string) => foldCase(tidyText(a)) === foldCase(tidyText(b));

function understand({ table, origin }: SheetFile, options: LoadOptions): Loaded {
  let survey = surveySheet(table, options);
  const ignored = (options.ignore ?? []).map((name) => {
    const column =
      survey.columns.find(({ heading }) => isSame(heading, name)) ??
      survey.columns.find(({ index }) => isSame(columnLetters(index), name));
    if (!column) throw new UserError('bad-input', `There is no column “${name}” to leave out.`);
    return [column.index, 'ignored'] as const;
  });
  if (ignored.length > 0) survey = surveySheet(table, { ...options, roles: Object.fromEntries(ignored) });
  const understood = survey.read();
  if (origin.format !== 'xlsx' || origin.sheets.length === 1 || options.sheet !== undefined)
    return understood;
  const note = `Read the sheet “${origin.sheet}”, one of ${plural(origin.sheets.length, 'sheet')}; --sheet chooses another.`;
  return { ...understood, notes: [note, ...understood.notes] };
}

function check(saved: Gradebook, { scaleId }: LoadOptions): Loaded {
  const book = scaleId && scaleId !== saved.scale.id ? { ...saved, scale: standardScales[scaleId] } : saved;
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
    averaging: options.weighted ? 'weighted' : book.averaging,
    students: book.students.filter((student) => chosen?.includes(student) ?? true),
  };
}

export async function loadGradebook(options: LoadOptions): Promise<Loaded> {
  const { path, sheet, encoding } = options;
  const file = await readGradesFile({ path, sheet, encoding });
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
  const students = book.students.map((student) => {
    const { average, band, hours } = summariseStudent(book, student);
    const grades = subjects.map(({ name }, at) => [name, gradeValue(student.grades[at] ?? '')] as const);
    return {
      name: student.name,
      ...(student.id && { id: student.id }),
      grades: Object.fromEntries(grades),
      average,
      letter: band?.letter ?? null,
      hours,
    };
  });
  return { scale: book.scale.id, averaging, subjects, students };
}
