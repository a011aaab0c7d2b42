// The index keeps a text's skeleton: what is left when all that any search may overlook is taken away. Each character
// is reduced by itself, so wherever a literal matches a text, its skeleton lies in the text's.
import { withoutAccents } from '@shared/text/accents';
import { foldCase } from '@shared/text/fold';
import { asTyped } from '@shared/text/typography';

/** Of a longer literal only this much is looked up, so blocks need overlap by no more. */
export const windowBytes = 64;

const gramBytes = 4;

function reduced(character: string): number[] {
  const letters = withoutAccents(asTyped(foldCase(asTyped(character))))
    .normalize('NFD')
    // An iota under its letter counts as an accent, but folds to a letter.
    .replace(/[\p{M}ι]/gu, '')
    .replaceAll('æ', 'ae')
    .replaceAll('œ', 'oe');
  return Array.from(letters).flatMap((letter) => {
    const code = letter.codePointAt(0) ?? 0;
    if (code < 0x80) return Math.max(0x20, code);
    // Four bytes are to be four letters of an alphabet, or two Chinese characters.
    return code < 0x2e80 ? 0x80 | (code % 0x80) : [0x80 | ((code >> 7) % 0x80), 0x80 | (code % 0x80)];
  });
}

/** No character becomes more: a Hangul syllable is three letters, and a ligature too. */
const mostBytes = 4;
let known: (readonly number[] | undefined)[] | undefined;

export function skeletonOf(text: string): Buffer {
  known ??= Array<undefined>(0x10000).fill(undefined);
  const bytes = Buffer.allocUnsafe(mostBytes * text.length);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.codePointAt(at) as number;
    const own =
      code > 0xffff ? reduced(text.slice(at, ++at + 1)) : (known[code] ??= reduced(text.charAt(at)));
    for (let index = 0; index < own.length; index++) bytes[length++] = own[index] as number;
  }
  return bytes.subarray(0, length);
}

/** The hashes that a block must have to hold this skeleton. None for a short one, which any block may hold. */
export function gramsOf(skeleton: Buffer): number[] {
  const count = Math.max(0, Math.min(windowBytes, skeleton.length) - gramBytes + 1);
  return Array.from({ length: count }, (_, at) => Math.imul(skeleton.readInt32LE(at), 0x9e3779b1) >>> 14);
}
