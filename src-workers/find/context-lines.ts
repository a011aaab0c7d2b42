// The lines around a hit, for the preview. It reads a few kilobytes, however large the file is.
import { type Encoding, isUtf16 } from '@shared/text/encodings';
import { diskError } from '../disk/errors';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import { readWithoutBlocking } from '../disk/open';
import { markupOf, visitPassages } from '../documents/markup';
import { decode } from '../text/codec';
import { afterHole, decodeLine, detect, detectionBytes } from '../text/detect';

export const maxLinesEachSide = 100;
const lineEnd = /\r\n|\r|\n/;

function splitLines(bytes: Buffer, encoding: Encoding): string[] {
  if (isUtf16(encoding)) return decode(bytes, encoding).split(lineEnd);
  return bytes
    .toString('latin1')
    .split(lineEnd)
    .map((line) => afterHole(decodeLine(Buffer.from(line, 'latin1'), encoding)));
}

export interface Context {
  readonly encoding: Encoding;
  readonly before: readonly string[];
  /** Starts with the line at the offset. */
  readonly after: readonly string[];
  /** What these lines show, if they are HTML or JSON. */
  readonly shown: readonly string[];
}

/** Undefined for a file that is not text. Throws a UserError. */
export async function readContext({
  path,
  name,
  offset,
  encoding: known,
}: {
  path: string;
  /** The file's own, where `path` is a copy. */
  name: string;
  offset: number;
  encoding: Encoding | undefined;
}): Promise<Context | undefined> {
  try {
    const file = await fs.promises.open(native(path), readWithoutBlocking);
    try {
      if (!(await file.stat()).isFile()) return undefined;
      const start = Math.max(0, offset - detectionBytes / 4);
      const wantedBytes = offset - start + detectionBytes;
      const { buffer, bytesRead } = await file.read(Buffer.alloc(wantedBytes), 0, wantedBytes, start);
      const bytes = buffer.subarray(0, bytesRead);
      const { encoding, isBinary } = known ? { encoding: known, isBinary: false } : detect(bytes);
      if (isBinary) return undefined;

      const before = splitLines(bytes.subarray(0, offset - start), encoding).slice(start > 0 ? 1 : 0, -1);
      const after = splitLines(bytes.subarray(offset - start), encoding);
      if (after.length > 1 && (after.at(-1) === '' || bytesRead === wantedBytes)) after.pop();
      const top = before.length > 0 ? before : after;
      if (start === 0 && top[0]?.startsWith('\uFEFF')) top[0] = top[0].slice(1);
      const [markup, shown] = [markupOf(name), [] as string[]];
      if (markup) visitPassages(markup, [...before, ...after].join('\n'), ({ text }) => shown.push(text));
      return {
        encoding,
        shown,
        before: before.slice(-maxLinesEachSide),
        after: after.slice(0, maxLinesEachSide + 1),
      };
    } finally {
      await file.close();
    }
  } catch (error) {
    throw diskError(error, 'read', path);
  }
}
