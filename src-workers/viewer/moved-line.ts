// Finds a line again in a file that has been edited since it was searched.
import { type Encoding, isUtf16 } from '@shared/text/encodings';
import { editLimitBytes } from '@shared/viewer/editing';
import { withFile } from '../disk/open-file';
import { decodeLine } from '../text/detect';

export interface OldLine {
  readonly path: string;
  readonly encoding: Encoding;
  readonly line: number;
  /** A part that was cut off a long line is an ellipsis. */
  readonly text: string;
  /** All the lines that had this text, in order. */
  readonly twins: readonly number[];
}

function* linesOf(bytes: Buffer, encoding: Encoding): Generator<{ text: string; offset: number }> {
  const isWide = isUtf16(encoding);
  const units = isWide ? Buffer.from(bytes.subarray(0, bytes.length & ~1)) : bytes;
  if (encoding === 'utf-16be') units.swap16();
  const whole = units.toString(isWide ? 'utf16le' : 'latin1');
  for (const { 1: raw = '', index } of whole.matchAll(/(?!$)([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    const text = isWide || /^[ -~\t]*$/.test(raw) ? raw : decodeLine(Buffer.from(raw, 'latin1'), encoding);
    yield { text: index === 0 ? text.replace(/^\uFEFF/, '') : text, offset: isWide ? 2 * index : index };
  }
}

/** Where the text is now, or else where the line of that number begins. Undefined for a file too large to edit. */
export function findMovedLine({ path, encoding, line, text, twins }: OldLine) {
  return withFile(path, async ({ read, sizeBytes }) => {
    if (sizeBytes > editLimitBytes) return undefined;
    const part = text.replace(/^…|…$/g, '');
    const alike: { line: number; offset: number }[] = [];
    let [count, sameNumber] = [0, { line: 1, offset: 0 }];
    for (const { text: now, offset } of linesOf(await read(0, sizeBytes), encoding)) {
      if (++count <= line) sameNumber = { line: count, offset };
      if (part === text ? now === text : now.includes(part)) alike.push({ line: count, offset });
    }
    const distance = (other: { line: number }) => Math.abs(other.line - line);
    const found =
      alike.length === twins.length
        ? alike[twins.indexOf(line)]
        : alike.toSorted((a, b) => distance(a) - distance(b))[0];
    return found ?? sameNumber;
  });
}
