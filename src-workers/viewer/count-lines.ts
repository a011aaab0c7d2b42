import type { Encoding } from '@shared/text/encodings';
import type { LineMark } from '@shared/viewer/viewing';
import { countLineEnds, memory, textArea } from '../find/kernel';
import { wideOf } from '../find/needles';
import { visitLineEnds } from './lines';
import type { OpenFile } from '../disk/open-file';

const chunkBytes = 1_048_576;
const stepBytes = 128 * chunkBytes;

/**
 * Counts on from a known mark, for one step, towards `until.offset` or the start of `until.line`. It borrows
 * the memory of Find's kernel, so a thread runs one count at a time.
 */
export async function countLines(file: OpenFile, encoding: Encoding, from: LineMark, until: LineMark) {
  const goal = Math.min(until.offset, file.sizeBytes);
  const stepEnd = Math.min(goal, from.offset + stepBytes);
  const area = memory.subarray(textArea);
  let { offset, line } = from;
  while (offset < stepEnd && line < until.line) {
    let length = Math.min(chunkBytes, stepEnd - offset);
    // One unit more shows whether a CR at the edge is half of a CRLF, which then counts in the next chunk.
    const bytes = await file.read(offset, length + 2, area);
    area.fill(0, bytes.length, length + 4);
    const count = countLineEnds(textArea, textArea + length, wideOf(encoding));
    if (line + count < until.line) line += count;
    else
      visitLineEnds(bytes, encoding, (end) => {
        length = end;
        return ++line < until.line;
      });
    offset += length;
  }
  return { mark: { offset, line }, isDone: offset >= goal || line >= until.line };
}
