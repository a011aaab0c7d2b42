// Workbooks and delimited text as grids of what their cells show.
import Papa from 'papaparse';
import { type Sheet, type Tables, lookLimits } from '@shared/looks/look';
import { formatBytes, formatCount } from '@shared/text/format';
import type { ByteSource } from '../documents/byte-source';
import { columnOf } from '../documents/cells';
import { extractText } from '../documents/extract';
import { LineCursor } from '../documents/extracted-text';
import { formatOf, isDecoded, signatureOf } from '../documents/recognise';
import { Unreadable } from '../documents/unreadable';
import { decode } from '../text/codec';
import { detectPastAscii } from '../viewer/inspect';

const { tableCells, tableColumns, tableRows, delimitedBytes } = lookLimits;
const cutNotice = `This is only a part: a table shows ${formatCount(tableRows)} rows, ${tableColumns} columns and ${formatCount(tableCells)} cells. The text has the rest.`;

/** On a tie the earlier wins: a comma is the likeliest to be part of a name or a number. */
const separators = ['\t', ';', '|', ','];
const sampleRows = 50;

const sheetOf = (name: string, rows: string[][]): Sheet => ({
  name,
  rows: Array.from(rows, (row) => row ?? []),
  columnCount: rows.reduce((most, row) => Math.max(most, row.length), 1),
});

/** The one that gives the most rows the same number of cells, and then the most cells. */
function guessSeparator(text: string): string {
  const scores = separators.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, 100_000), { delimiter, preview: sampleRows });
    const lengths = data.map((row) => row.length).filter((length) => length > 1);
    const agreeing = lengths.map((length) => lengths.filter((other) => other === length).length);
    return Math.max(0, ...agreeing);
  });
  return separators[scores.indexOf(Math.max(...scores))] ?? ',';
}

function readDelimited(source: ByteSource, name: string): Tables {
  const bytes = source.read(0, delimitedBytes);
  const { encoding, markBytes, isBinary } = detectPastAscii(bytes);
  if (isBinary) throw new Unreadable('it is neither text nor a workbook');
  const isPart = bytes.length < source.sizeBytes;
  const whole = decode(bytes.subarray(markBytes), encoding).replace(/\r\r?\n|\r/g, '\n');
  // Excel's own way to name the separator.
  const declared = /^"?sep=(.)"?\n/i.exec(whole);
  const end = isPart ? whole.lastIndexOf('\n') : whole.replace(/\n+$/, '').length;
  const text = whole.slice(declared?.[0].length ?? 0, end);
  const delimiter = declared?.[1] ?? (/\.tsv$/i.test(name) ? '\t' : guessSeparator(text));
  const [rows, lines] = [[] as string[][], [] as number[]];
  let [line, cellCount] = [declared ? 2 : 1, 0];
  let notice = isPart
    ? `Only the first ${formatBytes(delimitedBytes)} are shown. The text has the rest.`
    : undefined;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors }, parser) {
      if (errors.length > 0)
        notice ??= `Line ${formatCount(line)} has a misplaced quotation mark, so its cells may have run together.`;
      const isFull = rows.length === tableRows || cellCount >= tableCells;
      if (isFull || data.length > tableColumns) notice = cutNotice;
      if (isFull) return parser.abort();
      rows.push(data.slice(0, tableColumns));
      lines.push(line);
      cellCount += Math.min(data.length, tableColumns);
      line += data.join('').split('\n').length;
    },
  });
  return { sheets: [{ ...sheetOf('', rows), lines }], notice };
}

/** A workbook is laid out from the text that Find searches, so that both show each cell alike. */
export async function readTables(source: ByteSource, name: string): Promise<Tables> {
  const signature = signatureOf(source.read(0, 1024), name);
  const format = signature && signature !== 'mail' && formatOf(signature, source, name);
  if (!format) return readDelimited(source, name);
  if (isDecoded(format)) throw new Unreadable('it is in UTF-32, which is shown only as text');
  const { text, places, flaw } = await extractText(format, source, () => {});
  const [texts, labels] = [new LineCursor(text), new LineCursor(places)];
  const grids = new Map<string, string[][]>();
  let notice = flaw && 'This is only a part, since the workbook is damaged.';
  let [place, cellCount] = ['', 0];
  while (texts.next() && labels.next()) {
    place = labels.text || place;
    const [, sheet, letters = '', digits] = /^sheet (.*), cell ([A-Z]+)(\d+)$/.exec(place) ?? [];
    if (sheet === undefined) continue;
    const [row, column] = [Number(digits) - 1, columnOf(letters) - 1];
    if (row >= tableRows || column >= tableColumns || ++cellCount > tableCells) {
      notice = cutNotice;
      continue;
    }
    const rows = grids.get(sheet) ?? [];
    grids.set(sheet, rows);
    const cells = (rows[row] ??= []);
    while (cells.length <= column) cells.push('');
    cells[column] += (cells[column] ? '\n' : '') + texts.text;
  }
  if (grids.size === 0) throw new Unreadable('none of its cells holds anything');
  return { sheets: [...grids].map(([title, rows]) => sheetOf(title, rows)), notice };
}
