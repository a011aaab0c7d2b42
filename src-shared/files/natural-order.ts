import { foldCase } from '../text/fold';

/** A number sorts by its count of digits first, so "2" comes before "10" however long either is. */
function numberKey(_run: string, digits: string): string {
  return `0${String.fromCharCode(digits.length)}${digits}`;
}

/**
 * The indexes of `names` in natural order: case and accents are ignored, numbers go by value, and a name comes
 * before its own extensions ("a.txt", "a (2).txt"). Equal names keep their order.
 */
export function naturalOrder(names: readonly string[], folded = names.map(foldCase)): number[] {
  if (names.length === 0) return [];
  // One pass over one long string is several times faster than a pass for each name, or than Intl.Collator.
  const keys = folded
    .join('\0')
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('.', '\x01')
    .replace(/0*(\d+)/g, numberKey)
    .split('\0');
  return Array.from(keys, (_, index) => index).sort((a, b) => {
    const first = keys[a] as string;
    const second = keys[b] as string;
    return first < second ? -1 : first === second ? a - b : 1;
  });
}
