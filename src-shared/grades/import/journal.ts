// What a class journal spells differently from other sheets.
import type { Reading } from './layouts';

/** Turns a journal's one-letter absences into the mark, and says which columns stay out of the average. */
export function settleJournal({ subjects, students, notes }: Reading): void {
  if (!subjects.some(({ kind }) => kind === 'lesson')) return;
  const texts = students.flatMap(({ entries }) => entries.map((entry) => entry?.text ?? ''));
  // Beside a B or a C, an A is a grade.
  const hasLetters = texts.some((text) => /^([b-d][+-]?|a[+-])$/i.test(text));
  const isAbsence = (text: string) => /^[nаб]$/i.test(text) || (!hasLetters && /^a$/i.test(text));
  const spelled = [...new Set(texts.filter(isAbsence))];
  if (spelled.length > 0) notes.push(`“${spelled.join('” and “')}” in a lesson was read as an absence.`);
  for (const student of students)
    student.entries = student.entries.map((entry) =>
      entry && isAbsence(entry.text) ? { ...entry, text: 'absent' } : entry,
    );
  const termMarks = subjects.filter(({ kind }) => kind === 'term').map(({ name }) => name);
  if (termMarks.length > 0)
    notes.push(`Term marks stay out of the average of the lessons: ${termMarks.join(', ')}.`);
}
