import { type Encoding, isUtf16 } from '@shared/text/encodings';
import type { LineMark } from '@shared/viewer/viewing';
import type { OpenFile } from './open-file';

const chunkBytes = 1_048_576;
const stepBytes = 64 * chunkBytes;

/**
 * Calls `visit` with the position just after each LF, CRLF and CR in `bytes`, until it returns false. No
 * supported encoding uses these values inside another character. `bytes` starts on a whole code unit.
 */
export function visitLineEnds(bytes: Buffer, encoding: Encoding, visit: (end: number) => boolean): void {
  const unitBytes = isUtf16(encoding) ? 2 : 1;
  const units = unitBytes === 2 ? new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length >> 1) : bytes;
  const [lineFeed, carriageReturn] = encoding === 'utf-16be' ? [0x0a00, 0x0d00] : [0x0a, 0x0d];
  let feedAt = units.indexOf(lineFeed);
  let returnAt = units.indexOf(carriageReturn);
  while (feedAt >= 0 || returnAt >= 0) {
    const isLoneReturn = returnAt >= 0 && (feedAt < 0 || returnAt < feedAt - 1);
    const end = (isLoneReturn ? returnAt : feedAt) + 1;
    if (!visit(end * unitBytes)) return;
    if (feedAt >= 0 && feedAt < end) feedAt = units.indexOf(lineFeed, end);
    if (returnAt >= 0 && returnAt < end) returnAt = units.indexOf(carriageReturn, end);
  }
}

/** Counts on from a known mark, for one step, towards `until.offset` or the start of `until.line`. */
export async function countLines(file: OpenFile, encoding: Encoding, from: LineMark, until: LineMark) {
  const goal = Math.min(until.offset, file.sizeBytes);
  const stepEnd = Math.min(goal, from.offset + stepBytes);
  let { offset, line } = from;
  while (offset < stepEnd && line < until.line) {
    let length = Math.min(chunkBytes, stepEnd - offset);
    // One unit more shows whether a CR at the edge is half of a CRLF, which then counts in the next chunk.
    visitLineEnds(await file.read(offset, length + 2), encoding, (end) => {
      if (end > length) return false;
      if (++line === until.line) length = end;
      return line < until.line;
    });
    offset += length;
  }
  return { mark: { offset, line }, isDone: offset >= goal || line >= until.line };
}
