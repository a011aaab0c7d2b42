// Searches a document's extracted text. The kernel rules out most lines, and the rest are decoded and matched.
import type { Ranges } from '@shared/find/matcher';
import { clipSnippet } from '@shared/find/snippet';
import { type ExtractedText, LineCursor } from '../../documents/extracted-text';
import type { FileSearcher } from '../file-searcher';
import { type HitRun, namedRun } from '../hits';
import { memory, textArea } from '../kernel';

const stretchBytes = 2 * 1024 * 1024;

/** Where in `text` the needles fit, ascending. Undefined when every line must be tried. */
function candidatesIn({ pattern }: FileSearcher, text: Buffer, joinsLines: boolean): number[] | undefined {
  const needles = pattern.textNeedles('utf-8');
  if (!needles || text.length > 4 * stretchBytes) return undefined;
  const end = textArea + text.copy(memory, textArea);
  if (joinsLines) for (let at = 0; (at = text.indexOf(0x0a, at) + 1) > 0;) memory[textArea + at - 1] = 0x20;
  needles.begin(end);
  const candidates: number[] = [];
  for (let found = needles.find(textArea); found < end;) {
    candidates.push(found - textArea);
    // One is enough for a line.
    found = needles.find(textArea + (text.indexOf(0x0a, found - textArea) + 1 || text.length));
  }
  return candidates;
}

/** Tells whether each line, asked about in order, holds a candidate or has one within `reachBytes` after it. */
function lineFilter(
  candidates: readonly number[] | undefined,
  reachBytes: number,
): (line: LineCursor) => boolean {
  let next = 0;
  return ({ start, end }) => {
    if (!candidates) return true;
    while ((candidates[next] ?? Infinity) < start) next++;
    return (candidates[next] ?? Infinity) <= end + reachBytes;
  };
}

/** The matches in `line` that run on into `next`. */
function acrossSeam({ pattern }: FileSearcher, line: string, next: string): [string, Ranges] {
  const joined = `${line} ${next}`;
  const termsBefore = pattern.termsFound;
  const ranges = pattern
    .match(joined, Math.max(0, line.length - 2 * pattern.query.text.length))
    .filter(
      (_, index, all) => (all[index & ~1] ?? 0) < line.length && (all[index | 1] ?? 0) > line.length + 1,
    );
  if (ranges.length === 0) pattern.termsFound = termsBefore;
  return [joined, ranges];
}

/**
 * Writes the hits and returns their run, if there is one. It yields now and then, for the caller to pause and to
 * renew a regular expression's time.
 */
export function* searchExtracted(
  searcher: FileSearcher,
  path: string,
  { text, places, variants, flows, flaw }: ExtractedText,
): Generator<void, HitRun | undefined> {
  const { pattern, hits, plan } = searcher;
  const { mode, regex } = plan.query;
  // An expression such as a.*b would join paragraphs that have nothing to do with each other.
  const joinsLines = flows && !regex && plan.query.text.includes(' ');
  const firstHit = hits.count;
  const hitPlaces: string[] = [];
  pattern.termsFound = 0;

  const [inText, inVariants] = [
    candidatesIn(searcher, text, joinsLines),
    candidatesIn(searcher, variants, false),
  ];
  if (inText?.length !== 0 || inVariants?.length !== 0) {
    // A needle is any stretch of the phrase, so it may lie past the seam.
    const mayHold = lineFilter(inText, joinsLines ? 12 * plan.query.text.length : 0);
    const variantMayHold = lineFilter(inVariants, 0);
    const [lines, labels, others] = [new LineCursor(text), new LineCursor(places), new LineCursor(variants)];
    let [placeStart, placeEnd, stretchStart] = [0, 0, 0];
    for (let index = 0; lines.next() && labels.next() && others.next(); index++) {
      if (labels.end > labels.start) {
        placeStart = labels.start;
        placeEnd = labels.end;
      }
      if (!mayHold(lines) && !variantMayHold(others)) continue;
      const line = lines.text;
      let [shown, ranges] = [line, pattern.match(line)];
      if ((ranges.length === 0 || mode === 'all') && others.end > others.start) {
        const found = pattern.match(others.text);
        if (ranges.length === 0) [shown, ranges] = [others.text, found];
      }
      if (ranges.length === 0 && joinsLines) [shown, ranges] = acrossSeam(searcher, line, lines.following);
      const wantsHit = mode !== 'none' && !(plan.firstHitOnly && hitPlaces.length > 0);
      if (ranges.length > 0 && wantsHit) {
        const snippet = clipSnippet(shown, ranges, plan.tuning.snippetLength);
        hits.addText(index, lines.start, snippet.text, snippet.ranges);
        hitPlaces.push(places.toString('utf8', placeStart, placeEnd));
      }
      if (!wantsHit && pattern.termsFound === pattern.allTerms) break;
      if (lines.end - stretchStart < stretchBytes) continue;
      stretchStart = lines.end;
      yield;
    }
  }

  const hasAll = pattern.termsFound === pattern.allTerms;
  if (mode === 'none') return hasAll || flaw ? undefined : namedRun(path, 'file');
  if (mode === 'all' && !hasAll) hits.truncate(firstHit);
  if (hits.count === firstHit) return undefined;
  return { ...namedRun(path, 'file'), kind: 'text', firstHit, hitCount: hitPlaces.length, places: hitPlaces };
}
