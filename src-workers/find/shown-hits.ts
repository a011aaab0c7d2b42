// Searches what HTML and JSON show, beside their source. A hit is given the line of the source on which it starts.
import { clipSnippet } from '@shared/find/snippet';
import { isUtf16 } from '@shared/text/encodings';
import { fileSource } from '../documents/byte-source';
import { markupOf, visitPassages } from '../documents/markup';
import { decode } from '../text/codec';
import type { Detection } from '../text/detect';
import type { Input } from './chunk-reader';
import type { FileSearcher } from './file-searcher';
import type { LineHit } from './hits';
import { memory } from './kernel';

export interface ShownHits {
  /** Ascending, and at most one for a line. */
  readonly hits: readonly LineHit[];
  readonly termsFound: number;
}

/** After this much text the search may pause, and a regular expression's time starts anew. */
const pacedLength = 4_000_000;

function wholeInput({ reader }: FileSearcher, input: Input, sizeBytes: number): Buffer {
  if (reader.isAtEnd) return memory.subarray(reader.start, reader.end);
  if (typeof input === 'number') return fileSource(input, sizeBytes).read(0, sizeBytes);
  const bytes = Buffer.allocUnsafe(sizeBytes);
  return bytes.subarray(0, input(bytes, 0, sizeBytes, 0));
}

/** Gives the offset of each line that it is asked about, in ascending order. */
function lineOffsets(
  body: Buffer,
  source: string,
  { encoding, markBytes }: Detection,
): (line: number) => number {
  const [units, unitBytes] = isUtf16(encoding) ? [source, 2] : [body.toString('latin1'), 1];
  const lineEnds = /\r\n?|\n/g;
  let [passed, start] = [0, 0];
  return (line) => {
    for (; passed < line && lineEnds.test(units); passed++) start = lineEnds.lastIndex;
    return markBytes + unitBytes * start;
  };
}

/** For the file that `searcher` has just opened. Undefined for one that shows nothing but its source. */
export function searchShown(
  searcher: FileSearcher,
  file: { readonly name: string; readonly input: Input; readonly sizeBytes: number },
  detection: Detection,
): ShownHits | undefined {
  const { pattern, plan } = searcher;
  const markup =
    plan.query.documents && !plan.query.isForReplace && !detection.isBinary && markupOf(file.name);
  if (!markup) return undefined;
  const body = wholeInput(searcher, file.input, file.sizeBytes).subarray(detection.markBytes);
  if (markup === 'json' && !body.includes(0x5c)) return undefined;
  const source = decode(body, detection.encoding);
  const hits: LineHit[] = [];
  let offsetOf: ((line: number) => number) | undefined;
  let unpacedLength = 0;
  pattern.termsFound = 0;
  visitPassages(markup, source, ({ text, lines }) => {
    if ((unpacedLength += text.length) > pacedLength) {
      unpacedLength = 0;
      searcher.reader.checkpoint();
      searcher.reader.pulse.renewBudget();
    }
    const ranges = pattern.match(text);
    for (let index = 0, mark = 0; index < ranges.length; index += 2) {
      while ((lines[mark + 2] ?? Infinity) <= (ranges[index] as number)) mark += 2;
      const line = lines[mark + 1] as number;
      if (line <= (hits.at(-1)?.line ?? -1)) continue;
      offsetOf ??= lineOffsets(body, source, detection);
      hits.push({
        line,
        offset: offsetOf(line),
        ...clipSnippet(text, ranges.slice(index), plan.tuning.snippetLength),
      });
    }
  });
  return { hits, termsFound: pattern.termsFound };
}
