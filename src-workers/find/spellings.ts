// Which characters of a file can stand for one character of a search's normal form.
import { normaliserFor } from '@shared/find/normal-form';

interface Table {
  /** The other characters whose normal form is the key: Я for я, and the Kelvin sign for k. */
  readonly others: Map<string, string[]>;
  /** Characters that are also part of a longer normal form, as s is of ß's. */
  readonly parts: Set<string>;
}

const tables = new Map<boolean, Table>();

/** No character beyond this has a case or a decomposition. */
const lastCodePoint = 0x2fa1d;

function buildTable(caseSensitive: boolean): Table {
  const normalise = normaliserFor(caseSensitive);
  const table: Table = { others: new Map(), parts: new Set() };
  const changeable = /[\p{Changes_When_Casemapped}\p{Changes_When_NFKC_Casefolded}]/u;
  for (let code = 0x41; code <= lastCodePoint; code++) {
    // The Han and Hangul blocks are most of the range, and hold none.
    if (code === 0x3400) code = 0xa640;
    else if (code === 0xac00) code = 0xf900;
    else if (code === 0x1fc00) code = 0x2f800;
    const character = String.fromCodePoint(code);
    if (!changeable.test(character)) continue;
    const normal = normalise(character);
    const pieces = Array.from(normal);
    if (pieces.length > 1) for (const piece of pieces) table.parts.add(piece);
    else if (normal !== character) table.others.set(normal, [...(table.others.get(normal) ?? []), character]);
  }
  return table;
}

/** Takes some milliseconds the first time. */
export function spellingTable(caseSensitive: boolean): Table {
  const table = tables.get(caseSensitive) ?? buildTable(caseSensitive);
  tables.set(caseSensitive, table);
  return table;
}

/** Every way to write `character`, or undefined if it can also be written as several, or as part of one. */
export function spellingsOf(character: string, caseSensitive: boolean): string[] | undefined {
  const { others, parts } = spellingTable(caseSensitive);
  if (parts.has(character) || character.normalize('NFD') !== character || /[\p{M}\uFFFD]/u.test(character))
    return undefined;
  return [character, ...(others.get(character) ?? [])];
}
