import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allBut, gainOf, removalsOf, totalsOf } from '@shared/duplicates/groups';

const copy = (path: string, modifiedMs = 0, otherNameCount = 0) => ({ path, modifiedMs, otherNameCount });

test('marking leaves exactly one copy, and none is newer or older than it', () => {
  const times = fc.array(fc.nat(3), { minLength: 2, maxLength: 12 });
  fc.assert(
    fc.property(times, fc.constantFrom('newest' as const, 'oldest' as const), (dates, keeper) => {
      const copies = dates.map((date, index) => copy(`/${index}`, date));
      const marked = allBut(keeper, { sizeBytes: 1, copies });
      const kept = copies.filter(({ path }) => !marked.includes(path));
      expect(kept.map(({ modifiedMs }) => modifiedMs)).toEqual([
        (keeper === 'newest' ? Math.max : Math.min)(...dates),
      ]);
    }),
    { seed: 3 },
  );
});

test('of equally old copies, the shortest path stays', () => {
  expect(allBut('newest', { sizeBytes: 1, copies: [copy('/a (2).jpg'), copy('/a.jpg')] })).toEqual([
    '/a (2).jpg',
  ]);
});

test('a name of a hard-linked file frees nothing, and a group that is all marked is counted', () => {
  const linked = { sizeBytes: 10, copies: [copy('/a', 0, 1), copy('/b', 0, 2), copy('/c')] };
  const plain = { sizeBytes: 100, copies: [copy('/d'), copy('/e')] };
  expect([gainOf(linked), gainOf(plain)]).toEqual([10, 100]);
  const marks = new Set(['/a', '/d', '/e']);
  expect(totalsOf([linked, plain], marks)).toEqual({ markedCount: 3, freedBytes: 200, emptiedCount: 1 });
  expect(removalsOf([linked, plain], marks).map(({ kept }) => kept)).toEqual([['/b', '/c'], []]);
});
