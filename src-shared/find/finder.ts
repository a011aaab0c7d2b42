// Runs a term's expression on the normal form of a text, and gives the places in the text itself.
import { type Normaliser, placesInOriginal } from './normal-form';
import { wordClass } from './regex-syntax';

/** [start, end, start, end…] in a line, ascending. Empty when nothing matches. */
export type Ranges = readonly number[];

/** Ranges only serve highlighting, so a line needs no more than fit in a snippet. */
export const maxRanges = 64;

export interface Match {
  readonly start: number;
  readonly end: number;
  /** By number and by name. The first is the whole match. */
  readonly groups: Readonly<Record<string, string | undefined>>;
  /** It begins or ends inside a character, as "s" does in "ß". */
  readonly isPartial: boolean;
}

export interface Finder {
  /** The first matches that start at or after `from`, which is approximate when normalising changes lengths. */
  readonly find: (line: string, from?: number) => Ranges;
  /** Every one of them. */
  readonly matches: (text: string, from?: number) => Match[];
}

// oxlint-disable-next-line no-control-regex
const beyondAscii = /[^\0-\x7f]/;
const none: Ranges = [];

function stepPast(regex: RegExp, text: string, match: RegExpExecArray): void {
  if (match[0] === '') regex.lastIndex += (text.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1;
}

function rangesOf(regex: RegExp, text: string, from: number): Ranges {
  regex.lastIndex = from;
  let match = regex.exec(text);
  if (!match) return none;
  const ranges: number[] = [];
  for (; match && ranges.length < 2 * maxRanges; match = regex.exec(text)) {
    // An empty match shows that the line matches, but there is nothing to highlight.
    if (match[0] !== '' || ranges.length === 0) ranges.push(match.index, regex.lastIndex);
    stepPast(regex, text, match);
  }
  return ranges;
}

function allOf(regex: RegExp, text: string, from: number): RegExpExecArray[] {
  const found: RegExpExecArray[] = [];
  regex.lastIndex = from;
  for (let match = regex.exec(text); match; match = regex.exec(text)) {
    found.push(match);
    stepPast(regex, text, match);
  }
  return found;
}

function asFound(match: RegExpExecArray): Match {
  const groups = match.groups ? { ...Object.fromEntries(match.entries()), ...match.groups } : match;
  return {
    start: match.index,
    end: match.index + match[0].length,
    groups: groups as Match['groups'],
    isPartial: false,
  };
}

type Span = readonly [number, number] | undefined;

const spansOf = ({ indices }: RegExpExecArray): [string, Span][] => [
  ...Array.from(indices ?? [], (span, group): [string, Span] => [String(group), span]),
  ...Object.entries(indices?.groups ?? {}),
];

function inOriginal(found: RegExpExecArray[], text: string, normal: string, normalise: Normaliser): Match[] {
  const places = [...new Set(found.flatMap(spansOf).flatMap(([, span]) => span ?? []))].toSorted(
    (a, b) => a - b,
  );
  const mapped = placesInOriginal(
    places.flatMap((place) => [place, place]),
    text,
    normal,
    normalise,
  );
  const indexes = new Map(places.map((place, index) => [place, 2 * index]));
  const at = (place: number, asEnd: 0 | 1) => mapped[(indexes.get(place) ?? 0) + asEnd] as number;
  return found.map((match) => {
    const [start, end] = [match.index, match.index + match[0].length];
    const groups = spansOf(match).map(([name, span]) => [
      name,
      span && text.slice(at(span[0], 0), at(span[1], 1)),
    ]);
    return {
      start: at(start, 0),
      end: at(end, 1),
      groups: Object.fromEntries(groups) as Match['groups'],
      isPartial: at(start, 0) !== at(start, 1) || at(end, 0) !== at(end, 1),
    };
  });
}

export interface Expression {
  /** For ASCII text, where simpler classes are much faster, and for all other. */
  readonly sources: readonly [string, string];
  /** Each is tried until one matches. */
  readonly forms: readonly Normaliser[];
  readonly flags: string;
  readonly wholeWord: boolean;
}

export function finderOf({ sources, forms, flags, wholeWord }: Expression): Finder {
  const compile = (source: string, word: string) =>
    new RegExp(wholeWord ? `(?<!${word})(?:${source})(?!${word})` : source, `gu${flags}`);
  const forAscii = compile(sources[0], String.raw`\w`);
  const forAll = compile(sources[1], wordClass);
  let withIndices: RegExp | undefined;
  return {
    find(line, from = 0) {
      if (!beyondAscii.test(line)) return rangesOf(forAscii, line, from);
      let tried: string | undefined;
      for (const normalise of forms) {
        const normal = normalise(line);
        if (normal === tried) continue;
        tried = normal;
        const ranges = rangesOf(forAll, normal, from);
        if (ranges.length > 0) return placesInOriginal(ranges, line, normal, normalise);
      }
      return none;
    },
    matches(text, from = 0) {
      if (!beyondAscii.test(text)) return allOf(forAscii, text, from).map(asFound);
      for (const normalise of forms) {
        const normal = normalise(text);
        withIndices ??= new RegExp(forAll, `${forAll.flags}d`);
        const found = allOf(
          normal === text ? forAll : withIndices,
          normal,
          normalise(text.slice(0, from)).length,
        );
        if (found.length > 0)
          return normal === text ? found.map(asFound) : inOriginal(found, text, normal, normalise);
      }
      return [];
    },
  };
}
