import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Place } from '@shared/goto/rows';
import { isMatch, rangesIn, wordsOf } from '@shared/goto/words';
import { dayMs, packBlock } from '@workers/goto/block';
import { Names } from '@workers/goto/names';
import { folderWith } from '../../../support/unit';

const home = '/home/anna';

type Tree = Record<string, string[]>;

/** A name that ends in "!" was changed today. */
function blockOf(tree: Tree): ArrayBuffer {
  const today = Math.floor(Date.now() / dayMs);
  const listed = Object.entries(tree).map(([path, names]) => ({
    path,
    names: names.map((name) => ({
      name: name.replace(/!$/, ''),
      isFolder: false,
      day: name.endsWith('!') ? today : 0,
    })),
  }));
  return packBlock(listed).buffer;
}

function namesOf(tree: Tree, { near = home, visited = [] as Place[], file = '/nowhere/names' } = {}) {
  const names = new Names(file, home);
  names.lookFrom({ near, visited });
  names.add(blockOf(tree));
  return names;
}

const found = (names: Names, text: string, limit = 200) =>
  names.search({ text, limit }).rows.map(({ path }) => path.replace(`${home}/`, ''));

describe('matching', () => {
  const names = namesOf({
    '~': [
      'Résumé final.pdf',
      'Straße.txt',
      'Łódź.jpg',
      'œuvre.md',
      'Звіт за рік.doc',
      'cafe\u0301.txt',
      'bad\udcff-bytes',
    ],
    '~/Taxes': ['invoice 2024.pdf', '会议记录.txt'],
  });

  test.each([
    ['FINAL resume', 'Résumé final.pdf'],
    ['strasse', 'Straße.txt'],
    ['lodz', 'Łódź.jpg'],
    ['oeuvre', 'œuvre.md'],
    ['рік ЗВІТ', 'Звіт за рік.doc'],
    ['café', 'cafe\u0301.txt'],
    ['记录', 'Taxes/会议记录.txt'],
    ['bad bytes', 'bad\udcff-bytes'],
    ['tax inv', 'Taxes/invoice 2024.pdf'],
    [`${home}/Taxes/invoice 2024.pdf`, 'Taxes/invoice 2024.pdf'],
    ['*.jpg', 'Łódź.jpg'],
    ['invocie', 'Taxes/invoice 2024.pdf'],
    ['invoce', 'Taxes/invoice 2024.pdf'],
    ['invoiice', 'Taxes/invoice 2024.pdf'],
    ['onvoice', 'Taxes/invoice 2024.pdf'],
    ['зівт', 'Звіт за рік.doc'],
  ])('%s finds %s', (text, path) => expect(found(names, text)).toEqual([path]));

  test.each(['anna', 'taxes', 'invoice 2025', 'onvocie', 'pfd'])('%s finds nothing', (text) =>
    expect(found(names, text)).toEqual([]),
  );

  test('marks the letters that were meant', () => {
    expect(rangesIn('Große cafe\u0301', wordsOf('café gross'), false)).toEqual([0, 4, 6, 11]);
    expect(rangesIn('my invoice.pdf', wordsOf('invocie'), true)).toEqual([3, 10]);
  });

  test('the quick search finds what the definition does, and its best are the best of all', () => {
    // "а" and "і" are Cyrillic. The two Chinese letters share a byte in a key.
    const text = (minLength: number, maxLength: number) =>
      fc.string({ unit: fc.constantFrom(...'aaabbbcAé1-аі丰亱'.split('')), minLength, maxLength });
    const tree = fc.dictionary(
      text(1, 5).map((name) => `~/${name}`),
      fc.uniqueArray(text(1, 9), { maxLength: 8 }),
      { maxKeys: 5 },
    );
    const typed = fc.array(text(1, 5), { minLength: 1, maxLength: 2 }).map((words) => words.join(' '));
    const property = fc.property(tree, typed, (folders, query) => {
      const matching = (mayBeLoose: boolean) =>
        Object.entries(folders).flatMap(([folder, all]) =>
          all
            .filter((name) => isMatch(wordsOf(query), name, folder, mayBeLoose))
            .map((name) => `${folder.slice(2)}/${name}`),
        );
      const own = namesOf(folders);
      const rows = found(own, query);
      expect(rows.toSorted()).toEqual(matching(matching(false).length < 10).toSorted());
      expect(found(own, query, 2)).toEqual(rows.slice(0, 2));
    });
    fc.assert(property, { seed: 18, numRuns: 500 });
  });

  test('a word too long for the quick search still has to match to its end', () => {
    const start = 'a-very-long-name-that-goes-on-and-on-';
    expect(found(namesOf({ '~': [`${start}first`, `${start}other`] }), `${start}other`)).toEqual([
      `${start}other`,
    ]);
  });
});

describe('order', () => {
  test('a whole name, then a start, a part, the inside, and last a typo', () => {
    const order = ['plan.txt', 'planet.txt', 'old-planet.txt', 'airplanes.txt', 'plain.txt'];
    expect(found(namesOf({ '~': order.toReversed() }), 'plan')).toEqual(order);
  });

  test('visited, then near, then lately changed, and hidden folders last', () => {
    const tree = {
      '~/.cache': ['a.txt'],
      '~/x/far': ['a.txt'],
      '~/x/new': ['a.txt!'],
      '~/w/here': ['a.txt'],
      '~/x/seen': ['a.txt'],
    };
    const names = namesOf(tree, {
      near: `${home}/w/here`,
      visited: [{ path: `${home}/x/seen/a.txt`, isFolder: false }],
    });
    expect(found(names, 'a.txt').map(dirname)).toEqual(['x/seen', 'w/here', 'x/new', 'x/far', '.cache']);
  });

  test('says when there are more', () => {
    const names = namesOf({ '~': ['a1', 'a2', 'a3'] });
    expect([2, 3].map((limit) => names.search({ text: 'a', limit }).hasMore)).toEqual([true, false]);
  });
});

test('a walk replaces names folder by folder, and drops the folders that it did not meet', () => {
  const names = namesOf({ '~/a': ['x-old'], '~/b': ['x-left'] });
  names.beginWalk();
  names.add(blockOf({ '~/a': ['x-new'] }));
  expect(found(names, 'x-').toSorted()).toEqual(['a/x-new', 'b/x-left']);
  names.endWalk();
  expect([found(names, 'x-'), names.count()]).toEqual([['a/x-new'], 1]);
});

describe('remembering', () => {
  function saved() {
    const file = join(folderWith(), 'kept', 'names');
    const names = namesOf({ '~': ['Łódź\udcff.txt', 'other'] }, { file });
    names.save();
    return { file, names };
  }

  test('names come back, from a file that only its owner can read', () => {
    const { file } = saved();
    const names = new Names(file, home);
    names.lookFrom({ near: home, visited: [] });
    expect(found(names, 'lodz')).toEqual(['Łódź\udcff.txt']);
    expect([file, dirname(file)].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o700]);
  });

  test('the file is written again only after a change', () => {
    const { file, names } = saved();
    const { ino } = statSync(file);
    names.add(blockOf({ '~': ['Łódź\udcff.txt', 'other'] }));
    names.save();
    expect(statSync(file).ino).toBe(ino);
    names.add(blockOf({ '~': ['other'] }));
    names.save();
    expect(new Names(file, home).count()).toBe(1);
  });

  test('a file that is cut short, changed in any byte, or of another version or home counts as empty', () => {
    const { file } = saved();
    const whole = readFileSync(file);
    expect(new Names(file, '/home/other').count()).toBe(0);
    // The last four bytes are the checksum of nothing.
    for (let at = 0; at < whole.length - 4; at++) {
      for (const damaged of [
        whole.subarray(0, at),
        whole.map((byte, index) => byte ^ Number(index === at)),
      ]) {
        writeFileSync(file, damaged);
        expect(new Names(file, home).count()).toBe(0);
      }
    }
  });
});
