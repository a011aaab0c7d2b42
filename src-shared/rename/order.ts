export interface Move {
  readonly item: number;
  /** The item goes to a spare name for now, which opens a cycle. */
  readonly isDetour: boolean;
}

/**
 * An order in which no rename finds its name taken. No two items have the same `from` or the same `to`, so they
 * form chains, which are taken from their free end, and cycles, which need one detour each.
 */
export function orderMoves(items: readonly { readonly from: string; readonly to: string }[]): Move[] {
  const waiting = new Map(items.map(({ from }, item) => [from, item]));
  const moves: Move[] = [];
  // A Map's iterator passes over what is deleted on the way.
  for (const [start, first] of waiting) {
    const chain: number[] = [];
    let name = start;
    for (let item = waiting.get(name); item !== undefined; item = waiting.get(name)) {
      waiting.delete(name);
      chain.push(item);
      name = items[item]?.to ?? '';
    }
    if (name === start) moves.push({ item: first, isDetour: true });
    for (const item of chain.toReversed()) moves.push({ item, isDetour: false });
  }
  return moves;
}
