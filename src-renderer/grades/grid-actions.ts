import {
  type Area,
  cellText,
  mapArea,
  placedSubjects,
  sortedBy,
  withBlock,
  withStudentInserted,
  withSubjects,
} from '@shared/grades/edits';
import { limits } from '@shared/grades/gradebook';
import { isNameHeading } from '@shared/grades/import/header';
import type { Table } from '@shared/grades/import/table';
import { invalidGrades } from '@shared/grades/statistics';
import { UserError } from '@shared/failure';
import { formatBytes, plural } from '@shared/text/format';
import { request } from '../app/ipc';
import { showToast } from '../ui/toasts';
import { change, editor, select, selectedArea } from './editor';

export function focusGrid(): void {
  document.querySelector<HTMLElement>('.grades-grid')?.focus({ preventScroll: true });
}

const startOf = ({ top, left }: Area) => ({ row: top, column: left });

function fill(area: Area, text: Parameters<typeof mapArea>[1]): void {
  change((book) => withBlock(book, startOf(area), mapArea(area, text)));
}

export function clearSelection(): void {
  fill(selectedArea(editor()), () => '');
}

/** Copies the selection's top row downwards; with one row selected, copies the row above into it. */
export function fillDown(): void {
  const area = selectedArea(editor());
  const row = area.top === area.bottom ? area.top - 1 : area.top;
  if (row >= 0) fill(area, ({ column }) => cellText(editor().book, { row, column }));
}

export function copySelection(): Promise<void> {
  const quote = (text: string) => (text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text);
  const block = mapArea(selectedArea(editor()), (position) => quote(cellText(editor().book, position)));
  return request('desktop:copy-text', block.map((cells) => `${cells.join('\t')}\n`).join(''));
}

export async function cutSelection(): Promise<void> {
  const area = selectedArea(editor());
  await copySelection();
  fill(area, () => '');
}

export async function paste(): Promise<void> {
  const area = selectedArea(editor());
  const text = await request('desktop:read-text');
  if (text === '') return;
  if (text.length > limits.fileBytes)
    throw new UserError(
      'too-large',
      `The clipboard holds more than ${formatBytes(limits.fileBytes)} of text.`,
    );
  const table = JSON.parse(await request('grades:split-block', text)) as Table;
  const { book } = editor();
  const isEmpty = book.students.length + book.subjects.length === 0;
  if (isEmpty && table.length > 1 && table.slice(0, 10).some((cells) => cells.some(isNameHeading))) {
    const imported = await (await import('./ImportDialog')).previewImport({ table });
    if (!imported) return;
    const { title, group, term } = imported;
    return change((old) => ({
      ...imported,
      title: old.title || title,
      group: old.group || group,
      term: old.term || term,
    }));
  }
  const width = table.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  if (table.length <= 1 && width <= 1) return fill(area, () => table[0]?.[0] ?? '');
  const pasted = withBlock(book, startOf(area), table);
  // Reading a large block and drawing it in one task would be felt as a stall.
  await new Promise((resume) => setTimeout(resume));
  change((old) => (old === book ? pasted : withBlock(old, startOf(area), table)));
  select(startOf(area), { row: area.top + table.length - 1, column: area.left + width - 1 });
  const added = editor().book.subjects.length - book.subjects.length;
  if (added > 0)
    showToast(`The block reached past the last subject, so it added ${plural(added, 'subject')}.`);
}

export function selectAll(): void {
  const { students, subjects } = editor().book;
  select({ row: 0, column: 0 }, { row: students.length - 1, column: subjects.length });
}

export function insertStudent(): void {
  const row = selectedArea(editor()).top;
  change((book) => withStudentInserted(book, row));
  select({ row, column: 0 });
}

export function deleteStudents(): void {
  const { top, bottom, left } = selectedArea(editor());
  change((book) => ({ ...book, students: book.students.toSpliced(top, bottom - top + 1) }));
  select({ row: top, column: left });
}

export function deleteSubjects(): void {
  const { left, right } = selectedArea(editor());
  change((book) =>
    withSubjects(
      book,
      placedSubjects(book).filter((_, at) => at + 1 < left || at + 1 > right),
    ),
  );
  select(editor().cursor);
}

export function sort(column: number | 'average', isDescending: boolean): void {
  change((book) => sortedBy(book, column, isDescending));
}

export function goToNextInvalid(): void {
  const { book, cursor } = editor();
  const all = invalidGrades(book).map(({ student, subject }) => ({ row: student, column: subject + 1 }));
  const next =
    all.find(({ row, column }) => row > cursor.row || (row === cursor.row && column > cursor.column)) ??
    all[0];
  if (!next) return showToast('Every grade is valid.');
  select(next);
  focusGrid();
}
