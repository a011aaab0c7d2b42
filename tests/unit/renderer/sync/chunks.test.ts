import { Chunk } from '@codemirror/merge';
import { ChangeSet, Text } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesFor } from '@renderer/sync/chunks';

const text = fc
  .array(fc.constantFrom('', 'a', 'b', 'a long line'), { minLength: 1, maxLength: 8 })
  .map((lines) => Text.of(lines));

test('taking every difference across makes that side equal to the other', () => {
  fc.assert(
    fc.property(text, text, fc.constantFrom('left', 'right'), (left, right, target) => {
      const [own, source] = target === 'left' ? [left, right] : [right, left];
      const changes = Chunk.build(left, right).map((chunk) => changesFor(chunk, target, source));
      expect(ChangeSet.of(changes, own.length).apply(own).toString()).toBe(source.toString());
    }),
    { seed: 1, numRuns: 2000 },
  );
});
