import type { Gradebook } from '../gradebook';
import type { Sheet } from './sheet';
import { summarySheet } from './summary';
import { transcriptSheet } from './transcript';

export interface ReportOptions {
  readonly paper: 'a4' | 'letter';
  /** As it is printed. */
  readonly date: string;
  /** Places in the gradebook. Without it, the whole group. */
  readonly students?: readonly number[];
  readonly parts: 'both' | 'summary' | 'transcripts';
}

export interface PlannedSheet {
  readonly name: string;
  readonly build: () => Sheet;
}

/** Sheets are built one at a time, so a report of any size needs little memory. */
export function planReport(whole: Gradebook, { students, parts, date }: ReportOptions): PlannedSheet[] {
  const book = students ? { ...whole, students: students.flatMap((at) => whole.students[at] ?? []) } : whole;
  const transcripts = book.students.map((student) => ({
    name: student.name || 'Student',
    build: () => transcriptSheet(book, student, date),
  }));
  return [
    ...(parts === 'transcripts' ? [] : [{ name: 'Summary', build: () => summarySheet(book) }]),
    ...(parts === 'summary' ? [] : transcripts),
  ];
}
