// Where a page's lines and matches lie.
import type { Box, PageLine, PageMatches, Surroundings } from '@shared/looks/look';
import { likeliestMatch } from '@shared/looks/surroundings';
import { type Span, matcherFor } from '@shared/viewer/matcher';
import type { Query } from '@shared/viewer/viewing';
import type { PageText } from './pdf-pages';

const maxMatches = 2000;

/* oxlint-disable no-control-regex */
/** PDFium marks a hyphen that ends a line with one of the last two, and puts no line end after it. */
const lineText = /[^\r\n\x02\ufffe]+[\x02\ufffe]?/g;
const lineEndHyphen = /[\x02\ufffe]/g;
const unseen = /[\r\x02\ufffe\u00ad\u200b]/g;
const gaps = /[\s\x02\ufffe\u00ad\u200b-]/g;
/* oxlint-enable no-control-regex */

function boxAround(page: PageText, { from, to }: Span): Box | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let index = from; index < to; index++) {
    const box = page.boxOf(index);
    if (!box) continue;
    [left, top] = [Math.min(left, box[0]), Math.min(top, box[1])];
    [right, bottom] = [Math.max(right, box[0] + box[2]), Math.max(bottom, box[1] + box[3])];
  }
  return left < right ? [left, top, right - left, bottom - top] : undefined;
}

export function linesIn(page: PageText, { from, to }: Span = { from: 0, to: page.text.length }): PageLine[] {
  return [...page.text.slice(from, to).matchAll(lineText)].flatMap(({ 0: text, index }) => {
    const box = boxAround(page, { from: from + index, to: from + index + text.length });
    return box ? { text: text.replace(lineEndHyphen, '-'), box } : [];
  });
}

/** Matches the text as one line, without what is `dropped` and with its ligatures spelled out. */
function matchWithout(dropped: RegExp, { text }: PageText, query: Query): Span[] {
  const origins: number[] = [];
  let plain = '';
  for (let index = 0; index < text.length; index++) {
    const spelled = text.charAt(index).replace(dropped, '').replace(/\s/, ' ').normalize('NFKC');
    plain += spelled;
    while (origins.length < plain.length) origins.push(index);
  }
  const spans: Span[] = [];
  for (const { from, to } of matcherFor(query)(plain))
    if (spans.push({ from: origins[from] ?? 0, to: (origins[to - 1] ?? 0) + 1 }) === maxMatches) break;
  return spans;
}

export const spansIn = (page: PageText, query: Query): Span[] => matchWithout(unseen, page, query);

export function matchesIn(page: PageText, query: Query, around?: Surroundings): PageMatches {
  let spans = spansIn(page, query);
  // A search has mended words that the page tears apart, so its hit is looked for without any gaps.
  if (spans.length === 0 && around)
    spans = matchWithout(gaps, page, { ...query, text: query.text.replace(gaps, '') });
  return {
    matches: spans.map((span) => linesIn(page, span).map(({ box }) => box)),
    likeliest: likeliestMatch(page.text, spans, around),
  };
}
