// Full case folding is several times slower than lowering, and most text has no character that tells them apart.
import { foldCase } from '@shared/text/fold';

let unusual: RegExp | undefined;

/** Characters that fold otherwise than they lower, alone or beside a neighbour. */
function findUnusual(): RegExp {
  const others = Array.from({ length: 0xff80 }, (_, index) => String.fromCharCode(0x80 + index)).filter(
    (character) => /\p{M}/u.test(character) || foldCase(character) !== character.toLowerCase(),
  );
  return new RegExp(`[Σ\\u1160-\\u11ff\\ud800-\\udfff${others.join('')}]`);
}

/** True only if `text` has no match of `literal`, whether or not case matters. */
export function surelyLacks(text: string, literal: string): boolean {
  if (text.toLowerCase().includes(foldCase(literal))) return false;
  return !(unusual ??= findUnusual()).test(text);
}
