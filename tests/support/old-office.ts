// Builds small files of Office 97 to 2003 and of Outlook for tests.
import { CFB, utils, write } from '@e965/xlsx';

export function compoundOf(streams: Record<string, Buffer>): Buffer {
  const file = CFB.utils.cfb_new();
  for (const [path, content] of Object.entries(streams)) CFB.utils.cfb_add(file, `/${path}`, content);
  return Buffer.from(CFB.write(file, { type: 'buffer' }));
}

const numbers = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
const wide = (text: string) => Buffer.from(text, 'utf16le');

/** Word 97. Paragraphs end with CR. */
export function docOf(body: string, { footnotes = '', flags = 0 } = {}, streams = {}) {
  const text = wide(body + footnotes);
  const header = Buffer.alloc(1024);
  header.writeUInt16LE(0xa5ec, 0);
  header.writeUInt16LE(0xc1, 2);
  header.writeUInt16LE(flags, 10);
  numbers(header.length, header.length + text.length).copy(header, 0x18);
  numbers(body.length, footnotes.length).copy(header, 0x4c);
  const pieces = Buffer.concat([
    Buffer.of(2),
    numbers(16, 0, text.length / 2),
    Buffer.alloc(2),
    numbers(header.length),
    Buffer.alloc(2),
  ]);
  numbers(0, pieces.length).copy(header, 0x1a2);
  return compoundOf({ WordDocument: Buffer.concat([header, text]), '0Table': pieces, ...streams });
}

export function word95Of(text: Buffer) {
  const header = Buffer.alloc(768);
  header.writeUInt16LE(0xa5dc, 0);
  numbers(header.length, header.length + text.length).copy(header, 0x18);
  return compoundOf({ WordDocument: Buffer.concat([header, text]) });
}

/** A cell is text, a number, or a number with its format code. */
export function workbookOf(
  bookType: 'biff2' | 'biff5' | 'biff8' | 'xlsb',
  rows: (string | number | [number, string])[][],
): Buffer {
  const cells = rows.map((row) =>
    row.map((cell) => (Array.isArray(cell) ? { t: 'n', v: cell[0], z: cell[1] } : cell)),
  );
  return write(utils.book_new(utils.aoa_to_sheet(cells), 'Stock'), { bookType, type: 'buffer' });
}

function record(type: number, content: Buffer | Buffer[], instance = 0): Buffer {
  const data = Buffer.concat([content].flat());
  return Buffer.concat([
    numbers(type * 65_536 + instance * 16 + (Array.isArray(content) ? 15 : 0), data.length),
    data,
  ]);
}

const shape = (text: string, ...rest: Buffer[]) =>
  record(0xf004, [...rest, record(0xf00d, [record(4000, wide(text))])]);

/** `deleted` is a slide that an earlier save left behind. */
export function pptOf(
  slides: { title: string; box: string; notes: string }[],
  { master = '', deleted = '' },
) {
  const entry = (reference: number) => record(1011, numbers(reference, 0, 0, 256 + reference, 0));
  const prompt = shape('Click to edit', record(0xf011, [record(3011, numbers(0, 0))]));
  const objects = [
    record(1000, [
      record(4080, [entry(2)], 1),
      record(
        4080,
        slides.flatMap(({ title }, index) => [
          entry(3 + 2 * index),
          record(4008, Buffer.from(title, 'latin1')),
        ]),
      ),
      record(
        4080,
        slides.map((_, index) => entry(4 + 2 * index)),
        2,
      ),
    ]),
    record(1016, [prompt, shape(master)]),
    ...slides.flatMap(({ box, notes }, index) => [
      record(1006, [record(1007, numbers(0, 0, 0, 0, 260 + 2 * index, 0)), shape(box)]),
      record(1008, [shape(notes)]),
    ]),
    record(1006, [shape(deleted)]),
  ];
  const offsets = objects.map((_, index) => Buffer.concat(objects.slice(0, index)).length);
  const body = Buffer.concat(objects);
  const directory = record(6002, numbers(objects.length * 2 ** 20 + 1, ...offsets));
  return compoundOf({
    'PowerPoint Document': Buffer.concat([
      body,
      directory,
      record(4085, numbers(0, 0, 0, body.length, 1, 0, 0)),
    ]),
    'Current User': record(0x0ff6, numbers(20, 0xe391c05f, body.length + directory.length)),
  });
}

export function msgOf(subject: string, body: string, attachments: Record<string, Buffer> = {}) {
  const attached = Object.entries(attachments).flatMap(([name, content], index) => [
    [`__attach_version1.0_#0000000${index}/__substg1.0_3707001F`, wide(name)],
    [`__attach_version1.0_#0000000${index}/__substg1.0_37010102`, content],
  ]);
  return compoundOf({
    '__properties_version1.0': Buffer.alloc(32),
    '__substg1.0_0037001F': wide(subject),
    '__substg1.0_1000001F': wide(body),
    ...Object.fromEntries(attached),
  });
}
