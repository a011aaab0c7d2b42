import { describe, expect, test } from 'vitest';
import { type ImportChoices, surveySheet } from '@shared/grades/import/understand';
import { parseDelimited } from '@workers/grades/read-delimited';
import { largeSheet } from '../../../support/gradebooks';

const read = (text: string, choices?: ImportChoices) =>
  surveySheet(parseDelimited(text).table, choices).read();

function essence(text: string) {
  const { book, problems } = read(text);
  return {
    subjects: book.subjects.map(({ name }) => name),
    students: book.students.map(({ name, grades }) => [name, ...grades]),
    problems,
  };
}

const clean = {
  subjects: ['Maths', 'History'],
  students: [
    ['Ann Lee', '90', '85.5'],
    ['Bo Chen', 'absent', ''],
  ],
  problems: [],
};

describe('the same grades are read from a sheet with', () => {
  test.each(
    Object.entries({
      commas: 'Student,Maths,History\nAnn Lee,90,85.5\nBo Chen,absent,\n',
      'semicolons and decimal commas': 'Student;Maths;History\r\nAnn Lee;90,0;85,5\r\nBo Chen;absent;\r\n',
      'tabs and old Mac line ends': 'Student\tMaths\tHistory\rAnn Lee\t90\t85,5\rBo Chen\tabsent',
      'a declared separator': 'sep=;\nStudent;Maths;History\nAnn Lee;90;85,5\nBo Chen;absent;-',
      'stray spaces and quotes': ' STUDENT , Maths,History \nAnn\u00a0 Lee, 90 , "85,5"\n"Bo Chen" ,Absent, ',
      'a title and empty rows':
        'Results, autumn\nTerm:,2\n,,\n,Name,Maths,History,\n\n,Ann Lee,90,85.5\n\n,Bo Chen,absent,\n',
      'numbers and IDs': '№,ID,Name,Maths,History\n1,17,Ann Lee,90,85.5\n2,18,Bo Chen,absent,\n3,,,,',
      'an unnamed index': ',Name,Maths,History\n0,Ann Lee,90,85.5\n1,Bo Chen,absent,NaN',
      'names in two columns': 'First name,Last_Name,Maths,History\nAnn,Lee,90,85.5\nBo,Chen,absent,',
      '“Name” beside “Surname”': 'Name,Surname,Maths,History\nAnn,Lee,90,85.5\nBo,Chen,absent,',
      'a full name beside its parts':
        'Full name,First,Last,Maths,History\nAnn Lee,Ann,Lee,90,85.5\nBo Chen,Bo,Chen,absent,',
      'an unknown heading for names':
        'Class list\nOpiskelija,Maths,History\nAnn Lee,90,85.5\nBo Chen,absent,',
      'no heading for names': ',Maths,History\nAnn Lee,90%,85.5%\nBo Chen,absent,',
      'two rows of headings': 'Student,Grades,\n,Maths,History\nAnn Lee,90,85.5\nBo Chen,absent,',
      'its own totals and remarks':
        'Student,Maths,History,Average,Comments\nAnn Lee,90,85.5,87.75,good\nBo Chen,absent,,,\nAverage,90,85.5\nMax,90,85.5\nTeacher: J. Ortiz',
      'a repeated header and a footer':
        'Student,Maths,History\nAnn Lee,90,85.5\nStudent,Maths,History\nBo Chen,absent,\n\nRiverside School',
      'one row a grade':
        'student,subject,grade\nAnn Lee,Maths,90\nBo Chen,MATHS,absent\nann lee,History,85.5',
      'one row a grade, reordered and numbered':
        'ID;Mark;Course;First name;Surname\n1;90;Maths;Ann;Lee\n2;85,5;History;Ann;Lee\n3;absent;Maths;Bo;Chen',
      'one row a grade, with merged names':
        'Student,Subject,Grade\nAnn Lee,Maths,90\n,History,85.5\nBo Chen,Maths,absent',
      'one row a grade, in another language':
        'Opiskelija,Aine,Arvosana\nAnn Lee,Maths,90\nAnn Lee,History,85.5\nBo Chen,Maths,absent',
    }),
  )('%s', (_, text) => expect(essence(text)).toEqual(clean));
});

test('title lines, hours and kinds are picked up', () => {
  const { book } = read('Autumn results\nGroup: 7B,,Term,2\nStudent,Maths (120 h),Sport\nAnn Lee,90,Pass');
  expect(book).toMatchObject({
    title: 'Autumn results',
    group: '7B',
    term: '2',
    subjects: [
      { name: 'Maths', hours: 120, kind: 'exam' },
      { name: 'Sport', hours: null, kind: 'credit' },
    ],
  });
  expect(read('Student,Subject,Hours,Type,Grade\nAnn Lee,Thesis,300,Final exam,90').book.subjects).toEqual([
    { name: 'Thesis', hours: 300, kind: 'final' },
  ]);
});

test('namesakes stay apart, and so do subjects with one name', () => {
  expect(essence('Student,Test,Test\nAnn Lee,90,80\nAnn Lee,70,60')).toEqual({
    subjects: ['Test', 'Test (2)'],
    students: [
      ['Ann Lee', '90', '80'],
      ['Ann Lee', '70', '60'],
    ],
    problems: [],
  });
  expect(
    essence('ID,Student,Subject,Grade\n1,Ann Lee,Art,90\n2,Ann Lee,Art,70\n2,Ann Lee,Maths,60').students,
  ).toEqual([
    ['Ann Lee', '90', ''],
    ['Ann Lee', '70', '60'],
  ]);
});

test.each([
  ['5,4,3', '5-point'],
  ['11,4,9', '12-point'],
  ['A-,b+,90', 'us-letters'],
  ['5,4,90', '100-point'],
])('the grades %s suggest the scale %s, which can be overruled', (grades, scale) => {
  const text = `Student,Art,Maths,Music\nAnn Lee,${grades}`;
  expect(read(text).book.scale.id).toBe(scale);
  expect(read(text, { scaleId: '12-point' }).book.scale.id).toBe('12-point');
});

test('whatever is left out is mentioned', () => {
  expect(read('Student,Town,Maths,Total\nAnn Lee,Leeds,90,90\nAverage,,90').notes).toEqual([
    expect.stringContaining('column B (Town)'),
    expect.stringContaining('column D (Total)'),
    expect.stringContaining('Row 3'),
  ]);
});

test.each([
  ['Student,Maths\n\nAnn Lee,90\nBo Chen,9O', /^Row 4 \(Bo Chen\), Maths: “9O” is not a grade/],
  ['Student,Maths\nAnn Lee,90\nBo Chen,85,5', /^Row 3: “5” is in column C, which has no heading/],
  ['Student,Maths\nAnn Lee,90\n,70', /^Row 3 has grades but no student/],
  ['Student,Maths\nHours,"1,200"\nAnn Lee,90', /^Row 2: “1,200” is not a clear number of hours/],
  [
    'Student,Subject,Grade\nAnn Lee,Art,90\nAnn Lee,Art,70',
    /^Row 3: Ann Lee already has a grade in Art, on row 2/,
  ],
  [
    'Student,Subject,Grade\nAnn Lee,Art,90\nAnn Lee,Maths,80\n,Music,70',
    /^Row 4 was left out: it names no student/,
  ],
])('what is unclear in %j is reported with its row', (text, problem) => {
  expect(read(text).problems).toEqual([expect.stringMatching(problem)]);
});

test.each([
  ['nothing', '\n\n', 'empty'],
  ['no headings', 'Ann Lee,90,80\nBo Chen,70,60', 'Row 1 holds grades, but no row above it'],
  ['an open quote', 'Student,Maths\n"Ann Lee,90\nBo Chen,70', 'Row 2 has a quotation mark'],
  [
    'a split decimal',
    'Student,Subject,Grade\nAnn Lee,Art,90\nAnn Lee,Maths,85,5',
    'Row 3 has a grade in both',
  ],
  ['two tables', 'Student,Maths\nAnn Lee,90\nStudent,Art\nAnn Lee,70', 'Row 3 starts a second table'],
  ['students across the top', 'Subject,Ann Lee,Bo Chen\nMaths,90,70', 'Students go down the sheet'],
  ['too many students', largeSheet(2001, 1), 'at most 2,000 students'],
  ['too many subjects', largeSheet(1, 201), 'at most 200 subjects'],
  [
    'a name without end',
    `Student,Maths\n${'a'.repeat(251)},90`,
    'Row 2 has a name or grade of more than 250',
  ],
])('a sheet with %s is refused', (_, text, message) => {
  expect(() => read(text)).toThrow(message);
});
