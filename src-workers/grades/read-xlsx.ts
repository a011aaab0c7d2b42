// Reads a worksheet as the text that its cells show. Formats matter: 0.85 shown as 85% is the grade 85.
import { posix } from 'node:path';
import { unzipSync } from 'fflate';
import { Parser } from 'saxen';
import { tidyText } from '@shared/grades/gradebook';
import { type Table, badSheet, checkTableSize } from '@shared/grades/import/table';
import { UserError } from '@shared/ipc/failure';
import { formatBytes } from '@shared/text/format';
import { decode } from '../text/codec';
import { unescapeCell, unescapeXml } from '../text/xml';

const maxPartBytes = 100_000_000;
const dayMs = 86_400_000;

type Attributes = Readonly<Record<string, string>>;

interface Visitor {
  readonly open?: (name: string, attributes: () => Attributes) => void;
  readonly close?: (name: string) => void;
  readonly text?: (text: string) => void;
}

const damaged = (reason: string) =>
  badSheet(`The workbook is damaged (${reason}). Save it again from the spreadsheet.`);
const localName = (name: string) => name.slice(name.indexOf(':') + 1);

function unpack(zip: Uint8Array, part: string): string | undefined {
  try {
    const [bytes] = Object.values(
      unzipSync(zip, {
        // fflate never unpacks more than the size that is declared here.
        filter: ({ name, originalSize }) => {
          if (name.replaceAll('\\', '/').toLowerCase() !== part.toLowerCase()) return false;
          if (originalSize <= maxPartBytes) return true;
          throw new UserError(
            'too-large',
            `A part of the workbook unpacks to more than ${formatBytes(maxPartBytes)}.`,
          );
        },
      }),
    );
    return bytes && decode(bytes, bytes[0] === 0xff ? 'utf-16le' : 'utf-8').replace(/^\uFEFF/, '');
  } catch (error) {
    throw error instanceof UserError ? error : damaged('it cannot be unpacked');
  }
}

/** Answers whether the part exists. */
function visit(zip: Uint8Array, part: string | undefined, { open, close, text }: Visitor): boolean {
  const xml = part && unpack(zip, part);
  if (xml === undefined) return false;
  const parser = new Parser();
  parser.on('openTag', (name, attributes) => open?.(localName(name), attributes));
  parser.on('closeTag', (name) => close?.(localName(name)));
  parser.on('text', (value) => text?.(unescapeXml(value)));
  parser.on('cdata', (value) => text?.(value));
  parser.on('error', () => {
    throw damaged(`${part} is not well-formed`);
  });
  parser.parse(xml);
  return true;
}

/** The parts that `part` refers to. */
function relationsOf(zip: Uint8Array, part: string) {
  const folder = posix.dirname(part);
  const found: { id?: string; type: string; part: string }[] = [];
  visit(zip, posix.join(folder, '_rels', `${posix.basename(part)}.rels`), {
    open: (name, attributes) => {
      const { Id, Type = '', Target = '' } = attributes();
      if (name === 'Relationship')
        found.push({ id: Id, type: posix.basename(Type), part: posix.resolve('/', folder, Target).slice(1) });
    },
  });
  return found;
}

/** Gathers the text of a string or cell, without its formula or its phonetic guide. */
function textGatherer() {
  let [text, isInside, isPhonetic] = ['', false, false];
  const mark = (name: string, isOpen: boolean) => {
    if (name === 'rPh') isPhonetic = isOpen;
    if (name === 't' || name === 'v') isInside = isOpen;
  };
  return {
    mark,
    add: (value: string) => void (text += isInside && !isPhonetic ? value : ''),
    take: () => {
      const taken = unescapeCell(text);
      text = '';
      return taken;
    },
  };
}

function readSharedStrings(zip: Uint8Array, part: string | undefined): string[] {
  const strings: string[] = [];
  const gatherer = textGatherer();
  visit(zip, part, {
    open: (name) => gatherer.mark(name, true),
    close: (name) => (name === 'si' ? strings.push(gatherer.take()) : gatherer.mark(name, false)),
    text: gatherer.add,
  });
  return strings;
}

/** The number format of each cell style, without its literal text and colours. */
function readFormats(zip: Uint8Array, part: string | undefined): string[] {
  const codes = new Map<number, string>([
    [9, '%'],
    [10, '%'],
  ]);
  for (const id of [14, 15, 16, 17, 22]) codes.set(id, 'd');
  const formats: string[] = [];
  let isInCellStyles = false;
  visit(zip, part, {
    open: (name, attributes) => {
      const { numFmtId, formatCode = '' } = attributes();
      if (name === 'numFmt')
        codes.set(Number(numFmtId), unescapeXml(formatCode).replace(/"[^"]*"|\[[^\]]*\]|[\\_]./g, ''));
      if (name === 'cellXfs') isInCellStyles = true;
      if (name === 'xf' && isInCellStyles) formats.push(codes.get(Number(numFmtId)) ?? '');
    },
    close: (name) => void (isInCellStyles &&= name !== 'cellXfs'),
  });
  return formats;
}

function showNumber(text: string, format: string, firstDayMs: number): string {
  const number = Number(text);
  if (text === '' || !Number.isFinite(number)) return text;
  if (format.includes('%')) return `${Number((number * 100).toPrecision(15))}%`;
  if (/[dy]/i.test(format) && !/standard/i.test(format) && Math.abs(number) < 2_000_000)
    return new Date(firstDayMs + number * dayMs).toISOString().slice(0, 10);
  const digits = String(Number(number.toPrecision(15)));
  return /^0+$/.test(format) && /^\d+$/.test(digits) ? digits.padStart(format.length, '0') : digits;
}

function columnOf(reference: string): number {
  const letters = reference.replace(/[^A-Z]/g, '').split('');
  return letters.reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function readCells(zip: Uint8Array, part: string, show: (text: string, cell: Attributes) => string): Table {
  const table: string[][] = [];
  const gatherer = textGatherer();
  let [rowNumber, column, cellCount, hasFormula] = [0, -1, 0, false];
  let cell: Attributes = {};
  const endCell = () => {
    const stored = gatherer.take();
    // Only a spreadsheet can work out a formula. One that a script wrote must not pass for a blank.
    const text = tidyText(
      hasFormula && !stored && cell.t !== 'str' ? '=formula without a saved value' : show(stored, cell),
    );
    if (!text) return;
    checkTableSize('rows', rowNumber);
    checkTableSize('columns', column + 1);
    while (table.length < rowNumber) table.push([]);
    const row = table[rowNumber - 1];
    if (!row || column < 0) throw damaged('a cell has no valid address');
    checkTableSize('cells', (cellCount += Math.max(1, column + 1 - row.length)));
    while (row.length < column) row.push('');
    row[column] = text;
  };
  const exists = visit(zip, part, {
    open: (name, attributes) => {
      if (name === 'row') [rowNumber, column] = [Number(attributes().r ?? rowNumber + 1), -1];
      else if (name === 'f') hasFormula = true;
      else if (name === 'c') {
        cell = attributes();
        [column, hasFormula] = [cell.r ? columnOf(cell.r) : column + 1, false];
      } else gatherer.mark(name, true);
    },
    close: (name) => (name === 'c' ? endCell() : gatherer.mark(name, false)),
    text: gatherer.add,
  });
  if (!exists) throw damaged(`${part} is missing`);
  return table;
}

export interface Worksheet {
  readonly name: string;
  readonly read: () => Table;
}

/** The visible worksheets, in the order of their tabs. */
export function openWorkbook(zip: Uint8Array): Worksheet[] {
  const main = relationsOf(zip, '').find(({ type }) => type === 'officeDocument')?.part ?? 'xl/workbook.xml';
  const relations = relationsOf(zip, main);
  const partOf = (wanted: string) => relations.find(({ type }) => type === wanted)?.part;
  const strings = readSharedStrings(zip, partOf('sharedStrings'));
  const formats = readFormats(zip, partOf('styles'));
  let firstDayMs = Date.UTC(1899, 11, 30);
  const show = (text: string, { t: type = 'n', s: style = '0' }: Attributes) => {
    if (type === 'n') return showNumber(text, formats[Number(style)] ?? '', firstDayMs);
    if (type === 'b') return text === '1' ? 'TRUE' : 'FALSE';
    const shown = type === 's' && text ? strings[Number(text)] : text;
    if (shown === undefined) throw damaged('a cell’s text is missing');
    return shown;
  };

  const sheets: Worksheet[] = [];
  visit(zip, main, {
    open: (tag, attributes) => {
      const { name = '', state = 'visible', date1904, ...rest } = attributes();
      if (date1904 === '1' || date1904 === 'true') firstDayMs = Date.UTC(1904, 0, 1);
      const id = Object.entries(rest).find(([key]) => localName(key) === 'id')?.[1];
      const relation = tag === 'sheet' && relations.find((other) => other.id === id);
      if (relation && relation.type === 'worksheet' && state === 'visible')
        sheets.push({
          name: unescapeCell(unescapeXml(name)),
          read: () => readCells(zip, relation.part, show),
        });
    },
  });
  if (sheets.length === 0)
    throw badSheet('It is not an .xlsx workbook. Save it as .xlsx or CSV from the spreadsheet.');
  return sheets;
}
