// The one reader of .xlsx workbooks. Find and Grades each decide how a cell is shown.
import { unescapeCell } from '../text/xml';
import { columnOf } from './cells';
import { checkTextLength } from './extracted-text';
import { builtInFormats } from './number-format';
import type { Package, Visits } from './package';
import type { Attribute, XmlVisitor } from './xml';

export interface Sheet {
  readonly name: string;
  /** Undefined in a damaged workbook. */
  readonly part: string | undefined;
  /** A grid of cells with a tab in sight, unlike a hidden sheet or a chart. */
  readonly isShownGrid: boolean;
}

export interface Workbook {
  /** In the order of their tabs. */
  readonly sheets: readonly Sheet[];
  readonly strings: readonly string[];
  /** The number format of each cell style. */
  readonly formats: readonly string[];
  /** The moment that the number 0 stands for, where a number is a date. */
  readonly dayZeroMs: number;
}

export interface Cell {
  /** From 1. */
  readonly row: number;
  readonly column: number;
  /** 'n' for a number, 's' for an index into the strings, 'b' for 0 or 1, 'str' for a formula's text, and others. */
  readonly type: string;
  readonly style: number;
  /** Empty if it has no value. */
  readonly stored: string;
  readonly hasFormula: boolean;
}

/** Gives `add` the text of each `item` element, without phonetic guides. */
export function itemVisitor<Label>(
  item: string,
  labelOf: (attribute: Attribute) => Label,
  add: (text: string, label: Label) => void,
): XmlVisitor {
  let text = '';
  let label: Label;
  return {
    open(name, attribute) {
      if (name === item) [text, label] = ['', labelOf(attribute)];
      return name === 'rPh' ? 'skip' : undefined;
    },
    text(piece, parent) {
      if (parent === 't' || (parent === 'text' && item === 'threadedComment')) text += piece;
    },
    close: (name) => void (name === item && add(unescapeCell(text), label)),
  };
}

function* readStrings(part: string): Visits<string[]> {
  const strings: string[] = [];
  let length = 0;
  const add = (text: string) => {
    checkTextLength((length += text.length + 1));
    strings.push(text);
  };
  yield [part, itemVisitor('si', () => undefined, add)];
  return strings;
}

function* readFormats(part: string): Visits<Workbook['formats']> {
  const own = new Map<number, string>();
  const ids: number[] = [];
  const open: XmlVisitor['open'] = (name, attribute, parent) => {
    if (name === 'xf' && parent === 'cellXfs') ids.push(Number(attribute('numFmtId')));
    if (name === 'numFmt' && parent === 'numFmts')
      own.set(Number(attribute('numFmtId')), attribute('formatCode') ?? '');
  };
  yield [part, { open }];
  return ids.map((id) => own.get(id) ?? builtInFormats[id] ?? '');
}

export function* readWorkbook(document: Package): Visits<Workbook> {
  const main = yield* document.readMainPart('xl/workbook.xml');
  const relations = yield* document.readRelations(main);
  const byId = new Map(relations.map((relation) => [relation.id, relation]));
  const sheets: Sheet[] = [];
  let dayZeroMs = Date.UTC(1899, 11, 30);
  const open: XmlVisitor['open'] = (name, attribute) => {
    if (name === 'workbookPr' && /^(1|true)$/.test(attribute('date1904') ?? ''))
      dayZeroMs = Date.UTC(1904, 0, 1);
    if (name !== 'sheet') return;
    const { part, type } = byId.get(attribute(':id')) ?? {};
    const isShownGrid = type === 'worksheet' && (attribute('state') ?? 'visible') === 'visible';
    sheets.push({ name: unescapeCell(attribute('name') ?? ''), part, isShownGrid });
  };
  yield [main, { open }];
  const partOf = (kind: string) => relations.find(({ type }) => type === kind)?.part ?? `xl/${kind}.xml`;
  const strings = document.has(partOf('sharedStrings')) ? yield* readStrings(partOf('sharedStrings')) : [];
  const formats = document.has(partOf('styles')) ? yield* readFormats(partOf('styles')) : [];
  return { sheets, strings, formats, dayZeroMs };
}

/** For a sheet's part. `otherText` gets what is outside the cells, such as headers and footers. */
export function cellVisitor(add: (cell: Cell) => void, otherText?: XmlVisitor['text']): XmlVisitor {
  let [row, column, type, style, stored, hasFormula] = [0, 0, '', 0, '', false];
  return {
    open(name, attribute) {
      if (name === 'rPh' || name === 'extLst') return 'skip';
      if (name === 'row') [row, column] = [Number(attribute('r') ?? row + 1), 0];
      if (name === 'f') hasFormula = true;
      if (name !== 'c') return undefined;
      column = columnOf(attribute('r')?.slice(0, 4) ?? '') || column + 1;
      [type, style, stored, hasFormula] = [attribute('t') ?? 'n', Number(attribute('s') ?? 0), '', false];
      return undefined;
    },
    text(piece, parent) {
      if (parent === 'v' || parent === 't') stored += piece;
      else otherText?.(piece, parent);
    },
    close(name) {
      if (name === 'c' && (stored !== '' || hasFormula))
        add({ row, column, type, style, stored: unescapeCell(stored), hasFormula });
    },
  };
}
