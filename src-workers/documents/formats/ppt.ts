// PowerPoint 97 to 2003: a tree of records. Each save may append to it, so only the directory of the last save tells
// which slides are still there.
import { CompoundFile } from '../compound-file';
import type { FormatReader } from '../format';
import { Unreadable, damaged, imageOnly, passwordProtected } from '../unreadable';
import { refuseIfTooLarge } from '../whole-document';

const types = {
  slideFacts: 1007,
  slideEntry: 1011,
  placeholder: 3011,
  wideText: 4000,
  narrowText: 4008,
  string: 4026,
  margins: 4057,
  slideList: 4080,
  edit: 4085,
  tagData: 5003,
  comment: 12000,
  wordArt: 0xf00b,
  shape: 0xf004,
  shapeData: 0xf011,
};
const lists = { slides: 0, masters: 1, notes: 2 };
const encryptedMark = 0xf3d1c4df;
const wordArtText = 0xc0;
const headerBytes = 8;

interface Item {
  readonly type: number;
  readonly instance: number;
  readonly isContainer: boolean;
  readonly data: Buffer;
}

function itemAt(bytes: Buffer, at: number): Item {
  const end = at + headerBytes > bytes.length ? Infinity : at + headerBytes + bytes.readUInt32LE(at + 4);
  if (end > bytes.length) throw damaged('a record is cut short');
  const [kind, type] = [bytes.readUInt16LE(at), bytes.readUInt16LE(at + 2)];
  const isContainer = (kind & 15) === 15 || type === types.shapeData;
  return { type, instance: kind >> 4, isContainer, data: bytes.subarray(at + headerBytes, end) };
}

function childrenOf(data: Buffer): Item[] {
  const items: Item[] = [];
  for (let at = 0; at + headerBytes <= data.length;) {
    const item = itemAt(data, at);
    items.push(item);
    at += headerBytes + item.data.length;
  }
  return items;
}

function* below(item: Item, type: number): Generator<Item> {
  for (const child of item.isContainer ? childrenOf(item.data) : []) {
    if (child.type === type) yield child;
    else yield* below(child, type);
  }
}

/** Finds a slide, or the document itself, by its number. */
function readDirectory(stream: Buffer, lastEdit: number) {
  const offsets = new Map<number, number>();
  const edits = new Set([lastEdit]);
  for (const at of edits) {
    const edit = itemAt(stream, at);
    if (edit.type !== types.edit) throw damaged('its list of slides is missing');
    const { data } = itemAt(stream, edit.data.readUInt32LE(12));
    for (let place = 0; place < data.length;) {
      const run = data.readUInt32LE(place);
      place += 4;
      for (let id = run & 0xfffff, left = run >>> 20; left > 0; id++, left--, place += 4)
        if (!offsets.has(id)) offsets.set(id, data.readUInt32LE(place));
    }
    if (edit.data.readUInt32LE(8) > 0) edits.add(edit.data.readUInt32LE(8));
  }
  const find = (id: number) => itemAt(stream, offsets.get(id) ?? Infinity);
  return { find, document: find(itemAt(stream, lastEdit).data.readUInt32LE(16)) };
}

/** The lettering of WordArt is one of a shape's properties. Long values follow the table of them, in its order. */
function wordArtOf({ instance: count, data }: Item): string {
  for (let index = 0, at = 6 * count; index < count && at < data.length; index++) {
    const [id, length] = [data.readUInt16LE(6 * index), data.readUInt32LE(6 * index + 2)];
    if (id < 0x8000) continue;
    if ((id & 0x3fff) === wordArtText) return data.toString('utf16le', at, at + length);
    at += length;
  }
  return '';
}

function* textsOf(items: readonly Item[], showsPlaceholders: boolean): Generator<string> {
  for (const item of items) {
    const { type, data } = item;
    if (type === types.wideText || type === types.narrowText) {
      const text = data.toString(type === types.wideText ? 'utf16le' : 'latin1');
      // A lone star stands for a field, such as the slide's number.
      if (text !== '*') yield text.replace(/[\r\v]/g, '\n');
    } else if (type === types.wordArt) yield wordArtOf(item);
    else if (
      item.isContainer &&
      (showsPlaceholders || type !== types.shape || below(item, types.placeholder).next().done)
    )
      yield* textsOf(childrenOf(data), showsPlaceholders);
  }
}

const stringsOf = (item: Item, instance: number) =>
  [...below(item, types.string)].flatMap((each) =>
    each.instance === instance ? each.data.toString('utf16le') : [],
  );

function* marginsOf(owner: Item): Generator<[kind: string, text: string]> {
  for (const margins of childrenOf(owner.data).filter(({ type }) => type === types.margins))
    for (const [instance, kind] of ['date', 'header', 'footer'].entries())
      for (const text of stringsOf(margins, instance)) yield [kind, text];
}

function commentsOf(slide: Item): string[] {
  return [...below(slide, types.tagData)]
    .flatMap((tag) => [...below({ ...tag, isContainer: true }, types.comment)])
    .flatMap((comment) => stringsOf(comment, 1));
}

/** The text of a slide's title and body may be kept in the list, after its entry. */
function listedIn(document: Item, list: number) {
  const entries: { reference: number; id: number; outline: Item[] }[] = [];
  for (const { instance, data } of below(document, types.slideList))
    for (const item of instance === list ? childrenOf(data) : []) {
      if (item.type !== types.slideEntry) entries.at(-1)?.outline.push(item);
      else
        entries.push({ reference: item.data.readUInt32LE(0), id: item.data.readUInt32LE(12), outline: [] });
    }
  return entries;
}

export const read: FormatReader = async ({ source, output, checkpoint }) => {
  refuseIfTooLarge(source.sizeBytes);
  const file = new CompoundFile(source);
  const user = file.read('Current User');
  if (user.length < 20 || user.readUInt16LE(2) !== 0x0ff6)
    throw new Unreadable('it is from PowerPoint 95 or earlier, which Twindeck cannot read');
  if (user.readUInt32LE(12) === encryptedMark) throw passwordProtected();
  const { find, document } = readDirectory(file.read('PowerPoint Document'), user.readUInt32LE(16));
  const notes = new Map(listedIn(document, lists.notes).map((entry) => [entry.id, entry]));
  const slides = listedIn(document, lists.slides);
  for (const [index, { reference, outline }] of slides.entries()) {
    const [place, slide] = [`slide ${index + 1}`, find(reference)];
    for (const text of textsOf([...outline, slide], true)) output.add(place, text);
    for (const [kind, text] of marginsOf(slide)) output.add(`${place}, ${kind}`, text);
    const [facts] = below(slide, types.slideFacts);
    const page = facts && notes.get(facts.data.readUInt32LE(16));
    for (const text of page ? textsOf([...page.outline, find(page.reference)], true) : [])
      output.add(`${place}, notes`, text);
    for (const text of commentsOf(slide)) output.add(`${place}, comment`, text);
    await checkpoint((index + 1) / slides.length);
  }
  for (const [kind, text] of marginsOf(document)) output.add(kind, text);
  // What is typed on a master shows on its slides. Its placeholders only say "Click to edit".
  const masters = listedIn(document, lists.masters).map(({ reference }) => find(reference));
  for (const text of new Set(textsOf(masters, false))) output.add('slide master', text);
  if (output.isEmpty && file.has('Pictures')) throw imageOnly();
};
