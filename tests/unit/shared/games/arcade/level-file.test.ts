import { expect, test } from 'vitest';
import { decodeLevelFile } from '@workers/arcade/level-text';
import { readLevelFile, writeLevelFile } from '@shared/games/arcade/level-file';
import { type LevelFormat, withCell } from '@shared/games/arcade/levels';

const format: LevelFormat = {
  columns: 3,
  rows: 2,
  brushes: [
    { symbol: '.', label: 'Empty' },
    { symbol: 'x', label: 'Wall' },
  ],
  isLocked: (column, row) => column === 0 && row === 1,
  problemWith: () => undefined,
};
const level = { name: 'Café', rows: ['x.x', '.x.'] };
const versionOne = '{"version":1,"data":{"game":"demo","name":"Café","rows":["x.x",".x."]}}';
const read = (bytes: Buffer | string) =>
  readLevelFile('demo', format, decodeLevelFile(Buffer.from(bytes), 'a.json'), 'a.json');
const withRows = (rows: string[]) => writeLevelFile('demo', { ...level, rows });

test.each([
  ['format version 1', versionOne],
  ['its own export', writeLevelFile('demo', level)],
  ['a byte-order mark and CRLF', `\uFEFF${writeLevelFile('demo', level).replaceAll('\n', '\r\n')}`],
  ['UTF-16 LE', Buffer.from(`\uFEFF${versionOne}`, 'utf16le')],
  ['UTF-16 BE without a mark', Buffer.from(versionOne, 'utf16le').swap16()],
])('reads %s', (_, content) => {
  expect(read(content)).toEqual(level);
});

test.each([
  ['', 'not valid JSON'],
  ['['.repeat(60_000), 'not valid JSON'],
  ['{"rows":[]}', 'no format version'],
  [Buffer.from(versionOne, 'latin1'), 'save it as UTF-8'],
  [versionOne.replace('1', '2'), 'newer Twindeck'],
  [versionOne.replace('demo', 'other'), 'another game (other)'],
  [withRows(['x.x']), '1 rows instead of 2'],
  [withRows(['x.x', '.x']), 'row 2 has 2 cells instead of 3'],
  [withRows(['x.X', '...']), 'row 1, column 3 holds “X”'],
  [withRows(['...', 'x..']), 'row 2, column 1 must be empty'],
])('names what is wrong with bad file %#', (content, reason) => {
  expect(() => read(content)).toThrow(reason);
  expect(() => read(content)).toThrow('a.json');
});

test('painting changes one cell, and none that is locked or outside', () => {
  expect(withCell(format, level.rows, 1, 0, 'x')).toEqual(['xxx', '.x.']);
  for (const [column, row] of [
    [0, 1],
    [3, 0],
    [-1, 0],
    [0, 2],
  ] as const)
    expect(withCell(format, level.rows, column, row, 'x')).toBe(level.rows);
});
