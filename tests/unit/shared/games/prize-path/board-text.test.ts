import { expect, test } from 'vitest';
import { boardRows, parseBoard } from '@shared/games/prize-path/board-text';

test.each([
  '012\n301',
  '012\r\n301\r\n',
  '012\r301',
  '0.0 1.0 2.0\n3.00e+00 0.00e+00 1.00e+00',
  '\uFEFF\n  0 1 2 \n\n 3 0 1\n',
  '0,1,2,\n3,0,1,\n,,,',
  '"0";"1";"2"\n"3";"0";"1"',
  '\t0\t1\t2\n\t3\t0\t1',
  '[[0, 1, 2],\n [3, 0, 1]]',
  '０１２\n３０１',
])('reads %j', (text) => {
  const { board, skippedLines } = parseBoard(text);
  expect(boardRows(board)).toEqual(['012', '301']);
  expect(board.start).toBe(4);
  expect(skippedLines).toEqual([]);
});

test('a title and a note are left out and reported', () => {
  const { board, skippedLines } = parseBoard('Board 12\n\n012\n301\n# 1');
  expect(boardRows(board)).toEqual(['012', '301']);
  expect(skippedLines).toEqual([1, 5]);
});

test.each([
  ['', /no board/],
  ['just words', /no board/],
  ['012\n341', /Line 2 has “4”/],
  ['3O00010\n1100101', /Line 1 has “O”/],
  ['3OOOO1O\n1100101', /Line 1 has “O”/],
  ['#N/A,0,1,2\n3,0,1,2', /Line 1 has “#”/],
  ['1.5 2\n3 0', /Line 1 has “.”/],
  ['012\nwords\n301', /Line 2 has “w”/],
  ['012\n\n30', /Line 3 has 2 cells, but line 1 has 3/],
  ['1,,2\n3,,1', /Line 1 has a blank cell/],
  ['0'.repeat(16), /16 columns; the limit is 15/],
])('refuses %j', (text, message) => {
  expect(() => parseBoard(text)).toThrow(message);
});
