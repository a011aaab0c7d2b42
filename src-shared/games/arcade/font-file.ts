// The pixel font as a TrueType file, so that fields, lists and tables can be set in it as ordinary text.
// Every table is built as 16-bit words. Checksums are left at zero: Chromium rewrites a font before using it.
import { glyphAdvance, glyphHeight, glyphs, textPixels } from './font';

/** Eight pixels make an em, so a size of 16px doubles them. */
const pixel = 128;
const em = 8 * pixel;
const advance = glyphAdvance * pixel;
const box = [0, 0, advance, glyphHeight * pixel];
const corners = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 0],
] as const;

const zeros = (count: number) => Array<number>(count).fill(0);
const longWords = (value: number) => [value >>> 16, value & 0xffff];
const steps = (values: number[]) => values.map((value, index) => value - (values[index - 1] ?? 0));

/** The three fields that prime a binary search over `count` entries. */
function searchFields(count: number, entryBytes: number): number[] {
  const power = Math.floor(Math.log2(count));
  return [entryBytes * 2 ** power, power, entryBytes * (count - 2 ** power)];
}

/** One square contour for each lit pixel. */
function outline(character: string): number[] {
  const pixels = textPixels(character);
  if (pixels.length === 0) return [];
  const xs = pixels.flatMap(([x]) => corners.map(([right]) => (x + right) * pixel));
  const ys = pixels.flatMap(([, y]) => corners.map(([, up]) => (glyphHeight - 1 - y + up) * pixel));
  const lastPoints = pixels.map((_, index) => 4 * index + 3);
  const onCurveFlags = pixels.flatMap(() => [0x0101, 0x0101]);
  return [pixels.length, ...box, ...lastPoints, 0, ...onCurveFlags, ...steps(xs), ...steps(ys)];
}

/** Format 4, with a segment for each character. Small letters share the capitals' glyphs. */
function characterMap(characters: readonly string[]): number[] {
  const segments = characters
    .flatMap((character, index) =>
      [...new Set([character, character.toLowerCase()])].map((form) => ({
        code: form.charCodeAt(0),
        glyph: index + 1,
      })),
    )
    .concat({ code: 0xffff, glyph: 0 })
    .sort((a, b) => a.code - b.code);
  const codes = segments.map(({ code }) => code);
  const deltas = segments.map(({ code, glyph }) => glyph - code);
  const count = codes.length;
  const body = [0, 2 * count, ...searchFields(count, 2), ...codes, 0, ...codes, ...deltas, ...zeros(count)];
  return [0, 1, 3, 1, 0, 12, 4, 2 * (body.length + 2), ...body];
}

export function fontFile(): ArrayBuffer {
  const characters = Object.keys(glyphs);
  const outlines = [' ', ...characters].map(outline);
  const starts = [0];
  for (const { length } of outlines) starts.push((starts.at(-1) ?? 0) + length);
  const mostPixels = glyphAdvance * glyphHeight;
  // In the order of their tags, as the format asks.
  const tables = Object.entries({
    'OS/2': [0, advance, 400, 5, ...zeros(27), 0x40, 0x20, 0xffff, em, -pixel, 0, em, pixel],
    cmap: characterMap(characters),
    glyf: outlines.flat(),
    head: [1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 1, em, ...zeros(8), ...box, 0, 8, 2, 0, 0],
    hhea: [1, 0, em, -pixel, 0, advance, 0, 0, advance, 1, ...zeros(7), outlines.length],
    hmtx: outlines.flatMap(() => [advance, 0]),
    loca: starts,
    maxp: [1, 0, outlines.length, 4 * mostPixels, mostPixels, 0, 0, 2, ...zeros(8)],
    name: [0, 0, 6],
    post: [3, ...zeros(15)],
  });

  const directory = [1, 0, tables.length, ...searchFields(tables.length, 16)];
  let body: number[] = [];
  for (const [tag, words] of tables) {
    const tagWords = [0, 2].map((at) => (tag.charCodeAt(at) << 8) | tag.charCodeAt(at + 1));
    const offsetBytes = 12 + 16 * tables.length + 2 * body.length;
    directory.push(...tagWords, 0, 0, ...longWords(offsetBytes), ...longWords(2 * words.length));
    body = body.concat(words, zeros(words.length % 2));
  }
  const words = directory.concat(body);
  const file = new DataView(new ArrayBuffer(2 * words.length));
  words.forEach((word, index) => file.setUint16(2 * index, word));
  return file.buffer;
}
