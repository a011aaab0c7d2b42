// The exports of Canvas, Moodle and Google Classroom, in which most columns are not grades.
import { parseNumber } from '../grade';
import type { Body, Row } from './body';
import type { Column } from './columns';
import type { Header } from './header';
import type { Table } from './table';
import { headingMeaning } from './vocabulary';

export interface PlatformTotal {
  readonly heading: string;
  readonly of: (row: Row) => number | undefined;
}

export interface Platform {
  readonly name: string;
  /** Corrects what the headings and cells alone suggest. */
  readonly columns: (guessed: readonly Column[], body: Body) => Column[];
  readonly reasonToSkip?: (row: Row) => string | undefined;
  /** Its own result for each student. */
  readonly percentage?: PlatformTotal;
  readonly points?: PlatformTotal;
  /** Its grades are percentages of maxima that it does not give, so they cannot be added up. */
  readonly hidesMaxima?: boolean;
}

const numberIn = ({ cells }: Row, index: number) => parseNumber((cells[index] ?? '').replace(/ ?%$/, ''));

/** Later columns stand in where earlier ones are blank. */
function totalIn(headings: readonly string[], ...indexes: number[]): PlatformTotal | undefined {
  const present = indexes.filter((index) => index >= 0);
  const heading = headings[present.at(-1) ?? -1];
  if (heading === undefined) return undefined;
  return {
    heading,
    of: (row) => present.map((index) => numberIn(row, index)).find((total) => total !== undefined),
  };
}

const taking = ({ index, heading }: Column, role: Column['role']): Column => ({ index, heading, role });
const leaving = (column: Column, reason: string): Column => ({ ...taking(column, 'ignored'), reason });
const noGrades = 'not grades';

function canvas(headings: readonly string[], below: Table): Platform | undefined {
  const at = (name: string) => headings.findIndex((heading) => heading.toLowerCase() === name);
  const assignment = /^(.+) \(\d+\)$/;
  const points = below.find((cells) => cells.some((cell) => /^points possible$/i.test(cell)));
  const hasIdentity = at('id') >= 0 && at('section') >= 0;
  const hasOwnColumns = at('sis login id') >= 0 || at('current score') >= 0;
  if (!(hasIdentity && (hasOwnColumns || (points && headings.some((heading) => assignment.test(heading))))))
    return undefined;
  const names = [at('student'), at('lastname'), at('firstname')].filter((index) => index >= 0);
  return {
    name: 'Canvas',
    percentage: totalIn(headings, at('override score'), at('current score')),
    points: totalIn(headings, at('current points')),
    reasonToSkip({ cells }) {
      const name = names
        .map((index) => cells[index] ?? '')
        .join(' ')
        .trim();
      if (/^(student,? test|test student)$/i.test(name)) return 'it is Canvas’s test student';
      const isPosting = cells.filter(Boolean).every((cell) => /^(muted|manual posting)$/i.test(cell));
      return isPosting ? 'it says how Canvas posts the grades' : undefined;
    },
    columns(guessed, { rows }) {
      const school = at('sis user id');
      const id = rows.every(({ cells }) => cells[school]) ? school : at('id');
      return guessed.map((column) => {
        const { index, heading } = column;
        if (names.includes(index)) return taking(column, 'name');
        if (index === id) return taking(column, 'id');
        if (index === at('section')) return column;
        if (
          / (score|points|grade|status)$/i.test(heading) &&
          parseNumber(points?.[index] ?? '') === undefined
        )
          return leaving(column, 'Canvas’s own totals');
        const subjectName = assignment.exec(heading)?.[1];
        const isWork = subjectName !== undefined || parseNumber(points?.[index] ?? '') !== undefined;
        return isWork ? { ...taking(column, 'grades'), subjectName } : leaving(column, noGrades);
      });
    },
  };
}

const moodleDisplays = {
  real: /^(.+) \((?:real|punkte|brut|бали|значение|punkty)\)$/i,
  percentage:
    /^(.+) \((?:percentage|prozent(?:satz)?|pourcentage|porcentaje|відсоток|процент|procentowo)\)$/i,
  letter: /^(.+) \((?:letter|note|lettre|letra|буква)\)$/i,
};
const moodleCourseTotal =
  /^(course total|kurs gesamt|total du cours|total del curso|загальне за курс|итоговая оценка за курс)$/i;

/** Points ÷ percentage. Both are rounded, so the roundest maximum that gives the same figures is meant. */
function impliedMax(rows: readonly Row[], real: number, percentage: number): number | undefined {
  const [points = 0, percent = 0] =
    rows
      .map((row) => [numberIn(row, real) ?? 0, numberIn(row, percentage) ?? 0] as const)
      .sort((a, b) => b[1] - a[1])[0] ?? [];
  if (points <= 0 || percent <= 0) return undefined;
  const exact = (100 * points) / percent;
  const slack = exact * (0.005 / points + (Number.isInteger(percent) ? 0.5 : 0.05) / percent);
  return (
    [0, 1, 2]
      .map((decimals) => Number(exact.toFixed(decimals)))
      .find((max) => Math.abs(max - exact) <= slack) ?? exact
  );
}

function moodle(headings: readonly string[]): Platform | undefined {
  const items = headings.map((heading) => {
    const [display, match] =
      Object.entries(moodleDisplays)
        .map(([name, pattern]) => [name, pattern.exec(heading)] as const)
        .find(([, found]) => found) ?? [];
    return { display, name: match?.[1] ?? '' };
  });
  const isStamped = headings.some((heading) => /^last downloaded from this course$/i.test(heading));
  const course = items.find(({ name }) => moodleCourseTotal.test(name))?.name;
  const hasActivities = items.some(
    ({ display, name }) => display === 'real' && /^(quiz|assignment): /i.test(name),
  );
  if (!isStamped && course === undefined && !hasActivities) return undefined;
  /** Two activities may share a name; the nth column of points then belongs to the nth of percentages. */
  const find = (name: string | undefined, display: string, nth = 0) =>
    items.flatMap((item, index) => (item.name === name && item.display === display ? index : []))[nth] ?? -1;
  const isTotal = (name: string) =>
    name === course || (!name.includes(': ') && /(^total |\b(total|gesamt)$)/i.test(name));
  const work = items.filter(({ name }) => name && !isTotal(name));
  return {
    name: 'Moodle',
    percentage: totalIn(headings, find(course, 'percentage')),
    points: totalIn(headings, find(course, 'real')),
    hidesMaxima: !work.some(({ display }) => display === 'real'),
    columns: (guessed, { rows }) =>
      guessed.map((column) => {
        const { display, name = '' } = items[column.index] ?? {};
        if (!display) {
          if (/^(id.number|id-nummer|numéro d.identification|número de id)$/i.test(column.heading))
            return taking(column, 'id');
          return column.role === 'name' || column.role === 'group' ? column : leaving(column, noGrades);
        }
        if (isTotal(name)) return leaving(column, 'Moodle’s own totals');
        if (display !== Object.keys(moodleDisplays).find((shown) => find(name, shown) >= 0))
          return leaving(column, 'the same grades in another form');
        const nth = items
          .slice(0, column.index)
          .filter((item) => item.name === name && item.display === display).length;
        const max =
          display === 'percentage' ? 100 : impliedMax(rows, column.index, find(name, 'percentage', nth));
        return { ...taking(column, 'grades'), subjectName: name, max };
      }),
  };
}

function classroom(headings: readonly string[], below: Table): Platform | undefined {
  const hasRow = (label: RegExp) => below.some((cells) => cells.some((cell) => label.test(cell)));
  const hasIdentity =
    headings.some((heading) => /^email address$/i.test(heading)) &&
    headings.some((heading) => headingMeaning(heading) === 'name-part');
  if (!hasIdentity || !hasRow(/^points$/i) || !hasRow(/^(due )?date$/i)) return undefined;
  const overall = headings.findIndex((heading) => /^overall( grade)?$/i.test(heading));
  return {
    name: 'Google Classroom',
    percentage: totalIn(headings, overall),
    // Work with points is work, whatever the teacher called it.
    columns: (guessed, { maxima }) =>
      guessed.map((column) =>
        column.index !== overall && maxima && numberIn(maxima, column.index) !== undefined
          ? taking(column, 'grades')
          : column,
      ),
  };
}

/** The platforms put at most a few rows of their own under the headings. */
const ownRows = 8;

export function recognisePlatform(table: Table, { headings, lastRow }: Header): Platform | undefined {
  const below = table.slice(lastRow + 1, lastRow + 1 + ownRows);
  return canvas(headings, below) ?? moodle(headings) ?? classroom(headings, below);
}
