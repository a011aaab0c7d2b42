// Reads a worksheet as the text that its cells show. Formats matter: 0.85 shown as 85% is the grade 85.
import { UserError } from '@shared/failure';
import { tidyText } from '@shared/grades/gradebook';
import { type Table, badSheet, checkTableSize } from '@shared/grades/import/table';
import { formatBytes } from '@shared/text/format';
import { memorySource } from '../documents/byte-source';
import { Package } from '../documents/package';
import { Damaged, Unreadable, damaged } from '../documents/unreadable';
import { type Cell, type Workbook, cellVisitor, readWorkbook } from '../documents/workbook';
import type { XmlVisitor } from '../documents/xml';
import { asBuffer } from '../text/codec';

const maxPartBytes = 100_000_000;
const dayMs = 86_400_000;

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

/** Without its literal text and colours. */
function bareFormat(code: string): string {
  return code.replace(/"[^"]*"|\[[^\]]*\]|[\\_]./g, '');
}

function showNumber(text: string, format: string, dayZeroMs: number): string {
  const number = Number(text);
  if (text === '' || !Number.isFinite(number)) return text;
  if (format.includes('%')) return `${Number((number * 100).toPrecision(15))}%`;
  if (/[dy]/i.test(format) && !/standard/i.test(format) && Math.abs(number) < 2_000_000)
    return new Date(dayZeroMs + number * dayMs).toISOString().slice(0, 10);
  const digits = String(Number(number.toPrecision(15)));
  return /^0+$/.test(format) && /^\d+$/.test(digits) ? digits.padStart(format.length, '0') : digits;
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

  const table: string[][] = [];
  let cellCount = 0;
  function add(cell: Cell): void {
    const text = tidyText(show(cell));
    if (!text) return;
    checkTableSize('rows', cell.row);
    checkTableSize('columns', cell.column);
    while (table.length < cell.row) table.push([]);
    const row = table[cell.row - 1];
    if (!row) throw damaged('a cell has no valid address');
    checkTableSize('cells', (cellCount += Math.max(1, cell.column - row.length)));
    while (row.length < cell.column) row.push('');
    row[cell.column - 1] = text;
  }
  visit(document, part, cellVisitor(add));
  return table;
}

export interface Worksheet {
  readonly name: string;
  readonly read: () => Table;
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
