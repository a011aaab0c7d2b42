import { describe, expect, test } from 'vitest';
import { placedSubjects, sortedBy, withBlock, withSubjects } from '@shared/grades/edits';
import { gradebookFormat } from '@shared/grades/file-format';
import { normaliseGrade, readGrade } from '@shared/grades/grade';
import { type Gradebook, emptyGradebook } from '@shared/grades/gradebook';
import { scaleProblem, standardScales } from '@shared/grades/scales';
import {
  formatAverage,
  summariseStudent,
  summariseSubject,
  weightingProblem,
} from '@shared/grades/statistics';
import { parseStored } from '@shared/stored-format';

const hundred = standardScales['100-point'];

function bookOf(rows: string[][], changes: Partial<Gradebook> = {}): Gradebook {
  const subjects = [
    { name: 'Maths', hours: 120, kind: 'exam' },
    { name: 'History', hours: 40, kind: 'final' },
    { name: 'Sport', hours: 30, kind: 'credit' },
  ] as const;
  return withBlock({ ...emptyGradebook, subjects, ...changes }, { row: 0, column: 0 }, rows);
}

const summaries = (book: Gradebook) => book.students.map((student) => summariseStudent(book, student));

describe('a grade', () => {
  test.each([
    [' 87,50 ', '87.5'],
    ['85 %', '85'],
    ['85/100', '85'],
    ['８５', '85'],
    ['ABSENT', 'absent'],
    ['Не зачтено', 'не зачтено'],
    ['–', ''],
    ['N/A', ''],
    ['=1+1', '=1+1'],
  ])('typed as %j is stored as %j', (typed, stored) => {
    expect(normaliseGrade(typed, hundred)).toBe(stored);
  });

  test.each([
    ['101', '100-point', 'outside the scale, 0 to 100'],
    ['-1', '100-point', 'outside the scale'],
    ['6', '5-point', '1 to 5'],
    ['0', '12-point', '1 to 12'],
    ['B', '100-point', 'is a letter'],
    ['0x10', '100-point', 'is not a grade'],
    ['2026-05-04', '5-point', 'is a date'],
  ] as const)('%s is invalid on the %s scale', (text, id, reason) => {
    expect(readGrade(text, 'exam', standardScales[id])).toEqual({
      type: 'invalid',
      reason: expect.stringContaining(reason),
    });
  });
});

describe('averages', () => {
  test('leave out blanks, marks, invalid grades and credits, but count a zero', () => {
    const book = bookOf([
      ['A', '90', '', 'pass'],
      ['B', '90', '0', '70'],
      ['C', 'absent', '900', 'fail'],
    ]);
    expect(summaries(book)).toMatchObject([
      { average: 90, hours: 150, counts: [1, 0, 0, 0, 0] },
      { average: 45, hours: 190, counts: [1, 0, 0, 0, 1], passed: 2, failed: 1 },
      { average: null, hours: 30, failed: 1 },
    ]);
    expect(summariseSubject(book, 0)).toMatchObject({ average: 90, scored: 2 });
    expect(summariseSubject(book, 2)).toMatchObject({ average: null, passed: 2, failed: 1 });
  });

  test('can be weighted by hours, and say when hours are missing', () => {
    const book = bookOf([['A', '90', '50']], { averaging: 'weighted' });
    expect(summaries(book)[0]?.average).toBe(80);
    expect(weightingProblem(book)).toBeUndefined();
    expect(weightingProblem(withBlock(book, { row: 0, column: 4 }, [['1']]))).toContain('Subject 4');
  });

  test('of US letters are grade points', () => {
    const book = bookOf(
      [
        ['A', 'a+', '95'],
        ['B', 'A−', 'b'],
      ],
      { scale: standardScales['us-letters'] },
    );
    expect(summaries(book)).toMatchObject([
      { average: 4, band: { letter: 'A' } },
      { average: 3.35, band: { letter: 'B+' } },
    ]);
  });

  test('get the letter of the figure that is shown', () => {
    expect(summaries(bookOf([['A', '89.992', '90']]))[0]?.band?.letter).toBe('A');
    expect(formatAverage(1.005)).toBe('1.01');
  });
});

test('bands must be distinct and cover the scale', () => {
  expect(Object.values(standardScales).flatMap((scale) => scaleProblem(scale) ?? [])).toEqual([]);
  const withBand = (from: number, letter: string) =>
    scaleProblem({ ...hundred, bands: hundred.bands.with(4, { from, letter, word: '' }) });
  expect(withBand(10, 'F')).toBe('The last band must start at 0.');
  expect(withBand(60, 'F')).toContain('below the band before');
  expect(withBand(0, 'a')).toContain('Two bands');
});

describe('editing', () => {
  const book = bookOf([
    ['Émile', '70'],
    ['Zoe', ''],
    ['adam', '100'],
    ['Bo', '9'],
  ]);
  const names = ({ students }: Gradebook) => students.map(({ name }) => name);

  test('sorts names as a dictionary does, and grades as numbers with blanks last', () => {
    expect(names(sortedBy(book, 0, false))).toEqual(['adam', 'Bo', 'Émile', 'Zoe']);
    expect(names(sortedBy(book, 1, false))).toEqual(['Bo', 'Émile', 'adam', 'Zoe']);
    expect(names(sortedBy(book, 'average', true))).toEqual(['adam', 'Émile', 'Bo', 'Zoe']);
  });

  test('moves grades with their subject', () => {
    expect(withSubjects(book, placedSubjects(book).toReversed()).students[0]?.grades).toEqual(['', '', '70']);
  });

  test('makes no undo step, and no student, of a change that changes nothing', () => {
    expect(withBlock(book, { row: 0, column: 1 }, [['70,0']])).toBe(book);
    expect(withBlock(book, { row: 4, column: 0 }, [[' ', '']])).toBe(book);
  });

  test('refuses a block past the limits', () => {
    expect(() => withBlock(book, { row: 0, column: 0 }, Array(2001).fill(['A']))).toThrow('2,000 students');
    expect(() => withBlock(book, { row: 0, column: 1 }, [Array(201).fill('1')])).toThrow('200 subjects');
    expect(() => withBlock(book, { row: 0, column: 0 }, [['a'.repeat(251)]])).toThrow('250 characters');
  });
});

test('a version 1 gradebook opens, unless its rows do not match its subjects', () => {
  const text = `{"version":1,"data":{"title":"Autumn","group":"7B","term":"1","averaging":"weighted",
    "scale":{"id":"100-point","passFrom":50,"bands":[{"from":50,"letter":"P","word":"Pass"},{"from":0,"letter":"F","word":"Fail"}]},
    "subjects":[{"name":"Maths","hours":3,"kind":"exam"},{"name":"Art","hours":1,"kind":"final"},{"name":"Sport","hours":null,"kind":"credit"}],
    "students":[{"name":"Ann Lee","id":"007","grades":["60","40","pass"]}]}}`;
  const parsed = parseStored(gradebookFormat, text);
  expect(parsed.kind === 'ok' && summaries(parsed.value)).toMatchObject([
    { average: 55, band: { letter: 'P' }, hours: 4 },
  ]);
  expect(parseStored(gradebookFormat, text.replace(',"pass"', ''))).toMatchObject({ kind: 'damaged' });
});
