import { expect, test } from 'vitest';
import { surveySheet } from '@shared/grades/import/understand';
import { reportHtml } from '@shared/grades/report/html';
import { type ReportOptions, planReport } from '@shared/grades/report/report';
import { translations } from '@shared/grades/report/translations';
import { languages } from '@shared/grades/report/wording';
import { customScale } from '@shared/grades/scales';
import { openWorkbook } from '@workers/grades/read-xlsx';
import { writeWorkbook } from '@workers/grades/write-xlsx';
import { readSheet } from '../../../support/grade-sheets';
import { largeSheet } from '../../../support/gradebooks';

const options: ReportOptions = { paper: 'a4', date: '2026-12-25', parts: 'both' };
const sheetsOf = (text: string, changes: Partial<ReportOptions> = {}) =>
  planReport(readSheet(text).book, { ...options, ...changes }).map(({ build }) => build());
const grades = 'Name,Art,Music,Maths\nHours,30,10,120\nAnn Lee,87.5,,50\nBo Chen,70,,90';

test('every label has a word in every language', () => {
  for (const words of Object.values(translations))
    expect(words.split('|').filter(Boolean)).toHaveLength(languages.length - 1);
});

test('a report has its language’s words, dates and decimals, and the teacher’s own labels as text', () => {
  const changes = {
    language: 'de',
    school: 'Goethe-Schule',
    teacher: 'Frau Ott',
    labels: { Student: '<i>Kind' },
  } as const;
  const html = reportHtml('', sheetsOf(grades, changes), 'a4');
  for (const text of [
    '>87,5<',
    '>68,75<',
    'Datum: 25.12.2026',
    'Schule: Goethe-Schule · Lehrkraft: Frau Ott',
    '&lt;i&gt;Kind',
    'Unterschrift',
  ])
    expect(html).toContain(text);
});

test('a summary counts and marks failures, sets hours earned beside hours taken, and has no empty column', () => {
  const [summary] = sheetsOf(grades);
  expect(summary?.header[0]?.cells.map(({ value }) => value).join()).toBe(
    'No.,Student,Art,Maths,Average,Letter,Total hours,Hours earned,Failed subjects',
  );
  expect(summary?.body[0]?.cells.map(({ value }) => value)).toEqual([
    1,
    'Ann Lee',
    87.5,
    50,
    68.75,
    'D',
    150,
    30,
    1,
  ]);
  expect(summary?.body[0]?.cells[3]?.style).toBe('failed');
});

test('a class fits one page unasked, and a larger one when asked', () => {
  expect(sheetsOf(largeSheet(28, 5))[0]).toMatchObject({ isOnePage: true, isLandscape: false });
  expect(sheetsOf(largeSheet(28, 5), { orientation: 'landscape' })[0]).toMatchObject({
    isOnePage: true,
    isLandscape: true,
  });
  expect(sheetsOf(largeSheet(90, 40))[0]).toMatchObject({ isOnePage: false, pagesWide: 2 });
  expect(sheetsOf(largeSheet(90, 40), { fitsOnePage: true })[0]).toMatchObject({
    isOnePage: true,
    pagesWide: 1,
  });
});

test.each(languages)('a summary in %s imports with the same results', (language) => {
  const books = [
    readSheet('Name,Art,Maths\nHours,30,120\nAnn Lee,87.5,50', { averaging: 'weighted' }),
    readSheet('Name,Quiz /10,Test /50\nAnn Lee,4,48'),
    readSheet('Name,Quiz (30%) /10,Test (70%) /50\nAnn Lee,4,48'),
    readSheet('Name,2026-09-02,2026-09-09,Term\nAnn Lee,9,abs,3'),
    readSheet('Vorname,Deutsch,Mathe\nAnna,2+,5'),
    readSheet('Name,Art\nAnn Lee,2', { scale: customScale({ worst: 7, best: 1 }, 4.5) }),
  ].map(({ book }) => book);
  for (const book of books) {
    const table =
      openWorkbook(writeWorkbook(book, { ...options, language, school: 'Riverside' }))[0]?.read() ?? [];
    const { subjects, scale, averaging, students } = book;
    expect(surveySheet(table).read()).toMatchObject({
      book: { scale, averaging, students, subjects: subjects.map(({ name: _name, ...rest }) => rest) },
      problems: [],
    });
  }
});
