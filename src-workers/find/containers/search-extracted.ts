// Searches a document's extracted text. The kernel rules out most lines, and the rest are decoded and matched.
import { type Ranges, mergeRanges } from '@shared/find/matcher';
import type { Query } from '@shared/find/query';
import { clipSnippet } from '@shared/find/snippet';
import { type ExtractedText, LineCursor } from '../../documents/extracted-text';
import type { FileSearcher } from '../file-searcher';
import { type HitRun, namedRun } from '../hits';
import { memory, textArea } from '../kernel';
import { matchLines } from '../spans';
import { addParagraphs, wantsContext } from '../surroundings';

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

const longestOf = ({ text, and = [], not = [] }: Query) =>
  Math.max(...[text, ...and, ...not].map(({ length }) => length));

/** The matches in `line` that run on into `next`. */
function acrossSeam({ pattern }: FileSearcher, line: string, next: string): [string, Ranges] {
  const joined = `${line} ${next}`;
  const from = Math.max(0, line.length - 2 * longestOf(pattern.query));
  let ranges: Ranges = [];
  for (const [index, term] of pattern.terms.entries()) {
    const across = term
      .find(joined, from)
      .filter((_, at, all) => (all[at & ~1] ?? 0) < line.length && (all[at | 1] ?? 0) > line.length + 1);
    if (across.length > 0) pattern.termsFound |= 1 << index;
    if (pattern.conditions.shown & (1 << index)) ranges = mergeRanges(ranges, across);
  }
  return [joined, ranges];
}

/**
 * Writes the hits and returns their run, if there is one. It yields now and then, for the caller to pause and to
 * renew a regular expression's time.
 */
export function* searchExtracted(
  searcher: FileSearcher,
  path: string,
  extracted: ExtractedText,
): Generator<void, HitRun | undefined> {
  const { pattern, hits, plan } = searcher;
  const { text, places, variants, flows, flaw } = extracted;
  const { mode, regex, and = [], not = [] } = plan.query;
  const { conditions } = pattern;
  // An expression such as a.*b would join paragraphs that have nothing to do with each other.
  const joinsLines = flows && !regex && [plan.query.text, ...and, ...not].some((one) => /\s/.test(one));
  const firstHit = hits.count;
  const hitPlaces: string[] = [];
  pattern.termsFound = 0;

  const [inText, inVariants] = [
    candidatesIn(searcher, text, joinsLines),
    candidatesIn(searcher, variants, false),
  ];
  if (inText?.length !== 0 || inVariants?.length !== 0) {
    // A needle is any stretch of the phrase, so it may lie past the seam.
    const mayHold = lineFilter(inText, joinsLines ? 12 * longestOf(plan.query) : 0);
    const variantMayHold = lineFilter(inVariants, 0);
    const spans = pattern.spansLines
      ? matchLines(pattern, text.toString().split('\n').slice(0, -1))
      : undefined;
    const [lines, labels, others] = [new LineCursor(text), new LineCursor(places), new LineCursor(variants)];
    let [placeStart, placeEnd, stretchStart] = [0, 0, 0];
    for (let index = 0; lines.next() && labels.next() && others.next(); index++) {
      if (labels.end > labels.start) {
        placeStart = labels.start;
        placeEnd = labels.end;
      }
      const span = spans?.get(index);
      if (!span && !mayHold(lines) && !variantMayHold(others)) continue;
      pattern.termsFound |= span?.terms ?? 0;
      const line = lines.text;
      let [shown, ranges] = [line, span?.ranges ?? pattern.match(line)];
      if ((ranges.length === 0 || conditions.needsSurvey) && others.end > others.start) {
        const found = pattern.match(others.text);
        if (ranges.length === 0) [shown, ranges] = [others.text, found];
      }
      if (joinsLines && (ranges.length === 0 || conditions.needsSurvey)) {
        const seam = acrossSeam(searcher, line, lines.following);
        if (ranges.length === 0) [shown, ranges] = seam;
      }
      const wantsHit = mode !== 'none' && !(plan.firstHitOnly && hitPlaces.length > 0);
      if (ranges.length > 0 && wantsHit) {
        const snippet = clipSnippet(shown, ranges, plan.tuning.snippetLength);
        hits.addText(index, lines.start, snippet.text, snippet.ranges);
        hitPlaces.push(places.toString('utf8', placeStart, placeEnd));
      }
      if (!wantsHit && conditions.isSettled(pattern.termsFound)) break;
      if (lines.end - stretchStart < stretchBytes) continue;
      stretchStart = lines.end;
      yield;
    }
  }

  const verdict = conditions.verdictOn(pattern.termsFound);
  if (verdict !== 'hits') hits.truncate(firstHit);
  if (verdict === 'name' && !flaw) return namedRun(path, 'file');
  if (hits.count === firstHit) return undefined;
  const hasContext = wantsContext(plan.query) && !plan.firstHitOnly;
  const allPlaces = hasContext ? addParagraphs(searcher, extracted, firstHit) : hitPlaces;
  return {
    ...namedRun(path, 'file'),
    kind: 'text',
    firstHit,
    hitCount: allPlaces.length,
    places: allPlaces,
    hasContext,
  };
}
