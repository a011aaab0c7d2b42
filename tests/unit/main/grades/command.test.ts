import { readFileSync, readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import writePeerWorkbook from 'write-excel-file/node';
import { folderWith, twindeck } from '../../../support/unit';

const sheet = 'Студент;Физика;Химия\r\nИванов Пётр;87,5;90\r\nОрлова Анна;;н/а\r\n';
const expected = {
  subjects: [{ name: 'Физика' }, { name: 'Химия' }],
  students: [
    { name: 'Иванов Пётр', grades: { Физика: 87.5, Химия: 90 }, average: 88.75 },
    { name: 'Орлова Анна', grades: { Физика: null, Химия: 'н/а' }, average: null },
  ],
};

const grades = (cwd: string, ...args: string[]) => twindeck(['grades', ...args], { cwd });

test.each([
  ['utf-16le', true],
  ['windows-1251', false],
])('--json reads %s', async (encoding, addBOM) => {
  const { status, stdout } = await grades(
    folderWith({ 'a.csv': iconv.encode(sheet, encoding, { addBOM }) }),
    'a.csv',
    '--json',
  );
  expect([status, JSON.parse(stdout)]).toMatchObject([0, expected]);
});

test('a sheet becomes a gradebook, then a report, and reads back the same', async () => {
  const folder = folderWith({ 'a.csv': `\uFEFF${sheet}` });
  expect(await grades(folder, 'a.csv', '-o', 'a.gradebook')).toMatchObject({ status: 0, stderr: '' });
  expect(await grades(folder, 'a.gradebook', '-o', 'a.xlsx')).toMatchObject({ status: 0, stderr: '' });
  expect(JSON.parse((await grades(folder, 'a.xlsx', '--json')).stdout)).toMatchObject(expected);
  expect(readdirSync(folder)).toEqual(['a.csv', 'a.gradebook', 'a.xlsx']);
});

test('the first worksheet with grades is read, with the options applied', async () => {
  const data = [
    ['Student', 'Art', 'Maths', 'Seat'],
    ['Hours', 1, 3],
    ['Ann Lee', 60, 100, 14],
    ['Bo Chen', 70, 70, 15],
  ];
  const workbook = await writePeerWorkbook([
    { sheet: 'Cover', data: [['Riverside School']] },
    { sheet: '7B', data },
  ]).toBuffer();
  const args = ['a.xlsx', '--json', '--weighted', '--ignore', 'seat', '--student', 'ann lee'];
  const { stdout, stderr } = await grades(folderWith({ 'a.xlsx': workbook }), ...args);
  expect(JSON.parse(stdout).students).toEqual([
    { name: 'Ann Lee', grades: { Art: 60, Maths: 100 }, average: 90, letter: 'A', hours: 4 },
  ]);
  expect(stderr).toContain('“7B”');
});

test('an invalid grade leaves an earlier report alone, unless forced', async () => {
  const folder = folderWith({ 'a.csv': 'Student,Maths\nAnn Lee,90\nBo Chen,950', 'a.xlsx': 'earlier' });
  expect(await grades(folder, 'a.csv', '-o', 'a.xlsx')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Row 3 (Bo Chen), Maths: 950 is outside'),
  });
  expect(readFileSync(join(folder, 'a.xlsx'), 'utf8')).toBe('earlier');
  expect((await grades(folder, 'a.csv', '-o', 'a.xlsx', '--force')).status).toBe(1);
  expect(readFileSync(join(folder, 'a.xlsx'), 'latin1')).toMatch(/^PK/);
});

test.each([
  ['huge.csv --json', 'the limit is 20 MB'],
  ['old.xls --json', 'not a whole .xls or .ods workbook'],
  ['new.gradebook --json', 'newer Twindeck'],
  ['text.xlsx -o ./text.xlsx', 'is the input itself'],
  ['text.xlsx -o missing/a.xlsx', 'Could not save missing/a.xlsx'],
  ['text.xlsx --json --scale 7', '--scale cannot be "7"'],
])('grades %s is refused', async (args, message) => {
  const folder = folderWith({
    'huge.csv': '',
    'old.xls': Buffer.from('d0cf11e0a1b11ae1', 'hex'),
    'new.gradebook': '{"version":3,"data":{}}',
    'text.xlsx': sheet,
  });
  truncateSync(join(folder, 'huge.csv'), 21_000_000);
  expect(await grades(folder, ...args.split(' '))).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('the encoding is judged on the whole file', async () => {
  const rows = Array.from({ length: 1900 }, (_, at) => `Student with a rather long name ${at},90,80\n`);
  const bytes = iconv.encode(`Name,Art,Maths\n${rows.join('')}Jürgen Müller,70,60\n`, 'windows-1252');
  const { stdout } = await grades(folderWith({ 'a.csv': bytes }), 'a.csv', '--json');
  expect([bytes.length > 70_000, JSON.parse(stdout).students.at(-1).name]).toEqual([true, 'Jürgen Müller']);
});

test('a guess on which everyone fails is refused, and a scale settles it', async () => {
  const folder = folderWith({ 'a.csv': 'Name,Art\nAnn Lee,18\nBo Chen,14' });
  expect(await grades(folder, 'a.csv', '--json')).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('--scale (these also fit: 20-point)'),
  });
  for (const [scale, letters] of Object.entries({ '20-point': 'AB', '100-point': 'FF', '0..30:15': 'PF' })) {
    const { status, stdout } = await grades(folder, 'a.csv', '--json', '--scale', scale);
    expect([
      status,
      JSON.parse(stdout)
        .students.map(({ letter }) => letter)
        .join(''),
    ]).toEqual([0, letters]);
  }
});

test('maxima and weights last in a gradebook', async () => {
  const folder = folderWith({ 'a.csv': 'Name,Quiz /10 (25%),Test /50 (75%)\nAnn Lee,6,50' });
  await grades(folder, 'a.csv', '-o', 'a.gradebook');
  expect(JSON.parse((await grades(folder, 'a.gradebook', '--json')).stdout).students).toMatchObject([
    { average: 90 },
  ]);
});
