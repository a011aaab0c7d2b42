// Moving and typing in the grid, as in a spreadsheet. Keys that are not claimed here go on to the commands.
import type { KeyboardEvent } from 'react';
import { flushSync } from 'react-dom';
import { type Position, cellText } from '@shared/grades/edits';
import { commitTyping, editor, select, useEditor } from './editor';
import { focusGrid } from './grid-actions';

const arrows: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Where a run of Tabs began, so that Enter starts the next row there. */
let tabRun: { readonly column: number; readonly reached: Position } | undefined;

/** The field has the focus on return, so the key that is being pressed lands in it. */
export function startTyping(keepsText: boolean): void {
  const { book, cursor } = editor();
  select(cursor);
  flushSync(() =>
    useEditor.setState({ typing: { text: keepsText ? cellText(book, cursor) : '', keepsArrows: keepsText } }),
  );
}

function destination(
  key: string,
  isFar: boolean,
  { row, column }: Position,
  pageRows: number,
): Position | undefined {
  const { students, subjects } = editor().book;
  const lastRow = Math.max(0, students.length - 1);
  const [down, across] = arrows[key] ?? [];
  if (down !== undefined && across !== undefined) {
    if (!isFar) return { row: row + down, column: column + across };
    return down ? { row: down > 0 ? lastRow : 0, column } : { row, column: across > 0 ? subjects.length : 0 };
  }
  if (key === 'Home') return { row: isFar ? 0 : row, column: 0 };
  if (key === 'End') return { row: isFar ? lastRow : row, column: subjects.length };
  if (key === 'PageUp') return { row: row - pageRows, column };
  return key === 'PageDown' ? { row: row + pageRows, column } : undefined;
}

const isAt = (a: Position, b: Position) => a.row === b.row && a.column === b.column;

/** False at either end of the grid, where Tab leaves it. */
function tab(isBackwards: boolean): boolean {
  const { book, cursor } = editor();
  const width = book.subjects.length + 1;
  const place = cursor.row * width + cursor.column + (isBackwards ? -1 : 1);
  if (place < 0 || place > book.students.length * width) return false;
  const reached = { row: Math.floor(place / width), column: place % width };
  const start = tabRun && isAt(tabRun.reached, cursor) ? tabRun.column : cursor.column;
  tabRun = reached.row === cursor.row ? { column: start, reached } : undefined;
  select(reached);
  return true;
}

function enter(isBackwards: boolean): void {
  const { cursor } = editor();
  const column = tabRun && isAt(tabRun.reached, cursor) ? tabRun.column : cursor.column;
  tabRun = undefined;
  select({ row: cursor.row + (isBackwards ? -1 : 1), column });
}

function claim(event: KeyboardEvent, pageRows: number): boolean {
  const { key, shiftKey } = event;
  const hasControl = event.ctrlKey || event.metaKey;
  const { typing, cursor, corner } = editor();
  if (typing && key === 'Escape') {
    useEditor.setState({ typing: undefined });
    focusGrid();
    return true;
  }
  const isMove = key === 'Enter' || key === 'Tab';
  if (typing) {
    const leaves = isMove || /^(ArrowUp|ArrowDown|Page)/.test(key) || (key in arrows && !typing.keepsArrows);
    if (!leaves) return false;
    focusGrid();
    commitTyping();
  }
  if (key === 'Tab') return !hasControl && tab(shiftKey);
  if (key === 'Enter') {
    enter(shiftKey);
    return true;
  }
  const target = event.altKey
    ? undefined
    : destination(key, hasControl, shiftKey ? corner : cursor, pageRows);
  if (target) select(shiftKey ? cursor : target, target);
  return target !== undefined;
}

export function handleGridKey(event: KeyboardEvent, pageRows: number): void {
  if (event.nativeEvent.isComposing) return;
  if (claim(event, pageRows)) return event.preventDefault();
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
  if (editor().typing || isShortcut || !/^(\S|Dead|Process|Backspace)$/u.test(event.key)) return;
  // The key is text now, even if a command has been given the same one.
  event.stopPropagation();
  startTyping(false);
}
