import type { Gradebook, Student } from '../gradebook';
import { isInPercent } from '../rules';
import type { PageSetup } from './page-setup';
import type { Setting, Sheet } from './sheet';
import { summarySheet } from './summary';
import { transcriptSheet } from './transcript';
import { type OwnLabels, wordingFor } from './wording';

export interface ReportOptions extends PageSetup {
  /** As it is printed, except that one like 2026-12-25 is written as the language does. */
  readonly date: string;
  /** Places in the gradebook. Without it, the whole group. */
  readonly students?: readonly number[];
  readonly parts: 'both' | 'summary' | 'transcripts';
  readonly labels?: OwnLabels;
}

export interface PlannedSheet {
  readonly name: string;
  readonly build: () => Sheet;
}

/** The chosen students of one group, without the subjects in which nobody in it has anything. */
function groupBook(whole: Gradebook, group: string | undefined, chosen: readonly Student[]): Gradebook {
  const members = whole.students.filter((student) => student.group === group);
  const isUsed = whole.subjects.map((_, at) => members.some(({ grades }) => grades[at]));
  // A gradebook with no grades yet prints as a form to fill in.
  const used = <T>(list: readonly T[]) => list.filter((_, at) => isUsed[at]);
  const book = {
    ...whole,
    group: group ?? whole.group,
    students: chosen.filter((student) => student.group === group),
  };
  if (isUsed.every(Boolean) || !isUsed.some(Boolean)) return book;
  const trimmed = { ...book, subjects: used(whole.subjects) };
  // The only subject with a maximum may be an empty one, and the results must not change with it.
  if (isInPercent(trimmed) !== isInPercent(whole)) return book;
  return {
    ...trimmed,
    students: book.students.map((student) => ({ ...student, grades: used(student.grades) })),
  };
}

/** Sheets are built one at a time, so a report of any size needs little memory. */
export function planReport(whole: Gradebook, options: ReportOptions): PlannedSheet[] {
  const { students, parts } = options;
  const setting: Setting = {
    ...options,
    ...wordingFor(options.language, options.labels),
    dateText: options.date,
  };
  const chosen = students?.flatMap((at) => whole.students[at] ?? []) ?? whole.students;
  const groups = chosen.length > 0 ? [...new Set(chosen.map(({ group }) => group))] : [undefined];
  return groups.flatMap((group) => {
    const book = groupBook(whole, group, chosen);
    const name = [setting.say('Summary'), group].filter(Boolean).join(' ');
    const transcripts = book.students.map((student) => ({
      name: student.name || setting.say('Student'),
      build: () => transcriptSheet(book, student, setting),
    }));
    return [
      ...(parts === 'transcripts' ? [] : [{ name, build: () => summarySheet(book, setting) }]),
      ...(parts === 'summary' ? [] : transcripts),
    ];
  });
}
