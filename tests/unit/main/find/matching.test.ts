import { closeSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { foldCase } from '@shared/text/fold';
import { encode } from '@workers/text/codec';
import { search } from '../../../support/search';
import { notes, unicodeEncodings } from '../../../support/sentences';
import { folderWith } from '../../../support/unit';

async function hitsIn(content, query, tuning = {}) {
  return (await search(folderWith({ file: content }), query, { tuning })).hits;
}

test.each(['Hello', 'привет', '你好'])(
  'finds %s alone in UTF-16 of either order, with and without a mark',
  async (word) => {
    const files = ['utf-16le', 'utf-16be'].flatMap((encoding) => [
      [encoding, encode(word, encoding)],
      [`${encoding} marked`, encode(`\uFEFF${word}`, encoding)],
    ]);
    const { hits } = await search(folderWith(Object.fromEntries(files)), { text: word });
    expect(hits.map(({ text }) => text)).toEqual([word, word, word, word]);
  },
);

test.each(notes)('one search reads every saved form of a note with $word', async ({ text, word, legacy }) => {
  const encodings = [...legacy, ...unicodeEncodings];
  const { hits } = await search(
    folderWith(Object.fromEntries(encodings.map((name) => [name, encode(text, name)]))),
    { text: word },
  );
  const line = text.split('\n').find((candidate) => candidate.toLowerCase().includes(word));
  expect(hits.map((hit) => hit.text)).toEqual(encodings.map(() => line));
});

test('finds GBK text that happens to be valid UTF-8', async () => {
  expect(await hitsIn(encode('学习', 'gbk'), { text: '学习' })).toMatchObject([{ text: '学习' }]);
});

test('reads a legacy line that comes late in an otherwise UTF-8 file', async () => {
  const content = Buffer.concat([
    Buffer.from('plain é\n'.repeat(20_000)),
    encode('Купи молоко\n', 'windows-1251'),
    Buffer.from('ещё молоко'),
  ]);
  expect(await hitsIn(content, { text: 'молоко' })).toMatchObject([
    { line: 20_001, text: 'Купи молоко' },
    { line: 20_002, text: 'ещё молоко' },
  ]);
});

test('finds a character that Big5 has twice, by either code', async () => {
  const line = (code) =>
    Buffer.concat([encode('今天是', 'big5'), Buffer.from(code, 'hex'), encode('月的第一天\n', 'big5')]);
  expect(await hitsIn(Buffer.concat([line('a451'), line('a2cc')]), { text: '十月' })).toHaveLength(2);
});

test('every letter with an unusual folding is found, composed or not', async () => {
  const characters = Array.from({ length: 0xff00 }, (_, code) => String.fromCharCode(code)).filter(
    (character) =>
      /\p{L}/u.test(character) &&
      !/\p{sc=Han}|\p{sc=Hangul}/u.test(character) &&
      foldCase(character) !== character.toLowerCase(),
  );
  const spellings = [...characters, 'ệ', 'ǖ', 'й', '한'].flatMap((character) => [
    character,
    character.normalize('NFD'),
  ]);
  const root = folderWith({ file: spellings.map((spelling) => `é x${spelling}y`).join('\n') });
  for (const text of new Set(spellings.map((spelling) => `x${foldCase(spelling)}y`))) {
    const expected = spellings.flatMap((spelling, index) =>
      `x${foldCase(spelling)}y` === text ? [index + 1] : [],
    );
    expect((await search(root, { text })).hits.map(({ line }) => line)).toEqual(expected);
  }
});

test('a byte of another encoding is not a hit', async () => {
  expect(await hitsIn(encode('資料を表示してください。', 'shift-jis'), { text: '\\' })).toEqual([]);
  expect(await hitsIn(encode('Сегодня хорошая погода', 'windows-1251'), { text: 'à' })).toEqual([]);
});

test('a given encoding overrides detection', async () => {
  expect(
    await hitsIn(encode('привет мир', 'windows-1251'), { text: 'ìèð', encoding: 'windows-1252' }),
  ).toMatchObject([{ text: 'ïðèâåò ìèð' }]);
});

test.each([
  ['я компилятор', { text: 'я', wholeWord: true }, ['я']],
  ['я компилятор', { text: String.raw`\b\w\b`, regex: true }, ['я']],
  ['Şimdi İptal et', { text: 'iptal' }, ['İptal']],
  ['Große Straße 5, STRASSE', { text: 'strasse' }, ['Straße', 'STRASSE']],
  ['Große Straße 5', { text: 'stras+e', regex: true }, ['Straße']],
  ['a\u0308 u\u0308ber alles', { text: 'über' }, ['u\u0308ber']],
  ['ä über', { text: 'u\u0308ber', caseSensitive: true }, ['über']],
  ['a.b axb', { text: 'a.b' }, ['a.b']],
  ['x PM_SUSPEND y', { text: '[A-Z]+_SUSPEND', regex: true, caseSensitive: true }, ['PM_SUSPEND']],
  ['tel 555-1234 {a}', { text: String.raw`[[:digit:]]{3}\-\d+ {a}`, regex: true }, ['555-1234 {a}']],
  ['é1_ж', { text: String.raw`[^\W\d_]`, regex: true }, ['é', 'ж']],
  ['é-ж_', { text: String.raw`[\W_]`, regex: true }, ['-', '_']],
  ['red fox, blue sky', { text: 'sky "red fox"', mode: 'all' }, ['red fox', 'sky']],
])('highlights the right place in %s', async (line, query, marked) => {
  expect(await hitsIn(`—\n${line}\n`, { ...query })).toContainEqual(
    expect.objectContaining({ line: 2, offset: 4, text: line, marked }),
  );
});

test.each(['\n', '\r\n', '\r'])('anchors hold with %j line ends', async (end) => {
  const content = ['zero', 'one', 'someone', '', 'one'].join(end);
  expect((await hitsIn(content, { text: '^one$', regex: true })).map(({ line }) => line)).toEqual([2, 5]);
  expect((await hitsIn(content + end, { text: '^$', regex: true })).map(({ line }) => line)).toEqual([4]);
});

test.each(['utf-8', 'utf-16le', 'utf-16be', 'windows-1251'])(
  'a binary file with %s text gets one hit without its bytes',
  async (encoding) => {
    const word = encode(' Молоко ', encoding);
    const content = Buffer.concat([Buffer.alloc(70_001), word, Buffer.alloc(9), word]);
    for (const tuning of [{}, { chunkBytes: 10, partBytes: 70_006 }]) {
      expect(await hitsIn(content, { text: 'молоко', wholeWord: true }, tuning)).toMatchObject([
        { kind: 'binary', text: '' },
      ]);
    }
    expect(await hitsIn(content, { text: 'молок', wholeWord: true })).toEqual([]);
  },
);

test('finds the word after a NUL, early or late in the file', async () => {
  expect(await hitsIn('abc\0needle', { text: 'needle' })).toMatchObject([{ kind: 'binary' }]);
  expect(await hitsIn('abc\0needle', { text: '[m-o][d-f]+[k-m]', regex: true })).toMatchObject([
    { kind: 'binary' },
  ]);
  expect(await hitsIn(`${'text\n'.repeat(60_000)}\0needle`, { text: 'needle' })).toMatchObject([
    { line: 60_001 },
  ]);
});

test('a line of 30 MB with millions of hits gives one clipped snippet', async () => {
  const hits = await hitsIn(`first\n${'needle é '.repeat(3_000_000)}\nlast needle`, { text: 'needle' });
  expect(hits.map(({ line }) => line)).toEqual([2, 3]);
  expect(hits[0].text).toMatch(/^needle é .{380,400}…$/);
});

test.each(['utf-8', 'utf-16be'])(
  'a word is found wherever it lies in a line longer than the window, in %s',
  async (encoding) => {
    const places = Array.from({ length: 90 }, (_, index) => 1000 + 23 * index);
    const lines = places.flatMap((place) => [
      `${'.'.repeat(place)}needle${'.'.repeat(1500)}`,
      `${'x'.repeat(place)}needle${'x'.repeat(1500)}`,
    ]);
    const content = encode(`\uFEFF${lines.join('\r\n')}`, encoding);
    for (const partBytes of [1024, 1400, 50_000]) {
      const hits = await hitsIn(
        content,
        { text: 'needle', wholeWord: true },
        { chunkBytes: 100, windowBytes: 1024, partBytes },
      );
      expect(hits.map(({ line, marked }) => [line, ...marked])).toEqual(
        places.map((_, index) => [2 * index + 1, 'needle']),
      );
    }
  },
);

test('a hit past 4 GB is found once, on the right line', async () => {
  const root = folderWith();
  const descriptor = openSync(join(root, 'sparse'), 'w');
  writeSync(descriptor, 'text\n'.repeat(20_000));
  // The hole between reads as NULs; a line end every few megabytes keeps its lines ordinary.
  const offsets = Array.from({ length: 4400 }, (_, index) => (index + 1) * 1_000_000);
  for (const offset of offsets) writeSync(descriptor, '\n', offset);
  writeSync(descriptor, 'the needle\n', 4_400_000_001);
  closeSync(descriptor);
  const { hits, progress } = await search(root, { text: 'needle' });
  expect(hits).toMatchObject([{ line: 24_401, offset: 4_400_000_001, text: 'the needle' }]);
  expect(progress).toMatchObject({ bytesDone: 4_400_000_012, bytesTotal: 4_400_000_012 });
});

test.each([
  [{ text: '(unclosed', regex: true }, /not a valid regular expression: unterminated group/],
  [{ text: 'a\nb' }, /line break/],
  [{ text: 'a', mask: '"open' }, /no closing quote/],
  [{ text: 'a', roots: ['/no/such/folder'] }, /Could not search \/no\/such\/folder: it does not exist/],
])('refuses %j with a plain message', async (query, message) => {
  await expect(search(folderWith(), query)).rejects.toThrow(message);
});
