import { describe, expect, test } from 'vitest';
import { formatAverage } from '@shared/grades/statistics';
import { twindeck } from '../../../support/unit';

const samples = process.env.TWINDECK_SAMPLES;

describe.skipIf(!samples)('a teacher’s sheet', () => {
  test.each([
    ['points-row.csv', 2, 3, '95.63 A, 78.75 C'],
    ['outof.csv', 2, 3, '96.25 A, 78.75 C'],
    ['weight.csv', 2, 3, '70.00 C, 81.00 B'],
    ['canvas.csv', 3, 3, '95.63 A, 79.33 C, 61.88 D'],
    ['classroom.csv', 4, 4, '95.56 A, 78.75 C, 61.67 D, 88.75 B'],
    ['moodle-small.csv', 2, 2, '95.00 null, 80.00 null'],
    ['moodle-pct.csv', 2, 2, '95.45 A, 77.27 C'],
    ['german.csv', 3, 3, '1.33 1, 4.67 5, 2.33 2'],
    ['french.csv', 2, 3, '18.17 A, 10.83 D'],
    ['spanish.csv', 2, 3, '9.50 A, 5.33 D'],
    ['journal.xlsx', 28, 16, '7.50 B'],
    ['journal-days.xlsx', 2, 6, '90.00 A, 75.75 C'],
    ['multi.ods --all-sheets', 4, 2, '87.50 B, 71.00 C, 62.50 D, 95.50 A'],
    ['multi.xls --all-sheets', 4, 2, '87.50 B, 71.00 C, 62.50 D, 95.50 A'],
    ['multi.xls --sheet 7B', 2, 2, '62.50 D, 95.50 A'],
  ])('%s has %i students and %i subjects', async (args, studentCount, subjectCount, first) => {
    const { status, stdout } = await twindeck(['grades', '--json', ...args.split(' ')], {
      cwd: `${samples}/grades`,
    });
    const { students, subjects } = JSON.parse(stdout);
    const results = students.map(({ average, letter }) => `${formatAverage(average)} ${letter}`).join(', ');
    expect([status, students.length, subjects.length, results.slice(0, first.length)]).toEqual([
      0,
      studentCount,
      subjectCount,
      first,
    ]);
  });
});
