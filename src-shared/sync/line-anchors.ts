// Patience matching: lines that occur once in each text, and in the same order, tie the two together. What lies
// between them is small enough for an exact comparison, however long the texts are.

export interface Span {
  readonly fromA: number;
  readonly toA: number;
  readonly fromB: number;
  readonly toB: number;
}

const repeated = -1;

/** Where each line starts, with its line end as part of it. */
function startsByLine(text: string): Map<string, number> {
  const starts = new Map<string, number>();
  for (let start = 0; start < text.length;) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    const line = text.slice(start, end);
    starts.set(line, starts.has(line) ? repeated : start);
    start = end;
  }
  return starts;
}

interface Anchor {
  readonly a: number;
  readonly b: number;
  readonly length: number;
  readonly previous?: Anchor;
}

/** The last of the longest run of shared lines that is in order in both texts. */
function lastAnchor(a: string, b: string): Anchor | undefined {
  const inB = startsByLine(b);
  const ends: Anchor[] = [];
  for (const [line, startA] of startsByLine(a)) {
    const startB = inB.get(line) ?? repeated;
    if (startA === repeated || startB === repeated) continue;
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] as Anchor).b < startB) low = middle + 1;
      else high = middle;
    }
    ends[low] = { a: startA, b: startB, length: line.length, previous: ends[low - 1] };
  }
  return ends.at(-1);
}

/** Lines that repeat tie nothing, but at either end of a span they can still be told to be the same. */
function withoutEqualEnds(a: string, b: string, { fromA, toA, fromB, toB }: Span): Span {
  const room = Math.min(toA - fromA, toB - fromB);
  let [head, tail] = [0, 0];
  for (let at = 0; at < room && a[fromA + at] === b[fromB + at]; at++)
    if (a[fromA + at] === '\n') head = at + 1;
  for (let at = 1; at <= room - head && a[toA - at] === b[toB - at]; at++)
    if (a[toA - at] === '\n') tail = at - 1;
  return { fromA: fromA + head, toA: toA - tail, fromB: fromB + head, toB: toB - tail };
}

/** The stretches of whole lines, in order, outside which the two texts are the same. */
export function differingSpans(a: string, b: string): Span[] {
  const spans: Span[] = [];
  let [toA, toB] = [a.length, b.length];
  const add = (fromA: number, fromB: number) => {
    if (a.slice(fromA, toA) !== b.slice(fromB, toB))
      spans.push(withoutEqualEnds(a, b, { fromA, toA, fromB, toB }));
  };
  for (let anchor = lastAnchor(a, b); anchor; anchor = anchor.previous) {
    add(anchor.a + anchor.length, anchor.b + anchor.length);
    [toA, toB] = [anchor.a, anchor.b];
  }
  add(0, 0);
  return spans.toReversed();
}
