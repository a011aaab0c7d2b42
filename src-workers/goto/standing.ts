// The points that an item has whatever is typed: for being near, lately changed or lately gone to.
import type { Block } from './block';
import { keyAt, lowered, packTexts } from './texts';

export const recentDays = 30;

const points = { near: 36, stepUp: 10, stepDown: 2, outOfTheWay: -70, visited: 70 };
const [slash, backslash] = [0x2f, 0x5c];

export const pointsForAge = (days: number): number =>
  days <= 1 ? 18 : days <= 7 ? 12 : days <= recentDays ? 6 : 0;

/** `rank` is 0 for the latest. */
export const pointsForVisit = (rank: number): number => points.visited + Math.max(0, 30 - 3 * rank);

const isSeparator = (byte: number | undefined) => byte === slash || byte === backslash;

function stepsIn(bytes: Uint8Array, start: number, end: number): number {
  let steps = 0;
  for (let at = start; at < end; at++) if (isSeparator(bytes[at])) steps++;
  return steps;
}

/** For each of the block's folders, as seen from `near`. */
export function pointsForFolders({ folders, lastDetours }: Block, near: string): Int8Array {
  const here = keyAt(packTexts([near]), 0);
  const { bytes, starts, keyLengths } = folders;
  const all = new Int8Array(keyLengths.length);
  for (let index = 0; index < all.length; index++) {
    const start = starts[index] as number;
    const length = keyLengths[index] as number;
    // How much of the two paths is the same, in whole parts. A letter beyond ASCII makes a whole key lower case.
    let same = 0;
    for (let at = 0; ; at++) {
      const own = at < length ? lowered[bytes[start + at] as number] : slash;
      const other = at < here.length ? lowered[here[at] as number] : slash;
      if (isSeparator(own) && isSeparator(other)) same = at;
      if (own !== other || at >= length || at >= here.length) break;
    }
    const up = stepsIn(here, same, here.length);
    const down = stepsIn(bytes, start + same, start + length);
    const nearness = same === 0 ? 0 : Math.max(0, points.near - up * points.stepUp - down * points.stepDown);
    // Seen from inside a hidden folder, what it holds is not out of the way.
    all[index] =
      nearness - Math.min(down, 10) + ((lastDetours[index] as number) > same ? points.outOfTheWay : 0);
  }
  return all;
}
