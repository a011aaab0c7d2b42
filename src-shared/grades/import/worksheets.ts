// Several worksheets as one gradebook, in which each is a group with a summary of its own.
import { UserError } from '../../failure';
import { type Gradebook, type Subject, checkCount, limits, unusedName } from '../gradebook';
import { describeRule } from '../rules';
import { factsOf } from '../scales';
import { doubtAbout } from './guess-scale';
import { type Table, badSheet } from './table';
import { type ImportChoices, type Understood, surveySheet } from './understand';

export interface NamedTable {
  readonly name: string;
  readonly table: Table;
}

interface Part extends Understood {
  readonly name: string;
}

function checkAlike(parts: readonly Part[], describe: (book: Gradebook) => string, advice: string): void {
  const [first] = parts;
  const odd = first && parts.find(({ book }) => describe(book) !== describe(first.book));
  if (odd)
    throw badSheet(
      `The sheet “${first.name}” uses ${describe(first.book)}, and “${odd.name}” ${describe(odd.book)}. ${advice}`,
    );
}

/** Subjects that agree in everything share a column. */
function joinBooks(parts: readonly Part[], first: Gradebook): Gradebook {
  const subjects: Subject[] = [];
  const known = new Map<string, number>();
  const places = parts.map(({ book }) =>
    book.subjects.map((subject) => {
      const key = JSON.stringify(subject);
      const isTaken = (name: string) => subjects.some((other) => other.name === name);
      const place =
        known.get(key) ??
        subjects.push({ ...subject, name: unusedName(subject.name, isTaken, limits.characters) }) - 1;
      known.set(key, place);
      return place;
    }),
  );
  checkCount('subjects', subjects.length);
  const students = parts.flatMap(({ name, book }, part) =>
    book.students.map((student) => {
      const grades = subjects.map(() => '');
      places[part]?.forEach((place, at) => (grades[place] = student.grades[at] ?? ''));
      return { ...student, grades, group: name.slice(0, limits.characters) };
    }),
  );
  checkCount('students', students.length);
  const common = (field: 'title' | 'group' | 'term') =>
    parts.every(({ book }) => book[field] === first[field]) ? first[field] : '';
  return {
    ...first,
    title: common('title'),
    group: common('group'),
    term: common('term'),
    subjects,
    students,
  };
}

/** `understand` reads one sheet. A sheet without grades, such as a cover, is left out with a note. */
export function readWorksheets(
  sheets: readonly NamedTable[],
  choices: ImportChoices,
  understand = (table: Table) => surveySheet(table, choices).read(),
): Understood {
  const [notes, problems, parts]: [string[], string[], Part[]] = [[], [], []];
  for (const { name, table } of sheets) {
    try {
      const understood = understand(table);
      if (understood.book.students.some(({ grades }) => grades.some(Boolean)))
        parts.push({ ...understood, name });
      else notes.push(`The sheet “${name}” was left out: it holds no grades.`);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const hasFigures = table.filter((cells) => cells.some((cell) => /^[\d.,]+$/.test(cell))).length > 1;
      (hasFigures ? problems : notes).push(`The sheet “${name}” was left out. ${error.message}`);
    }
  }
  const [first] = parts;
  if (!first) throw badSheet(['No sheet holds grades.', ...problems].join(' '));
  checkAlike(
    parts,
    ({ scale }) => factsOf(scale).label,
    'Choose one scale for all (--scale), or read them one at a time.',
  );
  checkAlike(
    parts,
    (book) =>
      `the rule “${describeRule({ ...book, subjects: [] }) ?? 'plain'}”${book.subjects.some(({ max }) => max) ? ' with maxima' : ''}`,
    'Read them one at a time.',
  );
  const from = (what: 'notes' | 'problems') =>
    parts.flatMap((part) => part[what].map((text) => `${part.name}: ${text}`));
  const book = joinBooks(parts, first.book);
  const guesses = parts.flatMap(({ doubt }) => doubt?.guess ?? []);
  const guess = guesses.find(({ isEvident }) => !isEvident) ?? guesses[0];
  return {
    book,
    layout: first.layout,
    studentRows: [],
    doubt: guess && doubtAbout(book, guess),
    notes: [...notes, ...from('notes')],
    problems: [...problems, ...from('problems')],
  };
}
