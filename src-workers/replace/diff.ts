// What a replace would do to a file, as a unified diff.
import { isUtf16 } from '@shared/text/encodings';
import { formatBytes } from '@shared/text/format';
import { decode } from '../text/codec';
import type { OpenTarget } from './open-target';
import { LeftAloneError, type SourceFile } from './source-file';
import type { Splice } from './splices';

const blockBytes = 1024 * 1024;
const longestLineBytes = 64_000_000;
/** A longer run of changes goes on in a new hunk. */
const largestHunkBytes = 8_000_000;

/** As diff and patch count them: only LF ends a line. Each comes with its end. */
function* linesOf(file: SourceFile): Generator<Buffer> {
  const unit = isUtf16(file.encoding) ? 2 : 1;
  const end = Buffer.from(unit === 1 ? [10] : file.encoding === 'utf-16le' ? [10, 0] : [0, 10]);
  let parts: Buffer[] = [];
  for (let offset = 0; offset < file.sizeBytes; offset += blockBytes) {
    const block = file.read(offset, blockBytes);
    let start = 0;
    for (let at = block.indexOf(end); at >= 0; at = block.indexOf(end, at + 1)) {
      if (at % unit !== 0) continue;
      const last = block.subarray(start, (start = at + unit));
      yield parts.length > 0 ? Buffer.concat([...parts, last]) : last;
      parts = [];
    }
    if (start < block.length && parts.push(block.subarray(start)) * blockBytes > longestLineBytes)
      throw new LeftAloneError(`a line of more than ${formatBytes(longestLineBytes)} cannot be shown`);
  }
  if (parts.length > 0) yield Buffer.concat(parts);
}

/** Whole lines before and after. `after` is unset for one that stays. */
interface Passage {
  readonly before: Buffer;
  readonly after?: Buffer;
}

function* passagesOf(opened: OpenTarget): Generator<Passage> {
  const splices = (function* () {
    for (const stretch of opened.stretches()) yield* stretch.splices;
  })();
  const take = () => splices.next().value as Splice | undefined;
  let splice = take();
  let [start, end] = [0, 0];
  let [lines, own] = [[] as Buffer[], [] as Splice[]];
  for (const line of linesOf(opened.file)) {
    lines.push(line);
    end += line.length;
    const isLast = end === opened.file.sizeBytes;
    for (; splice && (splice.start < end || isLast); splice = take()) own.push(splice);
    // A splice that takes a line end may join the next line to this one.
    if (!isLast && (own.at(-1)?.end ?? 0) >= end) continue;
    const before = lines.length > 1 ? Buffer.concat(lines) : line;
    const kept = (index: number) =>
      before.subarray((own[index - 1]?.end ?? start) - start, (own[index]?.start ?? end) - start);
    const after =
      own.length > 0
        ? Buffer.concat([...own.flatMap(({ bytes }, index) => [kept(index), bytes]), kept(own.length)])
        : undefined;
    yield { before, after };
    [start, lines, own] = [end, [], []];
  }
}

/** Hunks in UTF-8. A UTF-8 file's own bytes are kept, so that patch can apply them. */
export function* hunksOf(opened: OpenTarget, contextLines: number): Generator<Buffer> {
  const { encoding } = opened.file;
  /** Each character is a byte of the output. */
  const marked = (sign: string, bytes: Buffer) =>
    (
      (encoding === 'utf-8' ? bytes : Buffer.from(decode(bytes, encoding)))
        .toString('latin1')
        .match(/[^\n]*\n|[^\n]+/g) ?? []
    ).map((line) => sign + (line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`));
  const passed = { before: 0, after: 0 };
  let [hunk, added, hunkBytes] = [[] as string[], [] as string[], 0];
  let same: Buffer[] = [];

  function* close(): Generator<Buffer> {
    const lines = [...hunk, ...added, ...same.splice(0, contextLines).flatMap((line) => marked(' ', line))];
    const range = (side: keyof typeof passed, other: string) => {
      const count = lines.filter((line) => !line.startsWith(other)).length;
      const first = passed[side] + Math.min(1, count);
      passed[side] += count;
      return count === 1 ? first : `${first},${count}`;
    };
    yield Buffer.from(`@@ -${range('before', '+')} +${range('after', '-')} @@\n${lines.join('')}`, 'latin1');
    [hunk, added, hunkBytes] = [[], [], 0];
  }

  for (const { before, after } of passagesOf(opened)) {
    if (!after) {
      same.push(before);
      if (hunk.length > 0 && same.length > 2 * contextLines) yield* close();
      for (; hunk.length === 0 && same.length > contextLines; passed.before++, passed.after++) same.shift();
      continue;
    }
    if (same.length > 0)
      for (const line of [...added.splice(0), ...same.flatMap((one) => marked(' ', one))]) hunk.push(line);
    same = [];
    for (const line of marked('-', before)) hunk.push(line);
    for (const line of marked('+', after)) added.push(line);
    if ((hunkBytes += before.length + after.length) > largestHunkBytes) yield* close();
  }
  if (hunk.length > 0) yield* close();
}
