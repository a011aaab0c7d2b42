import { describe, expect, test } from 'vitest';
import { readSheet } from '../../../support/grade-sheets';

describe('Canvas', () => {
  const sheet = (score: string) =>
    [
      'LastName;FirstName;ID;SIS User ID;SIS Login ID;Section;Essay (31);Attendance (32);Bonus (33);Labs Current Score;Current Score;Final Score;Current Grade',
      ';;;;;;Manual Posting;;;;;;',
      '    Points Possible;;;;;;100,00;20,00;0,00;(read only);(read only);(read only);(read only)',
      `Lee;Ann;41;S1;alee;BIO 1;85,00;21,00;2,00;90,00;${score};90,00;A-`,
      'Chen;Bo;42;S2;bchen;BIO 1;78,00;EX;N/A;78,00;78,00;78,00;C+',
      'Student;Test;49;;8f3a;BIO 1;;;;;;0,00;F',
    ].join('\n');

  test('gives its assignments and real students, with extra credit', () => {
    expect(readSheet(sheet('90,00'))).toMatchObject({
      subjects: ['Essay', 'Attendance', 'Bonus'],
      results: ['Lee Ann 90.00 A', 'Chen Bo 78.00 C'],
      book: { group: 'BIO 1', students: [{ id: 'S1' }, { id: 'S2' }] },
      notes: expect.arrayContaining(['Every result agrees with Canvas’s Current Score.']),
      problems: [],
    });
  });

  test('has its total compared with ours, and taken on request', () => {
    expect(readSheet(sheet('84,50')).problems).toContain(
      'Row 4 (Lee Ann): the result here is 90.00, but Canvas’s Current Score is 84.5.',
    );
    expect(readSheet(sheet('84,50'), { averaging: 'platform' })).toMatchObject({
      results: ['Lee Ann 84.50 B', 'Chen Bo 78.00 C'],
      problems: [],
    });
  });
});

describe('Moodle', () => {
  const sheet = (columns: string, ann: string, bo: string) =>
    readSheet(
      `First name,Last name,ID number,Institution,Email address,${columns},Last downloaded from this course\n` +
        `Ann,Lee,1001,,a@b.example,${ann},1798282000\nBo,Chen,1002,,b@b.example,${bo},1798282000`,
    );

  test('has maxima that follow from points and percentages', () => {
    const columns =
      'Quiz: A (Real),Quiz: A (Percentage),Quiz: A (Letter),Quiz: A (Feedback),Quizzes total (Real),Quiz: B (Real),Quiz: B (Percentage),Course total (Percentage)';
    expect(
      sheet(columns, '10,66.67 %,D,ok,10,140,93.33 %,90.91 %', '-,-,-,,-,120,80.00 %,80.00 %'),
    ).toMatchObject({
      book: { subjects: [{ max: 15 }, { max: 150 }] },
      results: ['Ann Lee 90.91 A', 'Bo Chen 80.00 B'],
      problems: [],
    });
  });

  test.each([
    ['195', 'Ann Lee 195.00'],
    ['88.5', 'Ann Lee 88.50'],
  ])('without maxima gives its course total of %s, and no letter', (total, result) => {
    expect(
      sheet('Quiz: A (Real),Quiz: B (Real),Course total (Real)', `19,176,${total}`, '15,65,80'),
    ).toMatchObject({
      results: [result, 'Bo Chen 80.00'],
      notes: expect.arrayContaining([expect.stringContaining('names no maxima')]),
      problems: [],
    });
  });

  test('with percentages alone gives its course total', () => {
    const columns = 'Quiz: A (Percentage),Quiz: B (Percentage),Course total (Percentage)';
    expect(sheet(columns, '50 %,100 %,95.45 %', '70 %,70 %,70 %').results).toEqual([
      'Ann Lee 95.45 A',
      'Bo Chen 70.00 C',
    ]);
  });
});

test('Google Classroom’s rows of dates and points are no students', () => {
  const text =
    'Last Name,First Name,Email Address,Overall Grade,Essay,Attendance,Poll\nDate,,,,5 Sep,12 Sep,1 Oct\nPoints,,,,100,10,\n' +
    'Lee,Ann,a@b.example,95.45%,95,10,\nChen,Bo,b@b.example,70%,78,Excused,';
  expect(readSheet(text)).toMatchObject({
    results: ['Lee Ann 95.45 A', 'Chen Bo 78.00 C'],
    problems: [expect.stringContaining('differ'), expect.stringMatching(/^Row 5 .* 78.00, but .* is 70\.$/)],
  });
});
