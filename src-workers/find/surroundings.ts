// Adds the lines of context around a file's hits, as hits without ranges.
import type { Query } from '@shared/find/query';
import { clipSnippet } from '@shared/find/snippet';
import { isUtf16 } from '@shared/text/encodings';
import { fs } from '../disk/fs';
import { type ExtractedText, LineCursor } from '../documents/extracted-text';
import { decode } from '../text/codec';
import { type Detection, decodeLine } from '../text/detect';
import type { Input } from './chunk-reader';
import type { FileSearcher } from './file-searcher';
import type { LineHit } from './hits';
import { matchLines } from './spans';

/** Context ends this far from the first and the last hit of a file, or of each part of a large one. */
export const contextReachBytes = 256 * 1024;

export const wantsContext = ({ linesBefore, linesAfter }: Query): boolean =>
  Boolean(linesBefore || linesAfter);

/** The indexes around those of `hits`, which ascend. Each comes once, with the position of the hit that it goes with. */
function* around(hits: readonly number[], { linesBefore = 0, linesAfter = 0 }: Query) {
  let next = -Infinity;
  for (const [position, hit] of hits.entries()) {
    const last = Math.min(hit + linesAfter, (hits[position + 1] ?? Infinity) - 1);
    for (let index = Math.max(next, hit - linesBefore); index <= last; index++)
      if (index !== hit) yield [index, position] as const;
    next = last + 1;
  }
}

function readRange(input: Input, start: number, lengthBytes: number): Buffer {
  const bytes = Buffer.allocUnsafe(lengthBytes);
  let filled = 0;
  for (let count = -1; count !== 0 && filled < lengthBytes; filled += count) {
    const piece = [bytes, filled, lengthBytes - filled, start + filled] as const;
    count = typeof input === 'number' ? fs.readSync(input, ...piece) : input(...piece);
  }
  return bytes.subarray(0, filled);
}

/** `base` and `end` are the offsets of the part that was searched. */
export function addContext(
  searcher: FileSearcher,
  input: Input,
  { encoding, markBytes, isBinary }: Detection,
  firstHit: number,
  base = 0,
  end = Infinity,
): void {
  const { hits, pattern, plan } = searcher;
  if (!wantsContext(plan.query) || plan.firstHitOnly || isBinary || hits.count === firstHit) return;
  const places = hits.placesFrom(firstHit);
  const start = Math.max(markBytes, base + Math.max(0, places[0]?.offset ?? 0) - contextReachBytes);
  const wantedBytes = base + (places.at(-1)?.offset ?? 0) + contextReachBytes - start;
  const bytes = readRange(input, start, wantedBytes);
  const [units, unitBytes] = isUtf16(encoding) ? [decode(bytes, encoding), 2] : [bytes.toString('latin1'), 1];
  const lines = Array.from(units.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g), ({ 1: text = '', index }) => ({
    from: index * unitBytes,
    to: (index + text.length) * unitBytes,
  })).slice(0, -1);
  const textAt = (index: number) => {
    const line = bytes.subarray(lines[index]?.from, lines[index]?.to);
    return plan.query.encoding ? decode(line, encoding) : decodeLine(line, encoding, pattern.evidence);
  };

  let at = 0;
  const indexes = places.map(({ offset }) => {
    while ((lines[at + 1]?.from ?? Infinity) <= base + offset - start) at++;
    return at;
  });
  // A line after the part may be a hit of the next one, and what follows it is then that part's to add.
  const ownCount = lines.findLastIndex(({ from }) => start + from < end) + 1;
  const beyond = lines
    .slice(ownCount, end === Infinity ? 0 : undefined)
    .map((_, index) => textAt(ownCount + index));
  const isHit = (text: string) => pattern.match(text).length > 0;
  const termsFound = pattern.termsFound;
  const nextHit = pattern.spansLines
    ? Math.min(
        ...[...matchLines(pattern, beyond)].flatMap(([index, { ranges }]) =>
          ranges.length > 0 ? index : [],
        ),
      )
    : beyond.slice(0, plan.query.linesAfter).findIndex(isHit);
  pattern.termsFound = termsFound;
  const stop = Math.min(
    nextHit < 0 ? Infinity : ownCount + nextHit,
    lines.length - Number(bytes.length === wantedBytes),
  );

  const context: LineHit[] = [];
  for (const [index, position] of around(indexes, plan.query)) {
    if (index < Number(start > markBytes) || index >= stop) continue;
    context.push({
      line: (places[position]?.line ?? 0) + index - (indexes[position] ?? 0),
      offset: start + (lines[index]?.from ?? 0) - base,
      ...clipSnippet(textAt(index), [], plan.tuning.snippetLength),
    });
  }
  hits.merge(firstHit, context);
}

/** For the text of a document. Gives the place of each of its hits, context included. */
export function addParagraphs(
  { hits, plan }: FileSearcher,
  { text, places }: ExtractedText,
  firstHit: number,
): string[] {
  const found = new Set(hits.placesFrom(firstHit).map(({ line }) => line));
  const wanted = new Set(Array.from(around([...found], plan.query), ([index]) => index));
  const [lines, labels] = [new LineCursor(text), new LineCursor(places)];
  const [context, allPlaces] = [[] as LineHit[], [] as string[]];
  let place = '';
  for (let line = 0; lines.next() && labels.next(); line++) {
    place = labels.text || place;
    if (wanted.has(line))
      context.push({ line, offset: lines.start, ...clipSnippet(lines.text, [], plan.tuning.snippetLength) });
    if (wanted.has(line) || found.has(line)) allPlaces.push(place);
  }
  hits.merge(firstHit, context);
  return allPlaces;
}
