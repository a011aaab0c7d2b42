// The two shapes of a sheet: one row a student, and one row a grade.
import { foldCase } from '../../text/fold';
import { parseNumber } from '../grade';
import { type Subject, checkCount, columnLetters, limits, unusedName } from '../gradebook';
import { isJournal, isLessonHeading, isTermHeading } from '../lessons';
import type { Body, Row } from './body';
import { type Column, type Role, describeColumn } from './columns';
import { readAmount } from './points-heading';
import { badSheet } from './table';
import { kindNamed, looksBlank } from './vocabulary';

/** A grade as the sheet spells it, and where. */
export interface Entry {
  readonly text: string;
  readonly row: number;
}

export interface Reading {
  /** A subject's kind is missing where the sheet does not say. */
  readonly subjects: (Omit<Subject, 'kind'> & Partial<Subject>)[];
  readonly students: { name: string; id: string; row: Row; entries: (Entry | undefined)[] }[];
  readonly notes: string[];
  readonly problems: string[];
}

const withRole = (columns: readonly Column[], role: Role) => columns.filter((column) => column.role === role);

/** Reads the cells that have this role in a row, as one text. */
function reader(columns: readonly Column[], role: Role): (row: Row) => string {
  const chosen = withRole(columns, role);
  return ({ cells }) =>
    chosen
      .map(({ index }) => cells[index])
      .filter(Boolean)
      .join(' ');
}

function readHours(text: string, row: number, problems: string[]): number | null {
  if (looksBlank(text)) return null;
  const digits = text.replace(/ ?(h|hrs?|hours?|ч|год)\.?$/i, '');
  const hours = /^[1-9]\d?[.,]\d{3}$/.test(digits) ? undefined : parseNumber(digits);
  if (hours !== undefined && hours >= 0 && hours <= limits.hours) return hours;
  problems.push(`Row ${row}: “${text}” is not a clear number of hours. Write it like 120 or 1.5.`);
  return null;
}

/** A maximum or a weight. */
function readShare(
  what: 'max' | 'weight',
  text: string,
  row: number,
  problems: string[],
): number | undefined {
  if (looksBlank(text)) return undefined;
  const amount = what === 'max' && text === '100%' ? 100 : readAmount(text, what);
  if (amount !== undefined && amount <= (what === 'max' ? limits.points : 100)) return amount;
  const advice = what === 'max' ? 'maximum. Write it like 50' : 'weight. Write it like 20%';
  problems.push(`Row ${row}: “${text}” is not a clear ${advice}.`);
  return undefined;
}

/** A column such as "Out of" serves the grades before it. */
function maxBeside(grades: Column, columns: readonly Column[], { rows }: Body, problems: string[]) {
  const next = columns[columns.indexOf(grades) + 1];
  if (next?.role !== 'max') return undefined;
  const [first, ...others] = rows.filter(({ cells }) => cells[next.index]);
  const text = first?.cells[next.index] ?? '';
  const odd = others.find(({ cells }) => cells[next.index] !== text);
  if (odd)
    problems.push(
      `Row ${odd.number}: ${describeColumn(next)} differs from the ${text} above. A subject has one maximum.`,
    );
  return readShare('max', text, first?.number ?? 0, problems);
}

function wideSubjects(columns: readonly Column[], body: Body, { subjects, notes, problems }: Reading) {
  const gradeColumns = withRole(columns, 'grades');
  const hasLessons = isJournal(gradeColumns.map(({ heading }) => heading));
  for (const [at, column] of columns.entries())
    if (column.role === 'weight' || (column.role === 'max' && columns[at - 1]?.role !== 'grades'))
      notes.push(`Left out ${describeColumn(column)}: it belongs to no one subject.`);
  const taken = new Set<string>();
  for (const column of gradeColumns) {
    const { index, heading } = column;
    const withHours =
      body.hours || body.kinds
        ? null
        : /^(.+?),? ?[([]?(?<![\d.,])(\d{1,4}) ?(?:h|hrs|hours|ч|год)\.?[)\]]?$/i.exec(heading);
    const wanted = column.subjectName ?? withHours?.[1] ?? (heading || `Column ${columnLetters(index)}`);
    const name = unusedName(wanted, (candidate) => taken.has(candidate), limits.characters);
    taken.add(name);
    if (name !== wanted)
      notes.push(`The heading of ${describeColumn(column)} became “${name}”, to be unique.`);
    const stray = heading ? undefined : body.rows.find(({ cells }) => cells[index]);
    if (stray) {
      problems.push(
        `Row ${stray.number}: “${stray.cells[index]}” is in ${describeColumn(column)}, which has no heading. ` +
          'Name the subject; or, if a comma split a name or a decimal grade, put that value in quotes.',
      );
    }
    const hours = readHours(
      withHours?.[2] ?? body.hours?.cells[index] ?? '',
      body.hours?.number ?? 0,
      problems,
    );
    const inRow = (what: 'max' | 'weight', row?: Row) =>
      row && readShare(what, row.cells[index] ?? '', row.number, problems);
    const journalKind = isLessonHeading(heading) ? 'lesson' : isTermHeading(heading) ? 'term' : undefined;
    subjects.push({
      name,
      hours,
      kind: kindNamed(body.kinds?.cells[index] ?? '') ?? (hasLessons ? journalKind : undefined),
      max: column.max ?? inRow('max', body.maxima) ?? maxBeside(column, columns, body, problems),
      weight: inRow('weight', body.weights),
    });
  }
}

export function readRowPerStudent(columns: readonly Column[], body: Body): Reading {
  const reading: Reading = { subjects: [], students: [], notes: [], problems: [] };
  const gradeColumns = withRole(columns, 'grades');
  checkCount('subjects', gradeColumns.length);
  checkCount('students', body.rows.length);
  wideSubjects(columns, body, reading);
  const [nameOf, idOf] = [reader(columns, 'name'), reader(columns, 'id')];
  for (const row of body.rows) {
    const [name, id] = [nameOf(row), idOf(row)];
    const entries = gradeColumns.map(({ index }) => ({ text: row.cells[index] ?? '', row: row.number }));
    if (!name && entries.every(({ text }) => looksBlank(text))) {
      reading.notes.push(`Row ${row.number} was left out: it has neither a name nor grades.`);
      continue;
    }
    if (!name && !id) reading.problems.push(`Row ${row.number} has grades but no student’s name.`);
    reading.students.push({ name, id, row, entries });
  }
  return reading;
}

/** Merged cells, and people who dislike repeating themselves, name each student on their first row only. */
function isNamedOnce(keys: readonly string[]): boolean {
  const given = keys.filter(Boolean);
  return new Set(given).size === given.length && given.length < keys.length;
}

export function readRowPerGrade(columns: readonly Column[], { rows }: Body): Reading {
  const reading: Reading = { subjects: [], students: [], notes: [], problems: [] };
  const { subjects, students, notes, problems } = reading;
  const [gradeColumn, extra] = withRole(columns, 'grades');
  if (!gradeColumn) throw badSheet('The sheet names a subject on each row, but has no column of grades.');
  if (extra) {
    const row = rows.find(({ cells }) => cells[extra.index])?.number ?? rows[0]?.number;
    throw badSheet(
      `Row ${row} has a grade in both ${describeColumn(gradeColumn)} and ${describeColumn(extra)}. ` +
        'Leave one column out; or, if a comma split a name or a decimal grade, put that value in quotes.',
    );
  }
  const read = (role: Role) => reader(columns, role);
  const [nameOf, subjectOf, groupOf, hoursOf, kindOf] = [
    read('name'),
    read('subject'),
    read('group'),
    read('hours'),
    read('kind'),
  ];
  const shareReaders = { max: read('max'), weight: read('weight') };
  const ids = rows.map(read('id'));
  const names = rows.map((row) => foldCase(nameOf(row)));
  // An "ID" that differs on every row, while names recur, numbers the grades and not the students.
  const idsNumberRows =
    new Set(ids).size === ids.length &&
    new Set(rows.map(subjectOf)).size > 1 &&
    new Set(names).size < names.length;
  const namesCarryDown = isNamedOnce(names.map((name, at) => name && name + ids[at]));
  const subjectsCarryDown = !namesCarryDown && isNamedOnce(rows.map(subjectOf));
  if (namesCarryDown) notes.push('Rows without a name were given to the student above them.');
  if (subjectsCarryDown) notes.push('Rows without a subject were given to the subject above them.');

  const subjectPlaces = new Map<string, number>();
  const namesakes = new Map<string, Reading['students']>();
  let who = { name: '', id: '', key: '' };
  let subjectName = '';
  for (const [at, row] of rows.entries()) {
    const id = idsNumberRows ? '' : (ids[at] ?? '');
    if (names[at] || !namesCarryDown)
      who = { name: nameOf(row), id, key: `${names[at]}\n${foldCase(`${id}\n${groupOf(row)}`)}` };
    if (subjectOf(row) || !subjectsCarryDown) subjectName = subjectOf(row);
    const text = row.cells[gradeColumn.index] ?? '';
    if (!who.name || !subjectName) {
      const message = `Row ${row.number} was left out: it names no ${who.name ? 'subject' : 'student'}.`;
      (looksBlank(text) ? notes : problems).push(message);
      continue;
    }

    const subjectKey = foldCase(subjectName.normalize('NFKC')).replace(/\.$/, '');
    const place = subjectPlaces.get(subjectKey) ?? subjects.length;
    subjectPlaces.set(subjectKey, place);
    const known = subjects[place];
    const hours = readHours(hoursOf(row), row.number, problems);
    if (hours !== null && (known?.hours ?? hours) !== hours)
      problems.push(`Row ${row.number}: ${subjectName} has ${hours} hours here, but ${known?.hours} above.`);
    const share = (what: 'max' | 'weight') => {
      const [above, here] = [known?.[what], readShare(what, shareReaders[what](row), row.number, problems)];
      if (above !== undefined && here !== undefined && above !== here)
        problems.push(
          `Row ${row.number}: ${subjectName} has a ${what === 'max' ? 'maximum' : what} of ${here} here, but ${above} above.`,
        );
      return above ?? here;
    };
    subjects[place] = {
      max: share('max'),
      weight: share('weight'),
      name: known?.name ?? subjectName,
      hours: known?.hours ?? hours,
      kind: known?.kind ?? kindNamed(kindOf(row)),
    };
    checkCount('subjects', subjects.length);

    const candidates = namesakes.get(who.key) ?? [];
    namesakes.set(who.key, candidates);
    const earlier = candidates[0]?.entries[place];
    if (earlier) {
      problems.push(
        `Row ${row.number}: ${who.name} already has a grade in ${subjectName}, on row ${earlier.row}. ` +
          'If these are two students, tell them apart with an ID column; if it is a retake, remove one row.',
      );
    }
    let student = candidates.find(({ entries }) => !entries[place]);
    if (!student) {
      student = { name: who.name, id: who.id, row, entries: [] };
      candidates.push(student);
      checkCount('students', students.push(student));
    }
    student.entries[place] = { text, row: row.number };
  }
  return reading;
}
