// Reads the worksheets of an .xlsx workbook.
import { UserError } from '@shared/failure';
import { type Table, badSheet } from '@shared/grades/import/table';
import { formatBytes } from '@shared/text/format';
import { memorySource } from '../documents/byte-source';
import { Package } from '../documents/package';
import { Damaged, Unreadable, damaged } from '../documents/unreadable';
import { type Cell, type Workbook, cellVisitor, readWorkbook } from '../documents/workbook';
import type { XmlVisitor } from '../documents/xml';
import { asBuffer } from '../text/codec';
import { TableBuilder, type Worksheet, bareFormat, showNumber } from './worksheet';

const maxPartBytes = 100_000_000;

const noWorkbook = () =>
  badSheet('It is not an .xlsx workbook. Save it as .xlsx or CSV from the spreadsheet.');

function explaining<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Damaged)
      throw badSheet(`The workbook is damaged (${error.detail}). Save it again from the spreadsheet.`);
    throw error instanceof Unreadable ? badSheet(`The workbook cannot be read: ${error.message}.`) : error;
  }
}

function visit(document: Package, part: string, visitor: XmlVisitor): void {
  if (document.sizeOf(part) > maxPartBytes)
    throw new UserError(
      'too-large',
      `A part of the workbook unpacks to more than ${formatBytes(maxPartBytes)}.`,
    );
  document.visitWhole(part, visitor);
}

function readTable(document: Package, { strings, formats, dayZeroMs }: Workbook, part: string): Table {
  const bareFormats = formats.map(bareFormat);
  function show({ type, style, stored, hasFormula }: Cell): string {
    // Only a spreadsheet can work out a formula. One that a script wrote must not pass for a blank.
    if (hasFormula && !stored && type !== 'str') return '=formula without a saved value';
    if (type === 'n') return showNumber(stored, bareFormats[style] ?? '', dayZeroMs);
    if (type === 'b') return stored === '1' ? 'TRUE' : 'FALSE';
    const shown = type === 's' ? strings[Number(stored)] : stored;
    if (shown === undefined) throw damaged('a cell’s text is missing');
    return shown;
  }

  const builder = new TableBuilder();
  visit(
    document,
    part,
    cellVisitor((cell) => builder.add(cell.row, cell.column, show(cell))),
  );
  return builder.table;
}

/** The visible worksheets, in the order of their tabs. */
export function openWorkbook(zip: Uint8Array): Worksheet[] {
  return explaining(() => {
    const document = new Package({ source: memorySource(asBuffer(zip)) });
    const visits = readWorkbook(document);
    let step = visits.next();
    for (; !step.done; step = visits.next()) {
      if (!document.has(step.value[0])) throw noWorkbook();
      visit(document, ...step.value);
    }
    const workbook = step.value;
    const sheets = workbook.sheets.flatMap(({ name, part, isShownGrid }) =>
      isShownGrid && part !== undefined
        ? [{ name, read: () => explaining(() => readTable(document, workbook, part)) }]
        : [],
    );
    if (sheets.length === 0) throw noWorkbook();
    return sheets;
  });
}
