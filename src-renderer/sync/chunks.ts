// The differences of two texts, as stretches of whole lines.
import type { Chunk } from '@codemirror/merge';
import type { Text } from '@codemirror/state';
import { type Side, otherSide } from '@shared/sync/comparison';

/** `to` is past the line end, and so past the end of a text whose last line it holds. */
export const spanOf = (chunk: Chunk, side: Side) =>
  side === 'left' ? { from: chunk.fromA, to: chunk.toA } : { from: chunk.fromB, to: chunk.toB };

/** The last that begins at or before `position`; -1 above the first. */
export const chunkAt = (chunks: readonly Chunk[], side: Side, position: number): number =>
  chunks.findLastIndex((chunk) => spanOf(chunk, side).from <= position);

/** The edit that makes this stretch of the text on `target` like the other side's. */
export function changeFor(chunk: Chunk, target: Side, texts: Readonly<Record<Side, Text>>) {
  const [source, text] = [texts[otherSide(target)], texts[target]];
  const [taken, { from, to }] = [spanOf(chunk, otherSide(target)), spanOf(chunk, target)];
  const insert = source.sliceString(Math.min(taken.from, source.length), Math.min(taken.to, source.length));
  return { from: Math.min(from, text.length), to: Math.min(to, text.length), insert };
}
