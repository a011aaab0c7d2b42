// Scores a reading of some bytes by how surprising the resulting text is, in bits. Every reading explains
// the same bytes, so the least surprising one is the likeliest, even for a note of a few words.
import type { Encoding } from '@shared/text/encodings';
import { cyrillicCosts, hanCost, latinAlphabets } from './alphabets';

type Script = 'latin' | 'cyrillic' | 'cjk' | 'other' | 'none';

const impossibleBits = 26;
const commonSigns = '€£©®°§«»“”„‘’–—…•·×±µ²³½№™\u00a0';
const commonCjkSigns = '、。，！？：；「」『』（）《》・ー\u3000';
const cyrillicVowels = 'аеёиоуыэюяіїє';

export function asciiCost(code: number): number {
  if (code === 0x20) return 3;
  if (code >= 0x61 && code <= 0x7a) return 4.5;
  if (code === 0x09 || code === 0x0a || code === 0x0d) return 5;
  if (code < 0x20 || code === 0x7f) return 20;
  if (code >= 0x41 && code <= 0x5a) return 7;
  return code >= 0x2c && code <= 0x39 ? 6 : 8.5;
}

const scripts = new Map<string, Script>();

function scriptOf(character: string): Script {
  const script = scripts.get(character) ?? lookUpScript(character);
  scripts.set(character, script);
  return script;
}

function lookUpScript(character: string): Script {
  if (character < '\x80') return /[a-z]/i.test(character) ? 'latin' : 'none';
  if (!/[\p{L}\p{M}]/u.test(character)) return 'none';
  if (/\p{sc=Latin}/u.test(character)) return 'latin';
  if (/\p{sc=Cyrillic}/u.test(character)) return 'cyrillic';
  return /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u.test(character) ? 'cjk' : 'other';
}

function cjkCost(character: string, encoding: Encoding): number {
  if (character >= '\uff61' && character <= '\uff9f') return 11;
  if (character > '\u30ff') return hanCost(character, encoding);
  return encoding === 'gbk' || encoding === 'big5' ? 15 : 7;
}

/** `before` is the word so far, in lower case. */
function cyrillicCost(letter: string, before: string): number {
  const isVowel = (other: string) => cyrillicVowels.includes(other);
  const last = before.at(-1);
  let cost = cyrillicCosts.get(letter) ?? 13;
  if ('ыьъ'.includes(letter) && (last === undefined || isVowel(last))) cost += 10;
  else if (letter === 'й') cost += last !== undefined && isVowel(last) ? -1 : 6;
  else if (last !== undefined) cost += isVowel(letter) === isVowel(last) ? (isVowel(letter) ? 2 : 0.6) : -0.7;
  return cost;
}

function signCost(character: string): number {
  if (commonCjkSigns.includes(character)) return 7;
  if (commonSigns.includes(character)) return 10;
  return /[\p{C}\uFFFD]/u.test(character) ? impossibleBits : 15;
}

/** One language has to explain all the accented letters. */
function accentsCost(letters: readonly string[], encoding: Encoding): number {
  if (letters.length === 0) return 0;
  const costIn = (alphabet: string) =>
    letters.reduce(
      (sum, letter) => sum + (alphabet.includes(letter) ? 5 + Math.log2(1 + alphabet.indexOf(letter)) : 15),
      0,
    );
  const { western, central } = latinAlphabets;
  const alphabets = encoding === 'windows-1252' ? western : [...western, ...central];
  return Math.min(...alphabets.map(costIn));
}

export function surpriseBits(text: string, encoding: Encoding): number {
  let bits = 0;
  const accents: string[] = [];
  let word = '';
  let previous = { character: ' ', script: 'none' as Script, isUpper: false };
  let foreignScript: Script = 'none';

  for (const character of text) {
    const script = scriptOf(character);
    const lower = character.toLowerCase();
    const isUpper = lower !== character;
    const isAscii = character < '\x80';
    if (script !== previous.script) word = '';

    if (isAscii) bits += asciiCost(character.charCodeAt(0));
    else if (script === 'cyrillic') bits += cyrillicCost(lower, word);
    else if (script === 'cjk') bits += cjkCost(character, encoding);
    else if (script === 'other') bits += /\p{sc=Hangul}/u.test(character) ? 12 : 8;
    else if (script === 'none')
      bits += signCost(character) + (previous.character > '\x7f' && previous.script === 'none' ? 2 : 0);
    else {
      accents.push(lower);
      if (previous.character > '\x7f') bits += 3;
    }

    if (script !== 'none' && previous.script !== 'none' && script !== previous.script) bits += 7;
    if (script !== 'none' && script !== 'latin' && script !== foreignScript) {
      bits += foreignScript === 'none' ? 3 : 8;
      foreignScript = script;
    }
    // Words are written in lower case, Capitalised or in CAPITALS.
    if (word !== '' && !(isAscii && previous.character < '\x80')) {
      if (isUpper) bits += previous.isUpper ? (word.length === 1 ? 2 : 0.2) : 8;
      else if (previous.isUpper && word.length > 1) bits += 7;
    } else if (isUpper && !isAscii) bits += 2;

    if (script !== 'none') word = word.slice(-1) + lower;
    previous = { character, script, isUpper };
  }
  return bits + accentsCost(accents, encoding);
}
