import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import writePeerWorkbook from 'write-excel-file/node';
import { type Gradebook, emptyGradebook, tidyText } from '@shared/grades/gradebook';
import { surveySheet } from '@shared/grades/import/understand';
import { reportHtml } from '@shared/grades/report/html';
import { type ReportOptions, planReport } from '@shared/grades/report/report';
import { standardScales } from '@shared/grades/scales';
import { parseDelimited } from '@workers/grades/read-delimited';
import { openWorkbook } from '@workers/grades/read-xlsx';
import { writeWorkbook } from '@workers/grades/write-xlsx';
import { sheetNames } from '@workers/grades/xlsx-parts';
import { largeSheet } from '../../../support/gradebooks';

const options: ReportOptions = { paper: 'a4', date: '2026-12-25', parts: 'both' };
const fromCsv = (text: string) => surveySheet(parseDelimited(text).table).read().book;
const firstTable = (zip: Uint8Array) => openWorkbook(zip)[0]?.read() ?? [];
const partOf = (zip: Uint8Array, name: string) =>
  strFromU8(unzipSync(zip)[`xl/${name}.xml`] ?? new Uint8Array());

describe('an export', () => {
  const book = fromCsv(
    'ID,Student,Maths,Історія,Sport\n,Hours,120,40,30\n007,=1+1,90,70.5,pass\n008,</style><b>,absent,,fail',
  );

  test('holds numbers and text that another library reads', async () => {
    const zip = writeWorkbook(book, options);
    const [summary, transcript] = await readWorkbook(Buffer.from(zip));
    expect(summary?.data).toContainEqual([1, '=1+1', '007', 90, 70.5, 'pass', 80.25, 'B', 190, 190, null]);
    expect(summary?.data).toContainEqual([
      2,
      '</style><b>',
      '008',
      'absent',
      null,
      'fail',
      null,
      null,
      30,
      0,
      1,
    ]);
    expect(transcript?.data).toContainEqual([2, 'Історія', 'Exam', 40, 70.5, 'C', 'Satisfactory']);
    expect(transcript?.data).toContainEqual(['Total hours', null, null, 190, null, null, null]);
    expect(transcript?.data.flat()).toEqual(expect.arrayContaining([80.25, 'Date: 2026-12-25', 'Signature']));
    expect(partOf(zip, 'worksheets/sheet1')).not.toContain('<f>');
  });

  test('is set up for printing', () => {
    const zip = writeWorkbook(book, { ...options, paper: 'letter', students: [1] });
    expect(openWorkbook(zip).map(({ name }) => name)).toEqual(['Summary', '< style><b>']);
    for (const sheet of ['sheet1', 'sheet2'])
      expect(partOf(zip, `worksheets/${sheet}`)).toMatch(
        /fitToPage="1".*state="frozen".*paperSize="1".*fitToWidth="1"/,
      );
    expect(partOf(zip, 'workbook')).toContain(`localSheetId="0">'Summary'!$4:$6<`);
  });

  test('of 80 subjects repeats the names on each page across', () => {
    const zip = writeWorkbook(fromCsv(largeSheet(2, 80)), options);
    expect(partOf(zip, 'worksheets/sheet1')).toContain('orientation="landscape" fitToWidth="4"');
    expect(partOf(zip, 'workbook')).toContain(`'Summary'!$A:$B,'Summary'!$4:$6`);
  });

  test('to PDF keeps names from becoming markup', () => {
    const html = reportHtml(
      '<b>',
      planReport(book, options).map(({ build }) => build()),
      'a4',
    );
    expect(html).toContain('&lt;/style&gt;&lt;b&gt;');
    expect(html).not.toContain('<b>');
  });

  const awkward = fc.oneof(
    fc.constantFrom(
      'Summary',
      'History',
      'Average',
      'Student',
      'Hours',
      'Kind',
      'ID',
      'No.',
      '_x0041_',
      "'A'",
      '90',
      'Art (60 h)',
    ),
    fc.string({ unit: 'binary', maxLength: 40 }),
    fc.string({ maxLength: 40 }),
  );

  test('has valid and unique sheet names for any names', () => {
    const check = (wanted: string[]) => {
      const names = sheetNames([...wanted, ...wanted.map((name) => name.toUpperCase())]);
      expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(2 * wanted.length);
      for (const name of names) {
        expect(name).not.toMatch(/^$|^'|'$|[\\/?*:[\]\p{Cc}\p{Surrogate}]|^history$/iu);
        expect(name.length).toBeLessThanOrEqual(31);
      }
    };
    fc.assert(fc.property(fc.array(awkward), check), { seed: 8 });
  });

  test('imports as the same gradebook, but for its empty subjects', () => {
    const name = awkward.map(tidyText).filter(Boolean);
    const subject = fc.record({
      name,
      hours: fc.constantFrom(null, 1.5, 120),
      kind: fc.constantFrom('exam', 'credit', 'final'),
    });
    const grade = fc.constantFrom('', '0', '4', '87.5', '100', 'absent', 'pass', '=1+1');
    const books = fc.uniqueArray(subject, { minLength: 1, selector: (it) => it.name }).chain((subjects) =>
      fc.record({
        subjects: fc.constant(subjects),
        scale: fc.constantFrom(...Object.values(standardScales)),
        averaging: fc.constantFrom('plain', 'weighted'),
        students: fc.array(
          fc.record({
            name,
            id: fc.constantFrom('', '007'),
            grades: fc.array(grade, { minLength: subjects.length, maxLength: subjects.length }),
          }),
          { minLength: 1 },
        ),
      }),
    );
    const check = (changes: Partial<Gradebook>) => {
      const original = { ...emptyGradebook, title: 'Results', group: '7B', term: 'Spring', ...changes };
      const isGraded = (_: unknown, at: number) => original.students.some(({ grades }) => grades[at]);
      const printed = <T>(list: readonly T[]) =>
        original.subjects.some(isGraded) ? list.filter(isGraded) : list;
      expect(
        surveySheet(firstTable(writeWorkbook(original, { ...options, parts: 'summary' }))).read().book,
      ).toEqual({
        ...original,
        subjects: printed(original.subjects),
        students: original.students.map((student) => ({ ...student, grades: printed(student.grades) })),
      });
    };
    fc.assert(fc.property(books, check), { seed: 8, numRuns: 200 });
  });
});

describe('reading a workbook', () => {
  async function withCells(rows: string) {
    const parts = unzipSync(await writePeerWorkbook([['x']]).toBuffer());
    return zipSync({
      ...parts,
      'xl/worksheets/sheet1.xml': strToU8(
        `<x:worksheet xmlns:x="x"><x:sheetData>${rows}</x:sheetData></x:worksheet>`,
      ),
    });
  }

  test('gives what the cells show', async () => {
    const row = [
      { value: 'R&D 😀' },
      { value: 0.855, format: '0.0%' },
      { value: 0.1 + 0.2 },
      { value: 7, format: '000' },
      { value: new Date('2026-05-04'), format: 'dd.mm' },
    ];
    expect(firstTable(await writePeerWorkbook([row]).toBuffer())).toEqual([
      ['R&D 😀', '85.5%', '0.3', '007', '2026-05-04'],
    ]);
  });

  test('takes rich text, formulas, errors and cells without addresses', async () => {
    const zip = await withCells(
      '<row r="2"><c t="inlineStr"><is><r><t>An</t></r><r><t>n &#x1F600;</t></r><rPh><t>アン</t></rPh></is></c>' +
        '<c r="C2"><f>80+5</f><v>85</v></c><c t="e"><v>#DIV/0!</v></c><c><f>A1</f></c><c r="XFD2"/></row>',
    );
    expect(firstTable(zip)).toEqual([[], ['Ann 😀', '', '85', '#DIV/0!', '=formula without a saved value']]);
  });

  test('refuses one that is damaged or too large', async () => {
    const far = await withCells('<row r="1048576"><c r="A1048576"><v>1</v></c></row>');
    expect(() => firstTable(far)).toThrow('more than 500,000 rows');
    expect(() => firstTable(far.slice(0, -40))).toThrow('damaged');
    const unclosed = await withCells('<row><c>');
    expect(() => firstTable(unclosed)).toThrow('not well-formed');
    const swollen = Buffer.from(zipSync(unzipSync(far), { level: 0 }));
    swollen.writeUInt32LE(2e9, swollen.lastIndexOf('xl/worksheets/sheet1.xml') - 22);
    expect(() => firstTable(swollen)).toThrow('unpacks to more than 100 MB');
  });
});
