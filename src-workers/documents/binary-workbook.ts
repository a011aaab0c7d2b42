// The cells and comments of .xls and .xlsb, which one library reads. They are shown as those of an .xlsx are.
import { type CellObject, type WorkSheet, read, set_cptable } from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel.full.mjs';
import { cellName } from './cells';
import type { Reading } from './format';
import { type ShownNumber, builtInFormats, numberFormatter } from './number-format';
import { wholeFile } from './whole-document';

set_cptable(codePages);

const rowsPerCheckpoint = 1000;
const errorNames: Readonly<Record<number, string>> = {
  0: '#NULL!',
  7: '#DIV/0!',
  15: '#VALUE!',
  23: '#REF!',
  29: '#NAME?',
  36: '#NUM!',
  42: '#N/A',
};
/** The library gives these two built-in formats a shorter year than Excel shows. */
const formatsAsShown: Readonly<Record<string, string | undefined>> = {
  'm/d/yy': builtInFormats[14],
  'm/d/yy h:mm': builtInFormats[22],
};

/** `addRest` adds what the library leaves out of a sheet. It gets the sheet's index, and its name as a place. */
export async function readBinaryWorkbook(
  { source, output, checkpoint }: Reading,
  addRest: (index: number, sheet: string) => Promise<void> | void,
): Promise<void> {
  const book = read(wholeFile(source), {
    dense: true,
    cellNF: true,
    cellText: false,
    cellFormula: false,
    cellHTML: false,
  });
  const dayZeroMs = book.Workbook?.WBProps?.date1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const formatters = new Map<string, (value: number) => ShownNumber>();

  function addCell(place: string, { t: type, v: value, z: format = '', c: comments = [] }: CellObject): void {
    if (type === 'n' && Number.isFinite(value)) {
      const code = String(format);
      const formatter = formatters.get(code) ?? numberFormatter(formatsAsShown[code] ?? code, dayZeroMs);
      formatters.set(code, formatter);
      const { shown, plain } = formatter(Number(value));
      output.add(place, shown, plain);
    } else if (type === 'b') output.add(place, value ? 'TRUE' : 'FALSE');
    else if (type === 'e') output.add(place, errorNames[Number(value)] ?? '');
    else if (typeof value === 'string') output.add(place, value);
    for (const comment of comments) output.add(`${place}, comment`, comment.t ?? '');
  }

  for (const [index, name] of book.SheetNames.entries()) {
    const sheet: WorkSheet | undefined = book.Sheets[name];
    if (!sheet)
      output.flaw = `it is damaged (the sheet ${name} cannot be read), so only part of it was searched`;
    const rows = (sheet?.['!data'] ?? []) as (CellObject[] | undefined)[];
    for (const [row, cells] of rows.entries()) {
      cells?.forEach((cell, column) => addCell(`sheet ${name}, cell ${cellName(column + 1, row + 1)}`, cell));
      if (row % rowsPerCheckpoint === 0) await checkpoint(index / book.SheetNames.length);
    }
    await addRest(index, `sheet ${name}`);
  }
}
