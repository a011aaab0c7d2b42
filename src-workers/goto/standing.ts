// The points that an item has whatever is typed: for being near, lately changed or lately gone to.
import type { Block } from './block';
import { keyAt, packTexts } from './texts';

export const recentDays = 30;

const points = { near: 36, stepUp: 10, stepDown: 2, outOfTheWay: -70, visited: 70 };
const [slash, backslash] = [0x2f, 0x5c];

/** Hidden folders and installed packages hold most names, and few that anyone looks for. */
export const isOutOfTheWay = (path: string): boolean =>
  /[/\\](\.|(node_modules|AppData)([/\\]|$))/.test(path);

export const pointsForAge = (days: number): number =>
  days <= 1 ? 18 : days <= 7 ? 12 : days <= recentDays ? 6 : 0;

/** `rank` is 0 for the latest. */
export const pointsForVisit = (rank: number): number => points.visited + Math.max(0, 30 - 3 * rank);

const isSeparator = (byte: number | undefined) => byte === slash || byte === backslash;

function stepsFrom(key: Uint8Array, start: number): number {
  let steps = 0;
  for (let at = start; at < key.length; at++) if (isSeparator(key[at])) steps++;
  return steps;
}

/** For each of the block's folders, as seen from `near`. */
export function pointsForFolders({ folders, ids }: Block, near: string): Int8Array {
  const here = keyAt(packTexts([near]), 0);
  return Int8Array.from(ids, (_, index) => {
    const key = keyAt(folders, index);
    let same = 0;
    while (same < key.length && key[same] === here[same]) same++;
    const endsPart = (path: Uint8Array) => same === path.length || isSeparator(path[same]);
    while (same > 0 && !(endsPart(key) && endsPart(here))) same--;
    const [up, down] = [stepsFrom(here, same), stepsFrom(key, same)];
    const nearness = same === 0 ? 0 : Math.max(0, points.near - up * points.stepUp - down * points.stepDown);
    // Seen from inside a hidden folder, what it holds is not out of the way.
    const way = Buffer.from(key.buffer, key.byteOffset + same, key.length - same).toString('latin1');
    return nearness - Math.min(down, 10) + (isOutOfTheWay(way) ? points.outOfTheWay : 0);
  });
}
