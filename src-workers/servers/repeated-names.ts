// The protocol does not promise that a listing has each name once, and a folder that changes while it is read may not.
import { printable } from '@shared/text/format';
import type { Listed } from './facts';

/** Bytes that are not UTF-8 all arrive as U+FFFD, so two such names can look alike. */
const mayBeTwo = (earlier: Listed, later: Listed) =>
  earlier.flaw !== undefined || earlier.kind !== later.kind || later.name.includes('\uFFFD');

/** Of a repeated name the later facts are kept. If it may stand for two items, it gets a flaw. */
export function eachNameOnce(listed: readonly Listed[]): Listed[] {
  const byName = new Map<string, Listed>();
  for (const entry of listed) {
    if (entry.flaw) continue;
    const earlier = byName.get(entry.name);
    const flaw =
      earlier && mayBeTwo(earlier, entry)
        ? `The server lists several items as “${printable(entry.name)}”, and Twindeck cannot tell them apart.`
        : undefined;
    byName.set(entry.name, flaw ? { ...entry, flaw } : entry);
  }
  return [...byName.values(), ...listed.filter(({ flaw }) => flaw)];
}
