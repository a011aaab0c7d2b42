// Finds the row of headings, and reads the title lines above it.
import { type Averaging, type Gradebook, limits } from '../gradebook';
import { isDay, isLessonHeading, monthNamed } from '../lessons';
import { type Scale, customScale, scaleFacts, scaleIds, scaleProblem, standardScales } from '../scales';
import { type Table, badSheet, filledCount, nextFilledRow } from './table';
import { headingMeaning, labelMeaning, looksLikeGrade, looksLikeName, rowMeaning } from './vocabulary';

const searchedRows = 40;

export interface Header {
  readonly row: number;
  /** Both are the same as `row`, unless the headings take two rows. */
  readonly firstRow: number;
  readonly lastRow: number;
  readonly headings: readonly string[];
}

export function isNameHeading(text: string): boolean {
  const meaning = headingMeaning(text);
  return meaning === 'name' || meaning === 'name-part';
}

function firstFilledRows(table: Table): { index: number; cells: readonly string[] }[] {
  const rows = [];
  for (
    let index = nextFilledRow(table, -1);
    rows.length < searchedRows;
    index = nextFilledRow(table, index)
  ) {
    const cells = table[index];
    if (!cells) break;
    rows.push({ index, cells });
  }
  return rows;
}

function isLabelledLine(cells: readonly string[]): boolean {
  const filled = cells.filter(Boolean);
  return filled.length <= 2 && (filled[0]?.endsWith(':') === true || !!labelMeaning(filled[0] ?? ''));
}

function findHeaderRow(table: Table): number {
  const rows = firstFilledRows(table);
  if (rows.length === 0) throw badSheet('The sheet is empty.');
  const named = rows.filter(({ cells }) => cells.some((cell) => isNameHeading(cell) && !cell.endsWith(':')));
  const firstStudent = rows.find(
    ({ cells }) =>
      cells.some(looksLikeName) &&
      cells.some(looksLikeGrade) &&
      !isLabelledLine(cells) &&
      filledCount(cells) > 1,
  );
  const widest = (candidates: typeof rows) =>
    candidates.toSorted((a, b) => filledCount(b.cells) - filledCount(a.cells))[0];
  const known = widest(named.filter(({ index }) => index <= (firstStudent?.index ?? Infinity))) ?? named[0];
  if (known) return known.index;
  if (!firstStudent) {
    throw badSheet(
      'No students with grades were found. The sheet needs a row of headings, such as “Student, Maths, History”, ' +
        'with commas, semicolons or tabs between the cells.',
    );
  }
  const above = rows.filter(
    ({ index, cells }) =>
      index < firstStudent.index && !isLabelledLine(cells) && cells.slice(1).some(Boolean),
  );
  const header = widest(above.toReversed());
  if (header) return header.index;
  throw badSheet(
    `Row ${firstStudent.index + 1} holds grades, but no row above it names the subjects. ` +
      'Add a row of headings, such as “Student, Maths, History”.',
  );
}

/** Under a merged heading such as "Grades", the subjects are named one row down. */
function joinHeadings(upper: readonly string[], lower: readonly string[]): string[] {
  const repeats = new Set(lower.filter(Boolean)).size < filledCount(lower);
  let above = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, column) => {
    above = upper[column] || above;
    if (!lower[column]) return upper[column] ?? '';
    return repeats ? `${above} ${lower[column]}`.trim() : lower[column];
  });
}

/** A journal's days, or whole dates, under merged months. Undefined for any other pair of rows. */
function joinDates(upper: readonly string[], lower: readonly string[]): string[] | undefined {
  let [above, dated] = ['', 0];
  const headings = Array.from({ length: Math.max(upper.length, lower.length) }, (_, column) => {
    above = upper[column] || above;
    const own = lower[column] ?? '';
    // A spreadsheet keeps "Sep 2026" as the first day of that month.
    const yearAndMonth = /^(\d{4}-\d\d-)01$/.exec(above)?.[1];
    const isUnderMonth = isDay(own) && (yearAndMonth ?? monthNamed(above)) !== undefined;
    if (isUnderMonth || isLessonHeading(own)) dated++;
    if (!isUnderMonth) return own || (upper[column] ?? '');
    return yearAndMonth ? yearAndMonth + own.padStart(2, '0') : `${Number(own)} ${above}`;
  });
  return dated > 1 ? headings : undefined;
}

export function findHeader(table: Table, chosenRow?: number): Header {
  const row = chosenRow ?? findHeaderRow(table);
  const upper = table[row] ?? [];
  if (!upper.some(Boolean)) throw badSheet(`Row ${row + 1} is empty, so it cannot be the row of headings.`);
  const lower = table[row + 1] ?? [];
  const nameColumn = upper.findIndex(isNameHeading);
  // A name heading that is merged over both rows may have been saved in each.
  const hasNoStudent = lower
    .slice(0, Math.max(nameColumn, 0) + 1)
    .every((cell, at) => !cell || cell === upper[at]);
  const hasMonths = (cells: readonly string[]) => cells.some((cell) => monthNamed(cell) !== undefined);
  // Under headings of their own, dates say when the work was due; and "9.10" may be a grade.
  const isSpanned = hasMonths(upper) || lower.some((cell, at) => cell && !upper[at]);
  const below = hasNoStudent && isSpanned && joinDates(upper, lower);
  if (below) return { row, firstRow: row, lastRow: row + 1, headings: below };
  const previous = table[row - 1] ?? [];
  const over = hasMonths(previous) && joinDates(previous, upper);
  if (over) return { row, firstRow: row - 1, lastRow: row, headings: over };
  const continues =
    nameColumn >= 0 &&
    !lower.slice(0, nameColumn + 1).some(Boolean) &&
    lower.some((cell, column) => cell && !upper[column]) &&
    lower.filter(Boolean).every(looksLikeName) &&
    !lower.some((cell) => /^(muted|manual posting)$/i.test(cell));
  return continues
    ? { row, firstRow: row, lastRow: row + 1, headings: joinHeadings(upper, lower) }
    : { row, firstRow: row, lastRow: row, headings: upper };
}

export type Preamble = Partial<Pick<Gradebook, 'title' | 'group' | 'term' | 'averaging'>> & {
  readonly scale?: Scale;
};

/** As a summary of ours states it. */
function scaleLabelled(label = ''): Scale | undefined {
  const id = scaleIds.find((known) => scaleFacts[known].label === label);
  if (id) return standardScales[id];
  const [min, max, best, pass] =
    /^([\d.]+) to ([\d.]+), ([\d.]+) is best, pass mark ([\d.]+)$/.exec(label)?.slice(1).map(Number) ?? [];
  if (min === undefined || max === undefined || best === undefined || pass === undefined) return undefined;
  const scale = customScale({ worst: best === max ? min : max, best }, pass);
  return scaleProblem(scale) ? undefined : scale;
}

function averagingLabelled(label = ''): Averaging | undefined {
  if (label.startsWith('weighted by percentages')) return 'weights';
  if (label.startsWith('weighted')) return 'weighted';
  if (label === 'sum of points') return 'total';
  if (label === 'the platform’s own total') return 'platform';
  return label === 'plain mean of percentages' ? 'plain' : undefined;
}

/** The first plain line is the title. "Group: 7B" may fill one cell or two, and " · " parts several in a cell. */
export function readPreamble(table: Table, header: Header): Preamble {
  const found: Record<string, string> = {};
  for (const row of table.slice(0, header.firstRow)) {
    if (filledCount(row) > 2 && rowMeaning(row.find(Boolean) ?? '')) continue;
    const parts = row
      .filter(Boolean)
      .flatMap((cell) => cell.replace(/^(#+|\/\/) /, '').split(/ · (?=\p{L}+: )/u));
    for (let part = parts.shift(); part !== undefined; part = parts.shift()) {
      const [, label = part, rest] = /^([^:]+):\s*(.*)$/.exec(part) ?? [];
      const meaning = labelMeaning(label);
      const value = meaning ? rest || parts.shift() || '' : part;
      if (!meaning && !/^[^`]*\p{L}/u.test(part)) continue;
      found[meaning ?? 'title'] ??= value.slice(0, limits.characters);
    }
  }
  const { title, group, term, scale, averaging } = found;
  return {
    title,
    group,
    term,
    averaging: averagingLabelled(averaging),
    scale: scaleLabelled(scale),
  };
}
