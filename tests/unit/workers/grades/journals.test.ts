import { utils, write } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { readWorksheets } from '@shared/grades/import/worksheets';
import { planReport } from '@shared/grades/report/report';
import { parseDelimited } from '@workers/grades/read-delimited';
import { openXlsOrOds } from '@workers/grades/read-xls-ods';
import { readSheet } from '../../../support/grade-sheets';

test.each([
  ['whole dates', 'Name,2026-09-02,2026-09-09,2026-10-07,Term 1'],
  ['short dates', 'Name,02.09,09.09,07.10,Semester'],
  ['dates in words', 'Name,Sep 2,9 September,7-Oct,Q1'],
  ['days under months', 'Name,September,,October,Final\n,2,9,7,'],
  ['days under months that are dates', 'Name,2026-09-01,,2026-10-01,Final\n,2,9,7,'],
  ['months over the headings', ',Вересень,,Жовтень,\nУчень,2,9,7,Тематична'],
  ['merged cells saved in each', 'Name,September,September,October,Term\nName,2,9,7,Term'],
])('a journal with %s counts absences, and keeps its term mark apart', (_, headings) => {
  const { book, results, summaries, problems } = readSheet(
    `${headings}\nAnn Lee,90,abs,80,60\nBo Chen,A,н,70,100`,
  );
  expect(book.subjects.map(({ kind }) => kind)).toEqual(['lesson', 'lesson', 'lesson', 'term']);
  expect([results, problems]).toEqual([['Ann Lee 85.00 B', 'Bo Chen 70.00 C'], []]);
  expect(summaries.map(({ absences }) => absences)).toEqual([1, 2]);
});

test('an A is a grade among other letters, and a final counts outside a journal', () => {
  expect(readSheet('Name,02.09,09.09\nAnn Lee,A,B').results).toEqual(['Ann Lee 3.50 B+']);
  expect(readSheet('Name,1.1,1.2,Final\nAnn Lee,90,90,60').results).toEqual(['Ann Lee 80.00 B']);
});

test('two marks in one cell are not taken for a fraction', () => {
  expect(readSheet('Name,02.09,09.09\nAnn Lee,4/5,4').problems).toEqual([
    expect.stringContaining('“4/5” is not a grade'),
  ]);
});

test('a row can be left out, which is noted', () => {
  expect(readSheet('Name,Art\nAnn Lee,90\nTarget,75', { skippedRows: [3] })).toMatchObject({
    results: ['Ann Lee 90.00 A'],
    notes: [expect.stringContaining('Row 3 (“Target”) was left out')],
  });
});

const sheets = (texts: Record<string, string>) =>
  Object.entries(texts).map(([name, text]) => ({ name, table: parseDelimited(text).table }));

test('several worksheets print as groups, each with its own subjects', () => {
  const { book, notes } = readWorksheets(
    sheets({
      Cover: 'Riverside School',
      '7A': 'Name,Art,Maths\nAnn Lee,90,80',
      '7B': 'Name,Maths,Music\nBo Chen,70,60',
    }),
    {},
  );
  expect(notes).toEqual([expect.stringContaining('“Cover” was left out')]);
  const plan = planReport(book, { paper: 'a4', date: '', parts: 'both' });
  expect(plan.map(({ name }) => name)).toEqual(['Summary 7A', 'Ann Lee', 'Summary 7B', 'Bo Chen']);
  expect(plan[2]?.build().body[0]?.cells.map(({ value }) => value)).toEqual([1, 'Bo Chen', 70, 60, 65, 'D']);
});

test('a guess at the scale is weighed on all worksheets together', () => {
  const { doubt } = readWorksheets(sheets({ A: 'Name,Art\nAnn,2', B: 'Name,Art\nBo,5' }), {});
  expect(doubt?.isImplausible).toBe(false);
  expect(doubt?.candidates[0]?.passing).toBe(1);
});

test('worksheets on different scales are not mixed', () => {
  expect(() => readWorksheets(sheets({ A: 'Name,Art\nAnn,90', B: 'Name,Art\nBo,5' }), {})).toThrow(
    '“B” 5 points',
  );
});

test.each(['xls', 'ods'] as const)('an .%s gives what its cells show', (bookType) => {
  const row = ['Мірошник', { t: 'n', v: 0.855, z: '0.0%' }, { t: 'n', v: 46267, z: 'yyyy-mm-dd' }, 87.5];
  const workbook = utils.book_new();
  utils.book_append_sheet(workbook, utils.aoa_to_sheet([[], row]), '7Б');
  const [sheet] = openXlsOrOds(write(workbook, { bookType, type: 'buffer' }));
  expect([sheet?.name, sheet?.read()]).toEqual(['7Б', [[], ['Мірошник', '85.5%', '2026-09-02', '87.5']]]);
});
