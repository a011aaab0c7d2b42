// Reads the worksheets of an old Excel workbook or an OpenDocument spreadsheet.
import { type CellObject, type WorkBook, read, set_cptable } from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel.full.mjs';
import { badSheet } from '@shared/grades/import/table';
import { TableBuilder, type Worksheet, bareFormat, showNumber } from './worksheet';

// Excel 95 and older store text in a code page.
set_cptable(codePages);

function parse(bytes: Buffer): WorkBook {
  try {
    return read(bytes, { dense: true, cellNF: true, cellFormula: false, cellHTML: false });
  } catch (error) {
    // The library throws plain errors, so only their words tell the causes apart.
    const detail = error instanceof Error ? error.message : String(error);
    throw badSheet(
      /password|encrypt/i.test(detail)
        ? 'It has a password. Save it without one.'
        : `It is not a whole .xls or .ods workbook (${detail}). Save it again from the spreadsheet.`,
    );
  }
}

function show({ t: type, v: value, z: format, w: shown }: CellObject, dayZeroMs: number): string {
  if (type === 'b') return value ? 'TRUE' : 'FALSE';
  if (type === 'e') return shown ?? '#ERROR';
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  if (type !== 'n') return String(value ?? '');
  return showNumber(String(value), shown?.endsWith('%') ? '%' : bareFormat(String(format ?? '')), dayZeroMs);
}

/** The visible worksheets, in the order of their tabs. */
export function openXlsOrOds(bytes: Buffer): Worksheet[] {
  const { SheetNames: names, Sheets: sheets, Workbook: facts } = parse(bytes);
  const dayZeroMs = facts?.WBProps?.date1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const visible = names.filter((_, at) => !facts?.Sheets?.[at]?.Hidden);
  if (visible.length === 0) throw badSheet('It holds no worksheet.');
  return visible.map((name) => ({
    name,
    read() {
      const builder = new TableBuilder();
      const rows: (CellObject | undefined)[][] = sheets[name]?.['!data'] ?? [];
      rows.forEach((cells, row) =>
        cells.forEach((cell, column) => cell && builder.add(row + 1, column + 1, show(cell, dayZeroMs))),
      );
      return builder.table;
    },
  }));
}
