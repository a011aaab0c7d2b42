import { expect, test } from 'vitest';
import { csvRow } from '@shared/text/csv';
import { formatBytes, formatDuration, printable } from '@shared/text/format';

test('CSV text never starts a formula, and survives separators', () => {
  expect(csvRow(['=1+1', ' -2', '@a', '\tx', 'a,"b"', -3])).toBe(`'=1+1,' -2,'@a,"'\tx","a,""b""",-3\r\n`);
});

test('sizes and times round without showing 1000 or 60', () => {
  expect([0, 999, 1234, 999_600, 12_340_000].map((bytes) => formatBytes(bytes))).toEqual([
    '0 B',
    '999 B',
    '1.2 KB',
    '1.0 MB',
    '12 MB',
  ]);
  expect([12, 999.7, 59_800, 3_720_000].map((ms) => formatDuration(ms))).toEqual([
    '12 ms',
    '1 s',
    '1 min 0 s',
    '1 h 2 min',
  ]);
});

test('control characters, stray bytes and direction overrides cannot act', () => {
  expect(printable('a\x1b[2J\n\udcff\u202etxt\t😀')).toBe('a␛[2J␊��txt\t😀');
});
