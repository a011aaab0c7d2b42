import { looseName } from '@shared/files/loose-name';
import type { Named } from './sides';

export type Pair = [left?: Named, right?: Named];

const mayHaveTwoSpellings = /[\u00c0-\uffff]/;

/** Joins two entries that have the same key and stand alone, one on each side, unless a third name has that key too. */
function joinLookalikes(
  pairs: Map<string, Pair>,
  keyOf: (name: string) => string | undefined,
  areOne: (left: string, right: string) => boolean,
): void {
  const lookalikes = new Map<string, string[]>();
  for (const name of pairs.keys()) {
    const key = keyOf(name);
    if (key !== undefined) lookalikes.set(key, [...(lookalikes.get(key) ?? []), name]);
  }
  for (const names of lookalikes.values()) {
    if (names.length !== 2) continue;
    const on = (side: 0 | 1) => names.flatMap((name) => pairs.get(name)?.[side] ?? []);
    const [[left, secondLeft], [right, secondRight]] = [on(0), on(1)];
    if (!left || !right || secondLeft || secondRight || !areOne(left.name, right.name)) continue;
    pairs.delete(right.name);
    pairs.set(left.name, [left, right]);
  }
}

/**
 * The entries of two folders by name. A Mac stores é as e and an accent, and a PC as one letter; two such names make a
 * pair too, provided that neither folder holds a second name that looks the same. So do two that differ in case, if
 * `isTakenForOne` says that either disk cannot tell them apart.
 */
export function pairUp(
  left: readonly Named[],
  right: readonly Named[],
  isTakenForOne: (leftName: string, rightName: string) => boolean,
): Pair[] {
  const pairs = new Map<string, Pair>();
  for (const entry of left) pairs.set(entry.name, [entry]);
  for (const entry of right) pairs.set(entry.name, [pairs.get(entry.name)?.[0], entry]);

  const hasLoneOnBothSides = () => pairs.size > Math.max(left.length, right.length);
  const composed = (name: string) => (mayHaveTwoSpellings.test(name) ? name.normalize('NFC') : undefined);
  if (hasLoneOnBothSides()) joinLookalikes(pairs, composed, () => true);
  if (hasLoneOnBothSides()) joinLookalikes(pairs, looseName, isTakenForOne);
  return [...pairs.values()];
}
