// Matches that may span lines. The lines of a file, or of a part and what follows it, are decoded and matched as one
// text, once a needle says that it may match. A match is a hit on its first line.
import { type Ranges, maxRanges, mergeRanges } from '@shared/find/matcher';
import type { Detection } from '../text/detect';
import type { FileSearcher } from './file-searcher';
import { countLineEnds, findLineEnd, findUnplain, memory } from './kernel';
import { type Goal, nextLineStart } from './line-scanner';
import type { Pattern } from './pattern';

/** A part starts reading this far back, to know whether it starts in a line or a word. */
export const spanLeadBytes = 512;

interface Span {
  readonly ranges: Ranges;
  readonly terms: number;
  /** The line with those into which its matches run. */
  readonly text: string;
}

/** Each line on which a match starts, by index, with the terms that do. */
export function matchLines(
  pattern: Pattern,
  lines: readonly string[],
  { isCutBefore = false, isCutAfter = false, endsWithBreak = true } = {},
): Map<number, Span> {
  const text = lines.join('\n') + (endsWithBreak ? '\n' : '');
  const found = new Map<number, Span>();
  for (const [index, term] of pattern.terms.entries()) {
    let [line, lineStart, lineEnd] = [0, 0, -1];
    for (const { start, end } of term.matches(text, isCutBefore ? 1 : 0)) {
      while (line < lines.length && start > lineStart + (lines[line] as string).length)
        lineStart += (lines[line++] as string).length + 1;
      if (line === lines.length || (isCutAfter && end === text.length && start > 0)) break;
      const { ranges, terms } = found.get(line) ?? { ranges: [], terms: 0 };
      const isShown = pattern.conditions.shown & (1 << index) && ranges.length < 2 * maxRanges;
      const range = [start - lineStart, Math.min(end - lineStart, (lines[line] as string).length)];
      if (end > lineEnd) lineEnd = (text.indexOf('\n', end) + 1 || text.length + 1) - 1;
      found.set(line, {
        ranges: isShown ? mergeRanges(ranges, range) : ranges,
        terms: terms | (1 << index),
        text: text.slice(lineStart, lineEnd),
      });
    }
  }
  return found;
}

/** For the file that the reader is at the start of, or for its part from the offset `start` to `end`. */
export function searchSpans(
  searcher: FileSearcher,
  detection: Detection,
  goal: Goal,
  start: number,
  end: number,
): void {
  const { reader, lines, pattern, plan } = searcher;
  const { wide } = lines;
  const { partBytes, windowBytes } = plan.tuning;
  const limit = (end === Infinity ? partBytes : end) + windowBytes / 8;
  if (!reader.isAtEnd && reader.position < limit) reader.read(limit - reader.position);
  const first = reader.start + (reader.offset === 0 ? detection.markBytes : 0);
  const addressOf = (offset: number) => Math.min(reader.end, reader.start + offset - reader.offset);
  const unit = wide ? 2 : 1;
  // A part numbers the lines that start in it from 1.
  const endsBefore = (offset: number) => countLineEnds(first, Math.max(first, addressOf(offset)), wide);
  const firstNumber = end === Infinity ? 0 : start === 0 ? 1 : -endsBefore(start - unit);
  const lastNumber = end === Infinity ? Infinity : firstNumber + endsBefore(end - unit);

  if (lines.mayMatch(first, reader.end)) {
    const [texts, offsets] = [[] as string[], [] as number[]];
    let lineEnd = first;
    for (let at = first; at < reader.end; at = nextLineStart(lineEnd, reader.end, wide)) {
      lineEnd = findLineEnd(at, reader.end, wide);
      const isPlain = !wide && findUnplain(at, lineEnd) === lineEnd;
      texts.push(isPlain ? memory.toString('latin1', at, lineEnd) : lines.decode(at, lineEnd));
      offsets.push(reader.offset + at - reader.start - start);
    }
    const cuts = {
      isCutBefore: reader.offset > 0,
      isCutAfter: !reader.isAtEnd,
      endsWithBreak: lineEnd < reader.end,
    };
    for (const [index, { ranges, terms, text }] of [...matchLines(pattern, texts, cuts)].toSorted(
      ([a], [b]) => a - b,
    )) {
      lines.line = firstNumber + index;
      // A line that an earlier part began is that part's, unless it is too long for it to see whole.
      const isOwn =
        lines.line > 0 || end === Infinity || (lines.line === 0 && index === 0 && reader.offset > 0);
      if (!isOwn || lines.line > lastNumber) continue;
      pattern.termsFound |= terms;
      if (goal === 'terms' || ranges.length > 0)
        lines.addHit(
          offsets[index] as number,
          plan.query.isForReplace ? text : (texts[index] as string),
          ranges,
        );
      if (lines.isSatisfied) break;
    }
  }
  lines.line = lastNumber + 1;
}
