// A worksheet of any format, as the text that its cells show. Formats matter: 0.85 shown as 85% is the grade 85.
import { tidyText } from '@shared/grades/gradebook';
import { type Table, checkTableSize } from '@shared/grades/import/table';
import { damaged } from '../documents/unreadable';

const dayMs = 86_400_000;

export interface Worksheet {
  readonly name: string;
  readonly read: () => Table;
}

/** Without its literal text and colours. */
export function bareFormat(code: string): string {
  return code.replace(/"[^"]*"|\[[^\]]*\]|[\\_]./g, '');
}

export function showNumber(text: string, format: string, dayZeroMs: number): string {
  const number = Number(text);
  if (text === '' || !Number.isFinite(number)) return text;
  if (format.includes('%')) return `${Number((number * 100).toPrecision(15))}%`;
  if (/[dy]|mmm/i.test(format) && !/standard/i.test(format) && Math.abs(number) < 2_000_000)
    return new Date(dayZeroMs + number * dayMs).toISOString().slice(0, 10);
  const digits = String(Number(number.toPrecision(15)));
  return /^0+$/.test(format) && /^\d+$/.test(digits) ? digits.padStart(format.length, '0') : digits;
}

/** Gathers cells in any order, within the limits of a table. */
export class TableBuilder {
  readonly table: string[][] = [];
  private cellCount = 0;

  /** Rows and columns count from 1. */
  add(rowNumber: number, column: number, shown: string): void {
    const text = tidyText(shown);
    if (!text) return;
    checkTableSize('rows', rowNumber);
    checkTableSize('columns', column);
    while (this.table.length < rowNumber) this.table.push([]);
    const row = this.table[rowNumber - 1];
    if (!row) throw damaged('a cell has no valid address');
    checkTableSize('cells', (this.cellCount += Math.max(1, column - row.length)));
    while (row.length < column) row.push('');
    row[column - 1] = text;
  }
}
