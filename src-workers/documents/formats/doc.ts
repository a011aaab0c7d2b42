// Word 6 to 2003. All of a document's text is one run of characters, stored in pieces: the body, and then each kind
// of aside. The word-extractor library is not used, since it turns a euro sign or a soft hyphen into "undefined".
import { decode } from '../../text/codec';
import { decodeText } from '../../text/decode-text';
import { CompoundFile } from '../compound-file';
import { type TextBuilder, checkTextLength } from '../extracted-text';
import type { FormatReader } from '../format';
import { damaged, imageOnly, passwordProtected } from '../unreadable';
import { refuseIfTooLarge } from '../whole-document';

const firstWord97Version = 0xc0;
const flags = { hasPictures: 0x0008, isEncrypted: 0x0100, usesSecondTable: 0x0200 };
/** Where the file's header says that each list is, in its table. */
const lists = {
  footnote: 0xb2,
  comment: 0xc2,
  margins: 0xf2,
  formatting: 0xfa,
  pieces: 0x1a2,
  endnote: 0x212,
};
/** In the order of their text. The header has their lengths in the same order. */
const stories = [
  'body',
  'footnote',
  'margins',
  'macros',
  'comment',
  'endnote',
  'text box',
  'text box',
] as const;
const storyLengthsAt = 0x4c;
/** Six rules for the notes come first, and then these for each section. */
const margins = ['header', 'header', 'footer', 'footer', 'header', 'footer'];
const eightBitPiece = 0x4000_0000;
const pageBytes = 512;
/** A tracked deletion, and hidden text. */
const unseenProperties = new Set([0x0800, 0x083c]);
/** By the top three bits of a property. 0 is for a value that starts with its length. */
const valueBytes = [1, 1, 2, 4, 2, 2, 0, 3];

const numbersOf = (list: Buffer, count = Math.floor(list.length / 4)) =>
  Array.from({ length: count }, (_, index) => list.readUInt32LE(4 * index));

/* oxlint-disable no-control-regex */
/** A field is its code and then its result, and may hold others. */
function paragraphsOf(story: string): string[] {
  let text = story;
  for (let before = ''; text !== before;)
    [before, text] = [text, text.replace(/\x13[^\x13-\x15]*(?:\x14([^\x13-\x15]*))?\x15/g, '$1')];
  return text
    .replaceAll('\x1e', '-')
    .replace(/[\0-\x06\x08\x0f-\x1f]/g, '')
    .split(/[\r\v\f\x07\x0e]/)
    .filter((paragraph) => paragraph.trim() !== '');
}

/** Keeps the length, and the marks that give the text its structure. */
const blanked = (text: string, isUnseen: (index: number) => boolean) =>
  text.replace(/[^\0-\x1f]/g, (character, index: number) => (isUnseen(index) ? '\0' : character));
/* oxlint-enable no-control-regex */

function hidesText(properties: Buffer): boolean {
  for (let at = 0; at + 2 < properties.length;) {
    const [property, value] = [properties.readUInt16LE(at), properties.readUInt8(at + 2)];
    if (unseenProperties.has(property) && value & 1) return true;
    at += 2 + (valueBytes[property >> 13] || 1 + value);
  }
  return false;
}

/** A 1 for each byte of `stream` whose text is not shown. */
function unseenBytes(stream: Buffer, formatting: Buffer): Uint8Array {
  const unseen = new Uint8Array(stream.length);
  const entries = numbersOf(formatting);
  for (const number of entries.slice((entries.length + 1) / 2)) {
    const page = stream.subarray((number & 0x3f_ffff) * pageBytes).subarray(0, pageBytes);
    const runCount = page[pageBytes - 1] ?? 0;
    for (let run = 0; run < runCount; run++) {
      const at = 2 * page.readUInt8(4 * (runCount + 1) + run);
      if (at > 0 && hidesText(page.subarray(at + 1, at + 1 + page.readUInt8(at))))
        unseen.fill(1, page.readUInt32LE(4 * run), page.readUInt32LE(4 * run + 4));
    }
  }
  return unseen;
}

function wholeText(stream: Buffer, pieces: Buffer, unseen: Uint8Array): string {
  let at = 0;
  while (pieces[at] === 1) at += 3 + pieces.readUInt16LE(at + 1);
  if (pieces[at] !== 2) throw damaged('its text is missing');
  const list = pieces.subarray(at + 5);
  const count = Math.floor((pieces.readUInt32LE(at + 1) - 4) / 12);
  let text = '';
  for (let index = 0; index < count; index++) {
    const place = list.readUInt32LE(4 * (count + 1) + 8 * index + 2);
    const [start, width] = place & eightBitPiece ? [(place - eightBitPiece) / 2, 1] : [place, 2];
    const end = start + width * (list.readUInt32LE(4 * index + 4) - list.readUInt32LE(4 * index));
    if (end > stream.length) throw damaged('its end is missing');
    const piece = decode(stream.subarray(start, end), width === 1 ? 'windows-1252' : 'utf-16le');
    const marks = unseen.subarray(start, end);
    text += marks.includes(1) ? blanked(piece, (character) => marks[width * character] === 1) : piece;
    checkTextLength(text.length);
  }
  return text;
}

function addBody(story: string, output: TextBuilder): void {
  paragraphsOf(story).forEach((paragraph, index) => output.add(`paragraph ${index + 1}`, paragraph));
}

function readWord97(stream: Buffer, table: Buffer, output: TextBuilder): void {
  const listAt = (at: number) =>
    table.subarray(stream.readUInt32LE(at)).subarray(0, stream.readUInt32LE(at + 4));
  const text = wholeText(stream, listAt(lists.pieces), unseenBytes(stream, listAt(lists.formatting)));
  // Odd, even and first pages mostly have the same header.
  const seen = new Set<string>();
  let end = 0;
  for (const [index, kind] of stories.entries()) {
    const story = text.slice(end, (end += stream.readUInt32LE(storyLengthsAt + 4 * index)));
    if (kind === 'body') addBody(story, output);
    else if (kind === 'text box') output.add(kind, paragraphsOf(story).join('\n'));
    else if (kind !== 'macros') {
      const starts = [0, ...numbersOf(listAt(lists[kind])).slice(1, -1)];
      for (const [number, start] of starts.entries()) {
        const place = kind === 'margins' ? (margins[number % margins.length] ?? '') : `${kind} ${number + 1}`;
        for (const paragraph of paragraphsOf(story.slice(start, starts[number + 1])))
          if (kind !== 'margins' || seen.size < seen.add(place + paragraph).size)
            output.add(place, paragraph);
      }
    }
  }
}

/** Word 6 and 95 write in the code page of their computer. */
function readWord95(stream: Buffer, output: TextBuilder): void {
  const [start, end] = [stream.readUInt32LE(0x18), stream.readUInt32LE(0x1c)];
  if (start > end || end > stream.length) throw damaged('its text is missing');
  const bytes = Buffer.from(paragraphsOf(stream.toString('latin1', start, end)).join('\r'), 'latin1');
  addBody(decodeText(bytes).text, output);
}

export const read: FormatReader = async ({ source, output }) => {
  refuseIfTooLarge(source.sizeBytes);
  const file = new CompoundFile(source);
  const stream = file.read('WordDocument');
  const has = (flag: number) => (stream.readUInt16LE(10) & flag) !== 0;
  if (has(flags.isEncrypted)) throw passwordProtected();
  if (stream.readUInt16LE(2) < firstWord97Version) readWord95(stream, output);
  else readWord97(stream, file.read(has(flags.usesSecondTable) ? '1Table' : '0Table'), output);
  if (output.isEmpty && has(flags.hasPictures)) throw imageOnly();
};
