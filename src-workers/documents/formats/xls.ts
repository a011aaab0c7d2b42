// Excel 2 to 2003. The library reads the cells; what stands around them is taken from the file's records.
import { decodeText } from '../../text/decode-text';
import { readBinaryWorkbook } from '../binary-workbook';
import { headerText } from '../cells';
import { CompoundFile, isCompound } from '../compound-file';
import type { FormatReader } from '../format';
import { damaged, passwordProtected } from '../unreadable';
import { wholeFile } from '../whole-document';

const types = {
  end: 0x0a,
  header: 0x14,
  footer: 0x15,
  password: 0x2f,
  continuation: 0x3c,
  object: 0x5d,
  sheet: 0x85,
  textObject: 0x1b6,
  chartText: 0x100d,
};
const isBeginning = (type: number) => (type & 0xf1ff) === 0x09;
const excel97 = 0x0600;
const commentObject = 0x19;

/** The records of the workbook's own part, or of the sheet that begins at `start` with the charts in it. */
function* recordsFrom(stream: Buffer, start: number): Generator<[type: number, data: Buffer]> {
  for (let at = start, depth = 0; at === start || depth > 0;) {
    if (at + 4 > stream.length) throw damaged('its end is missing');
    const type = stream.readUInt16LE(at);
    const data = stream.subarray(at + 4, (at += 4 + stream.readUInt16LE(at + 2)));
    depth += isBeginning(type) ? 1 : type === types.end ? -1 : 0;
    yield [type, data];
  }
}

/** Characters after a byte that says how wide they are. */
const flaggedText = (data: Buffer) => data.toString((data[0] ?? 0) & 1 ? 'utf16le' : 'latin1', 1);

function* textsAroundCells(stream: Buffer, start: number): Generator<[kind: string, text: string]> {
  const isUnicode = stream.readUInt16LE(4) === excel97;
  const textOf = (data: Buffer, lengthBytes: number) =>
    isUnicode ? flaggedText(data.subarray(lengthBytes)) : decodeText(data.subarray(1)).text;
  let [isComment, boxLength, box] = [false, 0, ''];
  for (const [type, data] of recordsFrom(stream, start)) {
    if (type === types.header) yield ['header', headerText(textOf(data, 2))];
    else if (type === types.footer) yield ['footer', headerText(textOf(data, 2))];
    else if (type === types.chartText) yield ['chart', textOf(data.subarray(2), 1)];
    else if (type === types.object) isComment = data[4] === commentObject;
    else if (type === types.textObject) [boxLength, box] = [isComment ? 0 : data.readUInt16LE(10), ''];
    else if (type === types.continuation && box.length < boxLength) {
      box += flaggedText(data);
      if (box.length >= boxLength) yield ['text box', box];
    }
  }
}

export const read: FormatReader = async (reading) => {
  const { source, output } = reading;
  const file = isCompound(source.read(0, 8)) ? new CompoundFile(source) : undefined;
  const stream = file ? file.read(file.has('Workbook') ? 'Workbook' : 'Book') : wholeFile(source);
  const sheetStarts: number[] = [];
  for (const [type, data] of recordsFrom(stream, 0)) {
    if (type === types.password) throw passwordProtected();
    if (type === types.sheet) sheetStarts.push(data.readUInt32LE(0));
  }
  await readBinaryWorkbook(reading, (index, sheet) => {
    const seen = new Set<string>();
    for (const [kind, text] of textsAroundCells(stream, sheetStarts[index] ?? 0))
      if (seen.size < seen.add(kind + text).size) output.add(`${sheet}, ${kind}`, text);
  });
};
