// Which characters of a file can stand for one character of a search's normal form.
import type { Folding } from '@shared/find/matcher';
import { normaliserFor } from '@shared/find/normal-form';
import { accentedForms, ligatures, marksAfter } from '@shared/text/accents';
import type { Encoding } from '@shared/text/encodings';
import { invisibles, typographicForms } from '@shared/text/typography';
import { decode, encode } from '../text/codec';

interface Table {
  /** The other characters whose normal form is the key: Я for я, and the Kelvin sign for k. */
  readonly others: Map<string, string[]>;
  /** The characters whose longer normal form holds the key: ß for s. */
  readonly wholes: Map<string, string[]>;
}

const tables = new Map<boolean, Table>();

/** No other character has a case or a decomposition, apart from Hangul. */
const changeableRanges = [
  [0x41, 0x33ff],
  [0xa640, 0xabff],
  [0xf900, 0x1fbff],
  [0x2f800, 0x2fa1d],
] as const;

function buildTable(caseSensitive: boolean): Table {
  const table: Table = { others: new Map(), wholes: new Map() };
  const all = changeableRanges.map(([first, last]) => {
    const units = new Uint16Array(2 * (last - first + 1));
    let length = 0;
    for (let code: number = first; code <= last; code++) {
      if (code > 0xffff) units[length++] = 0xd7c0 + (code >> 10);
      units[length++] = code > 0xffff ? 0xdc00 + (code & 0x3ff) : code;
    }
    return Buffer.from(units.buffer, 0, 2 * length).toString('utf16le');
  });
  const characters =
    all.join('').match(/[\p{Changes_When_Casemapped}\p{Changes_When_NFKC_Casefolded}]/gu) ?? [];
  // One call for all of them takes a fraction of the time.
  const normals = normaliserFor(caseSensitive)(characters.join('\n')).split('\n');
  for (const [index, character] of characters.entries()) {
    const normal = normals[index] as string;
    if (normal === character) continue;
    const pieces = Array.from(normal);
    const into = pieces.length > 1 ? table.wholes : table.others;
    for (const piece of pieces) into.set(piece, [...(into.get(piece) ?? []), character]);
  }
  return table;
}

/** Takes some milliseconds the first time. */
function spellingTable(caseSensitive: boolean): Table {
  const table = tables.get(caseSensitive) ?? buildTable(caseSensitive);
  tables.set(caseSensitive, table);
  return table;
}

export interface Spellings {
  /** The single characters that stand for it. */
  readonly simple: readonly string[];
  /** When it is written any other way, in pieces or as a piece of something, one of these is in the line. */
  readonly signs: readonly string[];
}

export function spellingsOf(character: string, { caseSensitive, typography, accents }: Folding): Spellings {
  const { others, wholes } = spellingTable(caseSensitive);
  const simple = (piece: string) => [piece, ...(others.get(piece) ?? [])];
  const [, ...marks] = character.normalize('NFD');
  // Folding drops a dot above an i.
  if (character === 'i' && !caseSensitive) marks.push('\u0307');
  const kin = [character];
  if (typography) kin.push(...Array.from(typographicForms[character] ?? ''));
  if (accents) kin.push(...accentedForms(character));
  const joined = Object.entries(ligatures).flatMap(([pair, ligature]) =>
    pair.includes(character) ? ligature : [],
  );
  return {
    simple: [...new Set(kin.flatMap(simple))],
    signs: [
      ...marks.flatMap(simple),
      ...[...kin, ...marks].flatMap((piece) => wholes.get(piece) ?? []),
      ...(typography ? invisibles : []),
      ...(accents ? [...marksAfter(character), ...joined.flatMap(simple)] : []),
    ],
  };
}

/** Each character of a literal asks about the same few signs. */
const knownCodes = new Map<string, Uint8Array[]>();

export function codesOf(character: string, encoding: Encoding): Uint8Array[] {
  const key = encoding + character;
  const codes = knownCodes.get(key) ?? findCodes(character, encoding);
  knownCodes.set(key, codes);
  return codes;
}

const pairAt = (index: number) => [0x81 + Math.floor(index / 191), 0x40 + (index % 191)] as const;
const pairTexts = new Map<Encoding, readonly string[]>();

function decodePairs(encoding: Encoding): string[] {
  const lines = new Uint8Array(3 * 126 * 191).fill(0x0a);
  for (let index = 0; 3 * index < lines.length; index++) lines.set(pairAt(index), 3 * index);
  return decode(lines, encoding).split('\n');
}

/** Every byte sequence that decodes to `character`. The East Asian encodings have some characters twice. */
function findCodes(character: string, encoding: Encoding): Uint8Array[] {
  const usual = encode(character, encoding);
  const codes: Uint8Array[] = usual ? [usual] : [];
  if (character < '\x80' || !['shift-jis', 'gbk', 'big5', 'cp949', 'euc-jp'].includes(encoding)) return codes;
  const texts = pairTexts.get(encoding) ?? decodePairs(encoding);
  pairTexts.set(encoding, texts);
  for (let index = -1; (index = texts.indexOf(character, index + 1)) >= 0;)
    codes.push(Uint8Array.from(pairAt(index)));
  return codes;
}
