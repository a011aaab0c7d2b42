import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differingSpans } from '@shared/sync/line-anchors';

test('replacing the spans turns any text into any other', () => {
  const text = fc
    .array(fc.constantFrom('a', 'b', 'c', 'dd', 'e', 'f', ''), { maxLength: 9 })
    .map((lines) => lines.join('\n'));
  const turns = (a: string, b: string) => {
    const patched = differingSpans(a, b).reduceRight(
      (result, { fromA, toA, fromB, toB }) =>
        result.slice(0, fromA) + b.slice(fromB, toB) + result.slice(toA),
      a,
    );
    expect(patched).toBe(b);
  };
  fc.assert(fc.property(text, text, turns), { seed: 10, numRuns: 500 });
});

test('scattered edits in a long text stay apart', () => {
  const lines = Array.from({ length: 50_000 }, (_, index) => `line ${index}\n`);
  const edited = lines.map((line, index) => (index % 50 === 7 ? 'changed\n' : line)).join('');
  const spans = differingSpans(lines.join(''), edited);
  expect(spans.map(({ fromB, toB }) => edited.slice(fromB, toB))).toEqual(Array(1000).fill('changed\n'));
});

test('an edit among lines that all repeat is narrowed to its own line', () => {
  const same = 'again\n'.repeat(100_000);
  const [from, to] = [same.length, same.length + 4];
  expect(differingSpans(`${same}one\n${same}`, `${same}two\n${same}`)).toEqual([
    { fromA: from, toA: to, fromB: from, toB: to },
  ]);
});
