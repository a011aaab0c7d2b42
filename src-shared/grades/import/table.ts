import { UserError } from '../../failure';
import { formatCount } from '../../text/format';
import { limits } from '../gradebook';

/** The cells of a sheet as tidy text. Row N of the file is `rows[N - 1]`; rows may differ in length. */
export type Table = readonly (readonly string[])[];

/** Enough for the largest gradebook, written with one row a grade. */
export const tableLimits = { rows: 500_000, columns: limits.subjects + 50, cells: 4_000_000 } as const;

export function checkTableSize(what: keyof typeof tableLimits, count: number): void {
  if (count <= tableLimits[what]) return;
  throw new UserError(
    'too-large',
    `The sheet has more than ${formatCount(tableLimits[what])} ${what}. A gradebook holds at most ` +
      `${formatCount(limits.students)} students and ${limits.subjects} subjects.`,
  );
}

export function filledCount(row: readonly string[]): number {
  return row.reduce((count, cell) => count + (cell ? 1 : 0), 0);
}

/** The index of the first row after `index` that holds anything, or the table's length. */
export function nextFilledRow(table: Table, index: number): number {
  let next = index + 1;
  while (next < table.length && !table[next]?.some(Boolean)) next++;
  return next;
}

export function badSheet(message: string): UserError {
  return new UserError('bad-input', message);
}
