import { cellName, headerText } from '../cells';
import { readSheetDrawings } from '../drawing-text';
import type { TextBuilder } from '../extracted-text';
import type { FormatReader } from '../format';
import { type ShownNumber, numberFormatter } from '../number-format';
import { Package } from '../package';
import { damaged } from '../unreadable';
import { type Cell, cellVisitor, itemVisitor, readWorkbook } from '../workbook';

interface Workbook {
  readonly document: Package;
  readonly output: TextBuilder;
  readonly strings: readonly string[];
  /** For each cell style. */
  readonly formatters: readonly ((value: number) => ShownNumber)[];
}

const general = numberFormatter('', 0);

function readCells({ document, output, strings, formatters }: Workbook, part: string, sheet: string) {
  const margins = new Set<string>();
  function addCell({ row, column, type, style, stored }: Cell) {
    if (stored === '') return undefined;
    const place = `${sheet}, cell ${cellName(column, row)}`;
    if (type === 's') return output.add(place, strings[Number(stored)] ?? '');
    if (type === 'b') return output.add(place, stored === '1' ? 'TRUE' : 'FALSE');
    if (type !== 'n' || !Number.isFinite(Number(stored))) return output.add(place, stored);
    const { shown, plain } = (formatters[style] ?? general)(Number(stored));
    return output.add(place, shown, plain);
  }
  function addMargin(piece: string, parent: string) {
    if (/(Header|Footer)$/.test(parent) && margins.size < margins.add(piece).size)
      output.add(`${sheet}, ${parent.slice(-6).toLowerCase()}`, headerText(piece));
  }
  return document.visit(part, cellVisitor(addCell, addMargin));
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
      await document.visit(
        relation.part,
        itemVisitor(item, (attribute) => attribute('ref'), add),
      );
  }
  await readSheetDrawings(document, relations, (kind, text) => output.add(`${sheet}, ${kind}`, text));
}

export const read: FormatReader = async (reading) => {
  const document = new Package(reading);
  const { sheets, strings, formats, dayZeroMs } = await document.follow(readWorkbook(document));
  const formatters = formats.map((code) => numberFormatter(code, dayZeroMs));
  const workbook = { document, output: reading.output, strings, formatters };
  for (const { name, part } of sheets) {
    if (part === undefined) throw damaged(`the sheet ${name} is missing`);
    await readSheet(workbook, part, `sheet ${name}`);
  }
  document.refuseIfImageOnly();
};
