import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { decode, encode } from '@workers/text/codec';
import { detect, detectionBytes } from '@workers/text/detect';
import { notes, unicodeEncodings } from '../../../support/sentences';

const cases = notes.flatMap(({ text, legacy }) =>
  [...legacy, ...unicodeEncodings].map((encoding) => [encoding, text]),
);

test.each(cases)('reads a short note in %s: %s', (encoding, text) => {
  const bytes = encode(text, encoding);
  // The library learnt from prose, so a heading in capitals is known only by a word that is searched for.
  const needsWord = /^\p{Lu}{5}/u.test(text) && !encoding.startsWith('utf-');
  const found = detect(
    bytes,
    needsWord ? (reading) => (reading.includes(text.slice(0, 3)) ? 18 : 0) : undefined,
  );
  expect([decode(bytes, found.encoding), found.isBinary]).toEqual([text, false]);
});

test.each([
  'café au lait',
  'José',
  'België',
  'Perché è così',
  '¿Qué tal?',
  'à la carte',
  'Müller;Anna;12',
  '© 2020 Acme',
  '20 °C today',
  'Price 5 € each',
])('a Western line with hardly an accent stays Western: %s', (text) => {
  const bytes = encode(`${text}\n`, 'windows-1252');
  expect(decode(bytes, detect(bytes).encoding)).toBe(`${text}\n`);
});

test.each(unicodeEncodings)('a byte order mark settles %s', (encoding) => {
  const bytes = encode('\uFEFFa', encoding);
  expect(detect(bytes)).toEqual({ encoding, markBytes: encoding === 'utf-8' ? 3 : 2, isBinary: false });
});

test.each(['Hello', 'Καλημέρα κόσμε', 'שלום עולם', '안녕하세요 세계\n'])(
  'recognises unmarked UTF-16: %s',
  (text) => {
    for (const encoding of ['utf-16le', 'utf-16be'])
      expect(detect(encode(text, encoding)).encoding).toBe(encoding);
  },
);

test.each([
  ['text with a NUL', Buffer.from('abc\0word')],
  ['a longer text with a NUL', Buffer.from('first line\nsecond\0 line with a needle\n')],
  ['compressed data', gzipSync(notes.map(({ text }) => text).join())],
  ['small numbers', Buffer.from(Uint16Array.from([1, 2, 3, 4, 5, 6, 7, 8]).buffer)],
])('%s is binary', (_name, bytes) => {
  expect(detect(bytes).isBinary).toBe(true);
});

test('UTF-8 cut in the middle of a character, or with one stray byte, is still UTF-8', () => {
  expect(detect(Buffer.from(`a${'я'.repeat(detectionBytes)}`)).encoding).toBe('utf-8');
  expect(detect(Buffer.concat([Buffer.from('Привет, мир '), Buffer.of(0xff)])).encoding).toBe('utf-8');
});

test('the searched word decides between readings that are both plausible', () => {
  const bytes = encode('č', 'windows-1250');
  expect(detect(bytes).encoding).toBe('windows-1252');
  expect(detect(bytes, (text) => (text.includes('č') ? 8 : 0)).encoding).toBe('windows-1250');
});

test('encode refuses text that the encoding cannot hold', () => {
  expect(encode('€', 'windows-1252')).toEqual(Buffer.of(0x80));
  expect(encode('я', 'windows-1252')).toBeUndefined();
});
