import { unescapeCell } from '../../text/xml';
import { cellName, columnOf } from '../cells';
import { readDrawing, readIllustrations } from '../drawing-text';
import { type TextBuilder, checkTextLength } from '../extracted-text';
import type { FormatReader } from '../format';
import { type ShownNumber, builtInFormats, numberFormatter } from '../number-format';
import { Package } from '../package';
import { damaged } from '../unreadable';
import type { Attribute } from '../xml';

interface Workbook {
  readonly document: Package;
  readonly output: TextBuilder;
  readonly strings: readonly string[];
  /** For each cell style. */
  readonly formatters: readonly ((value: number) => ShownNumber)[];
}

const general = numberFormatter('', 0);

/** Gives `add` the text of each `item` element, without phonetic guides. */
function readItems<Label>(
  document: Package,
  part: string,
  item: string,
  labelOf: (attribute: Attribute) => Label,
  add: (text: string, label: Label) => void,
): Promise<void> {
  let text = '';
  let label: Label;
  return document.visit(part, {
    open(name, attribute) {
      if (name === item) [text, label] = ['', labelOf(attribute)];
      return name === 'rPh' ? 'skip' : undefined;
    },
    text(piece, parent) {
      if (parent === 't' || (parent === 'text' && item === 'threadedComment')) text += piece;
    },
    close: (name) => void (name === item && add(unescapeCell(text), label)),
  });
}

async function readStrings(document: Package, part: string): Promise<string[]> {
  const strings: string[] = [];
  let length = 0;
  const add = (text: string) => {
    checkTextLength((length += text.length + 1));
    strings.push(text);
  };
  if (document.has(part)) await readItems(document, part, 'si', () => undefined, add);
  return strings;
}

async function readFormatters(document: Package, part: string, dayZeroMs: number) {
  const codes = { ...builtInFormats };
  const ids: number[] = [];
  if (!document.has(part)) return [];
  await document.visit(part, {
    open(name, attribute, parent) {
      if (name === 'xf' && parent === 'cellXfs') ids.push(Number(attribute('numFmtId')));
      if (name === 'numFmt' && parent === 'numFmts')
        codes[Number(attribute('numFmtId'))] = attribute('formatCode') ?? '';
    },
  });
  return ids.map((id) => numberFormatter(codes[id] ?? '', dayZeroMs));
}

/** Drops the codes for fonts and fields, and starts a line for each of the left, centre and right parts. */
function headerText(code: string): string {
  return code.replace(/&("[^"]*"|K[\da-f+-]{6}|\d+|.)/gi, (_, field: string) =>
    field === '&' ? '&' : /^[LCR]$/.test(field) ? '\n' : '',
  );
}

function readCells({ document, output, strings, formatters }: Workbook, part: string, sheet: string) {
  const margins = new Set<string>();
  let [row, column, type, style, text] = [0, 0, '', 0, ''];
  function endCell() {
    const place = `${sheet}, cell ${cellName(column, row)}`;
    if (type === 's') return output.add(place, strings[Number(text)] ?? '');
    if (type === 'b') return output.add(place, text === '1' ? 'TRUE' : 'FALSE');
    if (type !== 'n' || !Number.isFinite(Number(text))) return output.add(place, unescapeCell(text));
    const { shown, plain } = (formatters[style] ?? general)(Number(text));
    output.add(place, shown, plain);
  }
  return document.visit(part, {
    open(name, attribute) {
      if (name === 'rPh' || name === 'extLst') return 'skip';
      if (name === 'row') [row, column] = [Number(attribute('r') ?? row + 1), 0];
      if (name !== 'c') return undefined;
      column = columnOf(attribute('r')?.slice(0, 4) ?? '') || column + 1;
      return void ([type, style, text] = [attribute('t') ?? 'n', Number(attribute('s') ?? 0), '']);
    },
    text(piece, parent) {
      if (parent === 'v' || parent === 't') text += piece;
      else if (/(Header|Footer)$/.test(parent) && margins.size < margins.add(piece).size)
        output.add(`${sheet}, ${parent.slice(-6).toLowerCase()}`, headerText(piece));
    },
    close: (name) => void (name === 'c' && text !== '' && endCell()),
  });
}

async function readSheet(workbook: Workbook, part: string, sheet: string): Promise<void> {
  const { document, output } = workbook;
  await readCells(workbook, part, sheet);
  const relations = (await document.relationsOf(part)).filter((relation) => document.has(relation.part));
  // A thread is stored a second time as a plain comment, after a notice for older programs.
  const threaded = new Set<string | undefined>();
  for (const item of ['threadedComment', 'comment']) {
    const add = (text: string, cell: string | undefined) => {
      if (item === 'threadedComment') threaded.add(cell);
      else if (threaded.has(cell)) return;
      output.add(`${sheet}, cell ${cell}, comment`, text);
    };
    for (const relation of relations.filter(({ type }) => type.startsWith(item)))
      await readItems(document, relation.part, item, (attribute) => attribute('ref'), add);
  }
  for (const drawing of relations.filter(({ type }) => type === 'drawing')) {
    await readDrawing(document, drawing.part, (text) => output.add(`${sheet}, text box`, text));
    await readIllustrations(document, await document.relationsOf(drawing.part), (kind, label) =>
      output.add(`${sheet}, ${kind}`, label),
    );
  }
}

export const read: FormatReader = async (reading) => {
  const document = new Package(reading);
  const main = await document.mainPart('xl/workbook.xml');
  const relations = await document.relationsOf(main);
  const parts = new Map(relations.map(({ id, part }) => [id, part]));
  const sheets: { name: string; part: string | undefined }[] = [];
  let dayZeroMs = Date.UTC(1899, 11, 30);
  await document.visit(main, {
    open(name, attribute) {
      if (name === 'sheet') sheets.push({ name: attribute('name') ?? '', part: parts.get(attribute(':id')) });
      if (name === 'workbookPr' && /^(1|true)$/.test(attribute('date1904') ?? ''))
        dayZeroMs = Date.UTC(1904, 0, 1);
    },
  });
  const partOf = (kind: string) => relations.find(({ type }) => type === kind)?.part ?? `xl/${kind}.xml`;
  const workbook = {
    document,
    output: reading.output,
    strings: await readStrings(document, partOf('sharedStrings')),
    formatters: await readFormatters(document, partOf('styles'), dayZeroMs),
  };
  for (const { name, part } of sheets) {
    if (part === undefined) throw damaged(`the sheet ${name} is missing`);
    await readSheet(workbook, part, `sheet ${name}`);
  }
  document.refuseIfImageOnly();
};
