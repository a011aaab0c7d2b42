import type { Ranges } from './matcher';

export interface Snippet {
  readonly text: string;
  readonly ranges: Ranges;
}

const ellipsis = '…';
const isLowSurrogate = (code: number) => code >= 0xdc00 && code <= 0xdfff;

/** At most about `maxLength` characters of a line, with up to `lead` of them before its first match. */
export function clipSnippet(line: string, ranges: Ranges, maxLength: number, lead = maxLength >> 3): Snippet {
  if (line.length <= maxLength) return { text: line, ranges };
  let start = Math.max(0, (ranges[0] ?? 0) - lead);
  let end = Math.min(line.length, start + maxLength);
  if (isLowSurrogate(line.charCodeAt(start))) start--;
  if (isLowSurrogate(line.charCodeAt(end))) end++;
  const prefix = start > 0 ? ellipsis : '';
  const shown = ranges.filter((_, index) => (ranges[index & ~1] ?? end) < end);
  return {
    text: prefix + line.slice(start, end) + (end < line.length ? ellipsis : ''),
    ranges: shown.map((place) => Math.min(place, end) - start + prefix.length),
  };
}
