import type { Dirent } from 'node:fs';

export type Pair = [left?: Dirent, right?: Dirent];

const mayHaveTwoSpellings = /[\u00c0-\uffff]/;

/**
 * The entries of two folders by name. A Mac stores é as e and an accent, and a PC as one letter; two such names make a
 * pair too, provided that neither folder holds a second name that looks the same.
 */
export function pairUp(left: readonly Dirent[], right: readonly Dirent[]): Pair[] {
  const pairs = new Map<string, Pair>();
  for (const entry of left) pairs.set(entry.name, [entry]);
  for (const entry of right) pairs.set(entry.name, [pairs.get(entry.name)?.[0], entry]);

  const lookalikes = new Map<string, string[]>();
  for (const name of pairs.keys()) {
    if (!mayHaveTwoSpellings.test(name)) continue;
    const composed = name.normalize('NFC');
    lookalikes.set(composed, [...(lookalikes.get(composed) ?? []), name]);
  }
  for (const names of lookalikes.values()) {
    if (names.length !== 2) continue;
    const [lefts, rights] = ([0, 1] as const).map((side) =>
      names.flatMap((name) => pairs.get(name)?.[side] ?? []),
    );
    if (lefts?.length !== 1 || rights?.length !== 1) continue;
    for (const name of names) pairs.delete(name);
    pairs.set(names[0] ?? '', [lefts[0], rights[0]]);
  }
  return [...pairs.values()];
}
