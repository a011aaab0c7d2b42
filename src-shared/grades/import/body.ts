// Sorts the rows under the header into students and everything else.
import { foldCase } from '../../text/fold';
import { type Header, isNameHeading } from './header';
import { type Table, badSheet, filledCount } from './table';
import { headingMeaning, looksLikeGrade, rowMeaning } from './vocabulary';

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
  readonly notes: readonly string[];
}

const longestNameWords = 8;

function isRemark(text: string): boolean {
  return (
    /^(#|\*|`|\/\/|-{3}|={3}|_{3})|:( |$)|_{3}|^(page \d|end of|generated|exported|printed)/i.test(text) ||
    text.split(' ').length > longestNameWords
  );
}

export function readBody(table: Table, header: Header): Body {
  const { headings } = header;
  const nameColumn = headings.findIndex(isNameHeading);
  const numberColumn = headings.findIndex((heading) => headingMeaning(heading) === 'numbering');
  const rows: Row[] = [];
  const described: { hours?: Row; kinds?: Row } = {};
  const notes: string[] = [];
  let followsTotals = false;
  const leaveOut = ({ number, cells }: Row, reason: string) =>
    notes.push(`Row ${number} (“${cells.find(Boolean)?.slice(0, 60)}”) was left out: ${reason}.`);

  for (let index = header.lastRow + 1; index < table.length; index++) {
    const cells = table[index] ?? [];
    const labelColumn = cells.findIndex(Boolean);
    const label = cells[labelColumn];
    if (label === undefined || cells.every((cell) => /^[-=_:+ ]*$/.test(cell))) continue;
    const row = { number: index + 1, cells };
    const isNumbered = /^\d+\.?$/.test(cells[numberColumn] ?? '');
    const meaning = isNumbered || labelColumn > Math.max(nameColumn, 1) ? undefined : rowMeaning(label);
    // Max and Min are also people's names, except among other totals.
    followsTotals = meaning === 'computed' || (followsTotals && /^(max|min)\.?:?$/i.test(label));
    if (followsTotals) leaveOut(row, 'it sums up other rows');
    else if (meaning) described[meaning === 'hours' ? 'hours' : 'kinds'] = row;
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

  // Text set apart under an otherwise unbroken table is a footer, not a student who has no grades yet.
  const gap = rows.findIndex((row, at) => at > 0 && !table[row.number - 2]?.some(Boolean));
  const isFooter =
    gap > 1 &&
    rows.slice(gap).every(({ cells }) => filledCount(cells) === 1) &&
    rows.slice(0, gap).some(({ cells }) => filledCount(cells) > 1);
  if (isFooter) for (const row of rows.splice(gap)) leaveOut(row, 'it stands apart and has no grades');
  return { rows, ...described, notes };
}
