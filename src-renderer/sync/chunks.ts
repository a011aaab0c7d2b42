// The differences of two texts, as stretches of whole lines.
import type { Change, Chunk } from '@codemirror/merge';
import type { Text } from '@codemirror/state';
import { type Side, otherSide } from '@shared/sync/comparison';

export const spanOf = (chunk: Change | Chunk, side: Side) =>
  side === 'left' ? { from: chunk.fromA, to: chunk.toA } : { from: chunk.fromB, to: chunk.toB };

/** The last that begins at or before `position`; -1 above the first. */
export const chunkAt = (chunks: readonly Chunk[], side: Side, position: number): number =>
  chunks.findLastIndex((chunk) => spanOf(chunk, side).from <= position);

/** The edits that make this stretch of the text on `target` like the other side's, and touch nothing that is equal. */
export function changesFor(chunk: Chunk, target: Side, source: Text) {
  const within = (change: Change, side: Side) => {
    const [start, { from, to }] = [spanOf(chunk, side).from, spanOf(change, side)];
    return { from: start + from, to: start + to };
  };
  return chunk.changes.map((change) => {
    const { from, to } = within(change, otherSide(target));
    return { ...within(change, target), insert: source.sliceString(from, to) };
  });
}
