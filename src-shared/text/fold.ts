/**
 * The form in which case-blind comparisons are made: Unicode case folding ("Straße" → "strasse"), with
 * accents composed, and the Turkish dotted and dotless i taken as a plain i.
 */
export function foldCase(text: string): string {
  // oxlint-disable-next-line no-control-regex
  if (!/[^\0-\x7f]/.test(text)) return text.toLowerCase();
  // The round trip through upper case expands ß and ligatures, and merges variants such as ſ and ϐ.
  return text
    .normalize('NFD')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replace(/i\u0307+/g, 'i')
    .normalize('NFC');
}
