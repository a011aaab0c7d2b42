// Excel's binary workbook: the zip of an .xlsx, with records in place of the XML of its sheets.
import { readBinaryWorkbook } from '../binary-workbook';
import { headerText } from '../cells';
import { readSheetDrawings } from '../drawing-text';
import type { FormatReader } from '../format';
import { Package } from '../package';

const types = { sheet: 156, margins: 479 };
const absent = 0xffff_ffff;

function* recordsOf(part: Buffer, wantedType: number): Generator<Buffer> {
  let at = 0;
  /** Seven bits a byte, for as long as the eighth is set. */
  function number(): number {
    let value = 0;
    for (let scale = 1, byte = 0x80; byte >= 0x80; scale *= 0x80)
      value += scale * ((byte = part.readUInt8(at++)) & 0x7f);
    return value;
  }
  while (at < part.length) {
    const [type, length] = [number(), number()];
    if (type === wantedType) yield part.subarray(at, at + length);
    at += length;
  }
}

function* stringsOf(data: Buffer): Generator<string> {
  for (let at = 0; at + 4 <= data.length;) {
    const length = data.readUInt32LE(at);
    yield data.toString('utf16le', at + 4, (at += 4 + (length === absent ? 0 : 2 * length)));
  }
}

export const read: FormatReader = async (reading) => {
  const { output } = reading;
  const document = new Package(reading);
  const main = await document.mainPart('xl/workbook.bin');
  const relations = await document.relationsOf(main);
  const parts = [...recordsOf(document.bytes(main), types.sheet)].map((record) => {
    const [id] = stringsOf(record.subarray(8));
    return relations.find((relation) => relation.id === id)?.part;
  });
  await readBinaryWorkbook(reading, async (index, sheet) => {
    const part = parts[index];
    if (part === undefined) return;
    for (const record of recordsOf(document.bytes(part), types.margins)) {
      // A header and a footer in turn, for odd, even and first pages.
      const codes = [...stringsOf(record.subarray(2))];
      for (const code of new Set(codes))
        output.add(`${sheet}, ${codes.indexOf(code) % 2 ? 'footer' : 'header'}`, headerText(code));
    }
    await readSheetDrawings(document, await document.relationsOf(part), (kind, text) =>
      output.add(`${sheet}, ${kind}`, text),
    );
  });
  document.refuseIfImageOnly();
};
