/** Splits on spaces; quotes keep a phrase whole. */
export function wordsOf(text: string): string[] {
  return [...new Set([...text.matchAll(/"([^"]+)"|\S+/g)].map(([word, quoted]) => quoted ?? word))];
}
