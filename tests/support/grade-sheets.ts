import { type ImportChoices, surveySheet } from '@shared/grades/import/understand';
import { formatAverage, summariseStudent } from '@shared/grades/statistics';
import { parseDelimited } from '@workers/grades/read-delimited';

/** Imports a CSV sheet. `results` reads like "Ann Lee 95.63 A". */
export function readSheet(text: string, choices?: ImportChoices) {
  const understood = surveySheet(parseDelimited(text).table, choices).read();
  const { book } = understood;
  const summaries = book.students.map((student) => summariseStudent(book, student));
  return {
    ...understood,
    summaries,
    subjects: book.subjects.map(({ name }) => name),
    results: summaries.map(({ average, band }, at) =>
      [book.students[at]?.name, formatAverage(average), band?.letter].filter(Boolean).join(' '),
    ),
  };
}
