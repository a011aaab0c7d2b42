// Turns a search's literals into byte patterns for the kernel.
import type { Folding } from '@shared/find/matcher';
import type { Query } from '@shared/find/query';
import { type Encoding, isUtf16 } from '@shared/text/encodings';
import { encode } from '../text/codec';
import { codesOf, spellingsOf } from './spellings';

/** A byte fits when `(byte | mask) === needle byte`. */
export interface Needle {
  readonly bytes: readonly number[];
  readonly masks: readonly number[];
  /** The two places that the SIMD loop tests. */
  readonly rarest: readonly [number, number];
}

type Pattern = Pick<Needle, 'bytes' | 'masks'>;

/** ASCII from common to rare, in prose and source code. What is not listed is rarer still. */
const byFrequency =
  '\0 e_ta\tirsn0ocdlupmf,xE;h)(SRTAgC*I1bP-DLN=vMO.2F/#kyw>U3GB4"H8V6X5{}7K&W9q:Y<[]z+\'Q\\j|Z!%J@';

function commonness(byte: number, mask: number): number {
  // A UTF-8 lead byte, or the high byte of an alphabet in UTF-16, is shared by a whole script.
  if (byte >= 0xc2 || byte < 9) return 2;
  const shareOf = (code: number) => {
    const rank = byFrequency.indexOf(String.fromCharCode(code));
    return 1 / (rank < 0 ? byFrequency.length : rank + 2);
  };
  return shareOf(byte) + (mask ? shareOf(byte & ~mask) : 0);
}

function needleOf(patterns: readonly Pattern[]): Needle {
  const bytes = patterns.flatMap((pattern) => pattern.bytes);
  const masks = patterns.flatMap((pattern) => pattern.masks);
  const scores = bytes.map((byte, place) => commonness(byte, masks[place] ?? 0));
  const lowest = (values: number[]) => values.indexOf(Math.min(...values));
  const first = lowest(scores);
  // Neighbours tend to come together, as in "qu", so the second test says more from further away.
  const second = lowest(
    scores.map((score, place) =>
      place === first ? Infinity : Math.abs(place - first) === 1 ? 2 * score : score,
    ),
  );
  return { bytes, masks, rarest: [first, second] };
}

/** One pattern that fits every spelling, if they are of one length. */
function patternOf(spellings: readonly (Uint8Array | undefined)[]): Pattern | undefined {
  const [first, ...others] = spellings.filter((spelling) => spelling !== undefined);
  if (!first || others.some((other) => other.length !== first.length)) return undefined;
  const masks = Array.from(first, (byte, place) =>
    others.reduce((mask, other) => mask | (byte ^ (other[place] ?? 0)), 0),
  );
  return { bytes: Array.from(first, (byte, place) => byte | (masks[place] ?? 0)), masks };
}

export function isPlainText(text: string): boolean {
  return /^[\t-\x7f]*$/.test(text);
}

/** Fits exactly where a literal matches in ASCII text. */
export function plainNeedle(literal: string, caseSensitive: boolean): Needle {
  const bytes = [...Buffer.from(literal)];
  return needleOf([
    { bytes, masks: bytes.map((byte) => (!caseSensitive && byte >= 0x61 && byte <= 0x7a ? 0x20 : 0)) },
  ]);
}

/** One character of a literal in one encoding: its usual bytes, and the bytes that show it was written otherwise. */
interface Slot {
  readonly pattern: Pattern | undefined;
  readonly signs: readonly Uint8Array[];
}

function slotOf(character: string, folding: Folding, encoding: Encoding): Slot {
  const { simple, signs } = spellingsOf(character, folding);
  const codes = simple.flatMap((spelling) => codesOf(spelling, encoding));
  const isUsual = (code: Uint8Array) => code.length === codes[0]?.length;
  return {
    pattern: patternOf(codes.filter(isUsual)),
    signs: [...codes.filter((code) => !isUsual(code)), ...signs.flatMap((sign) => codesOf(sign, encoding))],
  };
}

/** Signs that differ only in their lowest byte share a needle, since each needle costs a pass over the text. */
function signGroups(slots: readonly Slot[], encoding: Encoding): Uint8Array[][] {
  const groups = new Map<string, Uint8Array[]>();
  for (const sign of new Set(slots.flatMap((slot) => slot.signs))) {
    const key = (encoding === 'utf-16le' ? sign.subarray(1) : sign.subarray(0, -1)).join();
    groups
      .set(key, groups.get(key) ?? [])
      .get(key)
      ?.push(sign);
  }
  return [...groups.values()];
}

/** Enough characters to make a fit rare, and few enough to keep the signs few. */
const stretchLength = 3;

/**
 * At least one of these fits in every line that holds the literal, however it is spelled: a stretch of the
 * literal as it is usually written, and the signs of its rarer spellings. Undefined when there is no telling.
 */
export function textNeedles(literal: string, folding: Folding, encoding: Encoding): Needle[] | undefined {
  // Marks can come in any order, and U+FFFD stands for any bad byte.
  const runs = literal
    .slice(0, 24)
    .split(/[\p{M}\p{Surrogate}\uFFFD]/u)
    .map((run) => Array.from(run, (character) => slotOf(character, folding, encoding)));
  const length = Math.min(stretchLength, Math.max(...runs.map((run) => run.length)));
  if (length === 0) return undefined;
  const [{ stretch, groups } = { stretch: [], groups: [] }] = runs
    .flatMap((run) => run.slice(length - 1).map((_, start) => run.slice(start, start + length)))
    .map((slots) => ({ stretch: slots, groups: signGroups(slots, encoding) }))
    .toSorted((a, b) => a.groups.length - b.groups.length);
  const usual = stretch.flatMap((slot) => slot.pattern ?? []);
  const signs = groups.flatMap((group) => patternOf(group) ?? []);
  return [...(usual.length === length ? [needleOf(usual)] : []), ...signs.map((sign) => needleOf([sign]))];
}

/** The spellings of a search's literals that are looked for in a binary file. */
export function binaryForms(
  { regex, mode, text, caseSensitive }: Query,
  literals: readonly string[],
): string[] {
  const typed = regex || mode === 'all' || mode === 'any' ? [] : [text.toLowerCase()];
  return [
    ...new Set([
      ...literals,
      ...literals.map((literal) => literal.normalize('NFD')),
      ...(caseSensitive ? [] : [...typed, ...literals.map((literal) => literal.replaceAll("'", '’'))]),
    ]),
  ];
}

/** Fits a whole literal as it is usually spelled. Binary files are searched with these. */
export function commonNeedle(
  literal: string,
  caseSensitive: boolean,
  encoding: Encoding,
): Needle | undefined {
  const patterns = Array.from(literal, (character) => {
    const bytes = encode(character, encoding);
    const upper = caseSensitive ? undefined : encode(character.toUpperCase(), encoding);
    return bytes && (patternOf([bytes, upper]) ?? patternOf([bytes]));
  });
  return patterns.every((pattern) => pattern !== undefined) ? needleOf(patterns) : undefined;
}

export function wideOf(encoding: Encoding): 0 | 1 | 2 {
  return isUtf16(encoding) ? (encoding === 'utf-16le' ? 1 : 2) : 0;
}
