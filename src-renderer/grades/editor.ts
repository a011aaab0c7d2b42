// The open gradebook, its undo history, and the selection in its grid.
import { create } from 'zustand';
import type { SavedFile } from '@shared/grades/stored';
import { type Area, type Position, withBlock } from '@shared/grades/edits';
import { type Gradebook, emptyGradebook } from '@shared/grades/gradebook';
import { stored } from '../app/stored';

const maxUndoSteps = 200;

interface Step {
  readonly book: Gradebook;
  /** The active cell. The row after the last student is where a new one is typed. */
  readonly cursor: Position;
  /** The other corner of the selection. */
  readonly corner: Position;
}

export interface Editor extends Step {
  readonly isOpen: boolean;
  /** Counts the gradebooks opened so far, to tell one from the next. */
  readonly opening: number;
  /** The file that is being read. */
  readonly reading?: string;
  /** What the file holds. Unset for work that is in no gradebook file. */
  readonly saved?: Gradebook;
  readonly file?: SavedFile;
  /** The sheet that it was imported from. */
  readonly source?: string;
  readonly isRecovered?: boolean;
  readonly past: readonly Step[];
  readonly future: readonly Step[];
  /** Names the field being typed in, whose keystrokes make one undo step. */
  readonly run?: string;
  /** Text in the active cell that is not yet in the gradebook. Arrows move the caret once `keepsArrows`. */
  readonly typing?: { readonly text: string; readonly keepsArrows: boolean };
}

const home = { row: 0, column: 0 };
const closed: Editor = {
  isOpen: false,
  opening: 0,
  book: emptyGradebook,
  saved: emptyGradebook,
  cursor: home,
  corner: home,
  past: [],
  future: [],
};

export const useEditor = create<Editor>(() => closed);
export const editor = useEditor.getState;
export const preferences = stored('grades');

export function isDirty({ book, saved }: Editor): boolean {
  return book !== saved;
}

export function openEditor(opened: Pick<Editor, 'book' | 'saved' | 'file' | 'source' | 'isRecovered'>): void {
  useEditor.setState(
    { ...closed, saved: undefined, ...opened, isOpen: true, opening: editor().opening + 1 },
    true,
  );
}

export function closeEditor(): void {
  useEditor.setState({ ...closed, opening: editor().opening + 1 }, true);
}

function clamp({ row, column }: Position, { students, subjects }: Gradebook): Position {
  return {
    row: Math.max(0, Math.min(row, students.length)),
    column: Math.max(0, Math.min(column, subjects.length)),
  };
}

export function selectedArea({ cursor, corner }: Pick<Step, 'cursor' | 'corner'>): Area {
  return {
    top: Math.min(cursor.row, corner.row),
    left: Math.min(cursor.column, corner.column),
    bottom: Math.max(cursor.row, corner.row),
    right: Math.max(cursor.column, corner.column),
  };
}

export function select(cursor: Position, corner = cursor): void {
  commitTyping();
  const { book } = editor();
  useEditor.setState({ cursor: clamp(cursor, book), corner: clamp(corner, book), run: undefined });
}

/** Makes an undoable change. */
export function change(edit: (book: Gradebook) => Gradebook, run?: string): void {
  commitTyping();
  const { book: before, cursor, corner, past, run: lastRun } = editor();
  const book = edit(before);
  if (book === before) return;
  useEditor.setState({
    book,
    cursor: clamp(cursor, book),
    corner: clamp(corner, book),
    past: run && run === lastRun ? past : [...past.slice(1 - maxUndoSteps), { book: before, cursor, corner }],
    future: [],
    run,
  });
}

export function commitTyping(): void {
  const { typing, cursor } = editor();
  if (!typing) return;
  useEditor.setState({ typing: undefined });
  change((book) => withBlock(book, cursor, [[typing.text]]));
}

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  const state = editor();
  const step = state[from].at(-1);
  if (!step) return;
  // The step keeps its own place, so that both undo and redo show the cells that they change.
  useEditor.setState({
    book: step.book,
    cursor: clamp(step.cursor, step.book),
    corner: clamp(step.corner, step.book),
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], { ...step, book: state.book }],
    run: undefined,
  });
}

export const undo = () => travel('past', 'future');
export const redo = () => travel('future', 'past');
