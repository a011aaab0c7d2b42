// Sorts the rows under the header into students and everything else.
import { foldCase } from '../../text/fold';
import { parseNumber } from '../grade';
import { type Header, isNameHeading } from './header';
import { readAmount } from './points-heading';
import { type Table, badSheet, filledCount } from './table';
import { headingMeaning, looksLikeGrade, looksLikeName, rowMeaning } from './vocabulary';

export interface Row {
  /** From 1, as a spreadsheet shows it. */
  readonly number: number;
  readonly cells: readonly string[];
}

export interface Body {
  readonly rows: readonly Row[];
  /** Rows that describe the subject at the top of each column. */
  readonly hours?: Row;
  readonly kinds?: Row;
  readonly maxima?: Row;
  readonly weights?: Row;
  readonly notes: readonly string[];
}

const longestNameWords = 8;

function isRemark(text: string): boolean {
  return (
    /^(#|\*|`|\/\/|-{3}|={3}|_{3})|:( |$)|_{3}|^(page \d|end of|generated|exported|printed)/i.test(text) ||
    text.split(' ').length > longestNameWords
  );
}

type Described = Partial<Record<'hours' | 'kinds' | 'maxima' | 'weights', Row>>;

/** What a row with this label says about the subjects. Weights are percentages; plain numbers stay hours. */
function describedBy(label: string, cells: readonly string[]): keyof Described | undefined {
  const meaning = rowMeaning(label);
  if (meaning === 'hours' || meaning === 'weight')
    return cells.some((cell) => cell.includes('%')) ? 'weights' : 'hours';
  if (meaning === 'kind') return 'kinds';
  return meaning === 'max' ? 'maxima' : undefined;
}

const isUnlabelledMaxima = (cells: readonly string[]) =>
  cells.every((cell) => !cell || /^((\/|out of) ?[\d.,]+|\([\d.,]+\))$/i.test(cell));

/** Whether a row such as "Max" or "Points" gives the points possible, and is neither a student nor a statistic. */
function givesMaxima(row: Row, others: readonly Row[], mayBeName: boolean): boolean {
  const columns = row.cells.flatMap((cell, at) => {
    const top = readAmount(cell, 'max');
    const marks = others.flatMap(({ cells }) => parseNumber(cells[at] ?? '') ?? []);
    return top === undefined
      ? []
      : { top, best: marks.reduce((a, b) => Math.max(a, b), 0), sum: marks.reduce((a, b) => a + b, 0) };
  });
  const isFirst = others.every(({ number }) => number > row.number);
  if (columns.length === 0 || others.length === 0) return isFirst && !mayBeName;
  const fits = columns.every(({ top, best }) => top >= best);
  const isSum = others.length > 1 && columns.every(({ top, sum }) => Math.abs(top - sum) < 0.01);
  const isStatistic = isSum || columns.every(({ top, best }) => top === best);
  if (!mayBeName) return isFirst ? !isSum : fits && !isStatistic;
  const words = ({ cells }: Row) => cells.filter(looksLikeName).join(' ').split(' ').length;
  if (words(row) > 1) return false;
  const isRound = columns.every(({ top }) => top % 5 === 0);
  // Nobody's grades are 40 in one subject and 12 in the next, while leading the class in both.
  const tops = columns.map(({ top }) => top);
  const isUneven = Math.max(...tops) > 12 && Math.max(...tops) >= 2 * Math.min(...tops);
  const lacksSurname = others.every((other) => words(other) > 1);
  const mostlyFits = columns.filter(({ top, best }) => top >= best).length * 2 > columns.length;
  if (isFirst)
    return lacksSurname ? fits || (isRound && mostlyFits) : fits && (isUneven || (isRound && !isStatistic));
  return fits && isRound && lacksSurname && !isStatistic;
}

/** Rows of maxima or weights that stand above the headings. */
function describedAbove(table: Table, header: Header): Described {
  const described: Described = {};
  table.slice(0, header.firstRow).forEach((cells, index) => {
    const label = cells.find(Boolean) ?? '';
    if (filledCount(cells) < 3 && header.headings.length > 2) return;
    const what = rowMeaning(label)?.startsWith('max') ? 'maxima' : label && describedBy(label, cells);
    if (what === 'maxima' || what === 'weights') described[what] = { number: index + 1, cells };
  });
  return described;
}

/** `reasonToSkip` knows of rows that are no students: the user's choices, and a platform's own rows. */
export function readBody(table: Table, header: Header, reasonToSkip: (row: Row) => string | undefined): Body {
  const { headings } = header;
  const nameColumn = headings.findIndex(isNameHeading);
  const numberColumn = headings.findIndex((heading) => headingMeaning(heading) === 'numbering');
  const nameColumns = headings.flatMap((heading, at) => (isNameHeading(heading) ? at : []));
  const idColumns = headings.flatMap((heading, at) => (headingMeaning(heading) === 'id' ? at : []));
  const rows: Row[] = [];
  const described = describedAbove(table, header);
  const doubtful: { row: Row; mayBeName: boolean }[] = [];
  const notes: string[] = [];
  let followsTotals = false;
  const leaveOut = ({ number, cells }: Row, reason: string) =>
    notes.push(`Row ${number} (“${cells.find(Boolean)?.slice(0, 60)}”) was left out: ${reason}.`);

  for (let index = header.lastRow + 1; index < table.length; index++) {
    const cells = table[index] ?? [];
    // The names may be in any column, and the label of a row with them. But Ann Marks is a student.
    const identity = [...nameColumns, ...idColumns].flatMap((at) => cells[at] || []);
    const isPerson = new Set(identity).size > 1;
    const labelled = isPerson ? undefined : nameColumns.find((at) => rowMeaning(cells[at] ?? ''));
    const labelColumn = labelled ?? cells.findIndex(Boolean);
    const label = cells[labelColumn];
    if (label === undefined || cells.every((cell) => /^[-=_:+ ]*$/.test(cell))) continue;
    const row = { number: index + 1, cells };
    const reason = reasonToSkip(row);
    if (reason) {
      leaveOut(row, reason);
      continue;
    }
    const isNumbered = /^\d+\.?$/.test(cells[numberColumn] ?? '');
    const isLabel = !isNumbered && (labelled !== undefined || labelColumn <= Math.max(nameColumn, 1));
    const said = isLabel ? rowMeaning(label) : undefined;
    const meaning = isPerson && said !== 'computed' && said !== 'hours' && said !== 'kind' ? undefined : said;
    const what = meaning ? describedBy(label, cells) : isUnlabelledMaxima(cells) ? 'maxima' : undefined;
    // Max and Min are also people's names, except among other totals.
    followsTotals =
      meaning === 'computed' || (followsTotals && rows.length > 0 && /^(max(imum)?|min)\.?:?$/i.test(label));
    if (rows.length === 0 && meaning && /^total:?$/i.test(label)) doubtful.push({ row, mayBeName: false });
    else if (followsTotals) leaveOut(row, 'it sums up other rows');
    else if (what) described[what] = row;
    else if (meaning === 'dates' && rows.length === 0) leaveOut(row, 'it gives the dates of the work');
    else if (meaning?.startsWith('max-')) doubtful.push({ row, mayBeName: meaning === 'max-or-name' });
    else if (isNumbered) {
      // Printed forms number more lines than the class has students.
      if (filledCount(cells) > 1) rows.push(row);
    } else if (headings.every((heading, at) => foldCase(heading) === foldCase(cells[at] ?? ''))) continue;
    else if (isNameHeading(cells[nameColumn] ?? '') && filledCount(cells) > 1 && !cells.some(looksLikeGrade))
      throw badSheet(
        `Row ${row.number} starts a second table with other headings. Put each table in a file or sheet of its own.`,
      );
    else if (isRemark(label) && !cells.some(looksLikeGrade)) leaveOut(row, 'it is a remark, not a student');
    else rows.push(row);
  }

  for (const { row, mayBeName } of doubtful) {
    if (!described.maxima && givesMaxima(row, rows, mayBeName)) {
      described.maxima = row;
      if (mayBeName)
        notes.push(`Row ${row.number} was read as the maxima. If Max is a student, add the surname.`);
    } else if (!mayBeName) leaveOut(row, 'it sums up other rows');
    else {
      const place = rows.findLastIndex(({ number }) => number < row.number) + 1;
      rows.splice(place, 0, row);
      if (place === 0 && row.cells.filter(looksLikeName).length === 1)
        notes.push(
          `Row ${row.number} was read as a student called Max. If it gives the maxima, call it “Out of”.`,
        );
    }
  }

  // Text set apart under an otherwise unbroken table is a footer, not a student who has no grades yet.
  const gap = rows.findIndex((row, at) => at > 0 && !table[row.number - 2]?.some(Boolean));
  const isFooter =
    gap > 1 &&
    rows.slice(gap).every(({ cells }) => filledCount(cells) === 1) &&
    rows.slice(0, gap).some(({ cells }) => filledCount(cells) > 1);
  if (isFooter) for (const row of rows.splice(gap)) leaveOut(row, 'it stands apart and has no grades');
  return { rows, ...described, notes };
}
