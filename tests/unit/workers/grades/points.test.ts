import { describe, expect, test } from 'vitest';
import { placedSubjects, withBlock, withSubjects } from '@shared/grades/edits';
import { summariseStudent, weightingProblem } from '@shared/grades/statistics';
import { readSheet } from '../../../support/grade-sheets';

const marks = 'Ann Lee,95,10,48\nBo Chen,78,7,41';
const headings = 'Name,Essay,Quiz,Test';

describe('153 of 160 points are an A in a sheet with', () => {
  test.each(
    Object.entries({
      ...Object.fromEntries(
        [
          'Points',
          'Max',
          'MAX.',
          'Maximum',
          'Out of',
          'Points possible',
          'Max. Punkte',
          'Total points',
          'Total',
          'Points (max.)',
        ].map((label) => [`a row “${label}”`, `${headings}\n${label},100,10,50\n${marks}`]),
      ),
      'that row at the bottom': `${headings}\n${marks}\nMax,100,10,50`,
      'that row under the averages': `${headings}\n${marks}\nAverage,86.5,8.5,44.5\nOut of,100,10,50`,
      'that row above the headings': `Points,100,10,50\n${headings}\n${marks}`,
      'that row without a label': `${headings}\n,/100,/10,/50\n${marks}`,
      'brackets without a label': `${headings}\n,(100),(10),(50)\n${marks}`,
      'a score of its own':
        'Name,Essay /100,Quiz /10,Test /50,Score\nAnn Lee,95,10,48,96\nBo Chen,78,7,41,79',
      'the names last': 'Essay,Quiz,Test,Name\n100,10,50,Points\n95,10,48,Ann Lee\n78,7,41,Bo Chen',
      'full-width and exponent figures': `${headings}\nPoints,1.0E+02,１０,50\n${marks}`,
      'units in that row': `${headings}\nPoints,100 pts,10 pts,50 pts\n${marks}`,
      'a total and a grade': `${headings},Total,Grade\nPoints,100,10,50,160,\nAnn Lee,95,10,48,153,A\nBo Chen,78,7,41,126,C`,
      'maxima in the headings': `Name,Essay (out of 100),Quiz 1 (10),Test /50\n${marks}`,
      'other spellings of them': `Name,Essay [100 pts],Quiz 1/10,Test (max. 50)\n${marks}`,
      'one name twice': `Name,Essay (100),Test (10),Test (50)\n${marks}`,
      'a total with a maximum':
        'Name,Essay (100),Quiz (10),Test (50),Total (160)\nAnn Lee,95,10,48,153\nBo Chen,78,7,41,126',
      'fractions in the cells': `${headings}\nAnn Lee,95/100,10/10,48/50\nBo Chen,78/100,7/10,41/50`,
      'a percentage among points': `${headings}\nPoints,100,10,50\nAnn Lee,95,100%,48/50\nBo Chen,78,70%,82%`,
      'columns of maxima':
        'Name,Essay,Out of,Quiz,Out of,Test,Out of\nAnn Lee,95,100,10,10,48,50\nBo Chen,78,100,7,10,41,50',
      'one row a grade':
        'Student,Assignment,Score,Max\nAnn Lee,Essay,95,100\nAnn Lee,Rest,58,60\nBo Chen,Essay,78,100\nBo Chen,Rest,48,60',
    }),
  )('%s', (_, text) => {
    expect(readSheet(text)).toMatchObject({ results: ['Ann Lee 95.63 A', 'Bo Chen 78.75 C'], problems: [] });
  });
});

test('blank and excused work is on neither side, and a zero is on both', () => {
  const { summaries } = readSheet(`${headings}\nPoints,100,10,50\nAnn Lee,90,,excused\nBo Chen,90,0,45`);
  expect(summaries.map(({ points }) => points)).toEqual([
    { earned: 90, possible: 100 },
    { earned: 135, possible: 160 },
  ]);
});

test.each([
  ['a copy', 'Name,Test,Test (2)\nAnn Lee,2,2\nBo Chen,5,1'],
  ['numbered copies', 'Name,Test (1),Test (2)\nAnn Lee,1,2'],
  ['an ID', 'Name,Essay (48211),Quiz (48212)\nAnn Lee,90,80'],
  ['a year', 'Name,History (2024),Art 2025/26\nAnn Lee,90,80'],
  ['a course code', 'Name,Biology (101),Art (310)\nAnn Lee,90,80'],
  ['far above every mark', 'Name,Algebra (35),Art (70)\nAnn Lee,10,11'],
  ['less than the marks', 'Name,Maths (5),Art (3)\nAnn Lee,90,80'],
])('a number that is %s is no maximum', (_, text) => {
  const { book } = readSheet(text);
  expect([book.averaging, ...book.subjects.map(({ max }) => max)]).toEqual(['plain', undefined, undefined]);
});

test('a hard test keeps its maximum among others', () => {
  expect(readSheet('Name,Quiz (10),Test (40)\nAnn Lee,1,39').results).toEqual(['Ann Lee 80.00 B']);
});

test('a column that adds up the others is not counted in silence', () => {
  expect(readSheet('Name,Quiz /10,Test /50,Unit 1\nAnn Lee,10,48,58').problems).toEqual([
    expect.stringContaining('Unit 1 has no clear maximum'),
  ]);
});

test('a row “Max” of uneven figures gives the maxima, even among first names', () => {
  expect(readSheet('Name,Essay,Quiz\nMax,24,12\nAnn,18,9').results).toEqual(['Ann 75.00 C']);
});

test('a student may be called Marks', () => {
  expect(readSheet('Surname,First name,Art\nMarks,Ann,100\nWorth,Bo,80').results).toEqual([
    'Marks Ann 100.00 A',
    'Worth Bo 80.00 B',
  ]);
});

test('Max can be a student, and a maximum a statistic', () => {
  expect(readSheet('Name,Art,Maths\nMax,93,88\nAnn,80,70').results).toEqual(['Max 90.50 A', 'Ann 75.00 C']);
  expect(readSheet('First name,Surname,Art\nMax,Ott,100\nAnn,Lee,80').results).toHaveLength(2);
  expect(readSheet('Name,Art\nAnn Lee,90\nBo Chen,70\nMaximum,90').results).toEqual([
    'Ann Lee 90.00 A',
    'Bo Chen 70.00 C',
  ]);
});

test('points above a maximum are a problem, unless they are extra credit', () => {
  const text = 'Name,Quiz /10,Test /40\nAnn Lee,12,36';
  expect(readSheet(text).problems).toEqual([expect.stringContaining('12 is more than the maximum of 10')]);
  expect(readSheet(text, { allowsExtra: true })).toMatchObject({
    results: ['Ann Lee 96.00 A'],
    problems: [],
  });
});

test.each([
  `${headings}\nPoints,100,,50\n${marks}`,
  'Name,Quiz (10),Test (50)\nAnn Lee,100,48\nBo Chen,7,41',
])('a subject without a clear maximum is a problem in %j', (text) =>
  expect(readSheet(text).problems).toEqual([expect.stringMatching(/^Quiz.* has no clear maximum/)]),
);

describe('weights', () => {
  const grades = 'Ann Lee,100,100,50\nBo Chen,60,,95';

  test.each([
    `${headings}\nWeight,20%,20%,60%\n${grades}`,
    `${headings}\nWeight (%),20,20,60\n${grades}`,
    `Name,Essay (20%),Quiz 20%,Test (60 %)\n${grades}`,
    `${headings}\nPoints,10,20,40\nWeight,20%,20%,60%\nAnn Lee,10,20,20\nBo Chen,6,,38`,
    'Name,"Essay (10 pts, 20%)",Quiz (20%) /20,Test /40 (60%)\nAnn Lee,10,20,20\nBo Chen,6,,38',
  ])('are read from %j', (text) => {
    expect(readSheet(text)).toMatchObject({ results: ['Ann Lee 70.00 C', 'Bo Chen 86.25 B'], problems: [] });
  });

  test('that are plain numbers stay hours', () => {
    const { book } = readSheet(`${headings}\nWeight,1,1,3\n${grades}`);
    expect([book.averaging, book.subjects[2]]).toEqual(['plain', { name: 'Test', hours: 3, kind: 'exam' }]);
  });

  test('that are called coefficients weight the average', () => {
    expect(readSheet('Nom;Maths;Anglais\nCoef.;3;1\nLéa;8;18').results).toEqual(['Léa 10.50 D']);
  });

  test('that no mark exceeds are the points possible', () => {
    expect(readSheet('Name,Midterm (40%),Exam (60%)\nAnn Lee,36,55').results).toEqual(['Ann Lee 91.00 A']);
  });

  test('that are missing are reported', () => {
    expect(weightingProblem(readSheet(`${headings}\nWeight,40%,,60%\n${grades}`).book)).toContain('Quiz');
  });
});

test('giving subjects maxima changes the rule, and taking them away changes it back', () => {
  const { book } = readSheet(`${headings}\n${marks}`);
  const maxima = [100, 10, 50];
  const pointed = withSubjects(
    book,
    placedSubjects(book).map((subject, at) => ({ ...subject, max: maxima[at] })),
  );
  const typed = withBlock(pointed, { row: 0, column: 2 }, [['50%']]);
  expect(typed.students.map((student) => summariseStudent(typed, student).average)).toEqual([92.5, 78.75]);
  expect(withSubjects(pointed, placedSubjects(book)).averaging).toBe('plain');
});
