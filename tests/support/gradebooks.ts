/** A CSV sheet with hours, and grades from 50 to 100 that are the same on every run. */
export function largeSheet(students: number, subjects: number, separator = ',') {
  const row = (label: string, cell: (subject: number) => string | number) =>
    [label, ...Array.from({ length: subjects }, (_, subject) => cell(subject))].join(separator);
  return [
    row('Student', (subject) => `Subject ${subject + 1}`),
    row('Hours', (subject) => 30 * (1 + (subject % 4))),
    ...Array.from({ length: students }, (_, student) =>
      row(
        `Student ${student + 1}`,
        (subject) => 50 + ((student * 31 + subject * 17 + student * subject) % 51),
      ),
    ),
  ].join('\n');
}
