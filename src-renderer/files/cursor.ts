// The cursor, the marks, the filter and the order of the active tab.
import type { ColumnId } from '@shared/files/columns';
import { parentRow, rowStartingWith } from '@shared/files/rows';
import { activeTab, rearrangeTab, updateTab, usePanes } from './panes';
import { type Tab, cursorEntry, cursorPath } from './tab';

const typingPauseMs = 1200;
let typingTimer: ReturnType<typeof setTimeout> | undefined;

const clampRow = (tab: Tab, row: number) => Math.max(0, Math.min(row, tab.rows.length - 1));

function setCursor(row: number): void {
  updateTab(activeTab().id, (tab) => ({ cursor: clampRow(tab, row), revealCount: tab.revealCount + 1 }));
}

export function endTyping(): void {
  if (usePanes.getState().typed !== '') usePanes.setState({ typed: '' });
}

export function moveCursor(row: number): void {
  endTyping();
  setCursor(row);
}

/** Adds a character to the name being typed and jumps there. Returns false if no name begins that way. */
export function typeToJump(character: string): boolean {
  const { entries, rows, cursor } = activeTab();
  if (!entries) return false;
  const before = usePanes.getState().typed;
  let typed = before + character;
  let row = rowStartingWith(entries, rows, typed, before === '' ? 0 : cursor);
  if (row < 0 && before === character) {
    // The same letter again steps through the names that begin with it.
    typed = character;
    row = rowStartingWith(entries, rows, typed, cursor + 1);
  }
  if (row < 0 && character === ' ') return false;
  usePanes.setState({ typed });
  clearTimeout(typingTimer);
  typingTimer = setTimeout(endTyping, typingPauseMs);
  if (row >= 0) setCursor(row);
  return row >= 0;
}

type Marker = (entry: number, isMarked: boolean) => boolean;

/** Decides the mark of each row from `from` to `to`, both included and in either order; by default of all rows. */
export function markRows(id: number, decide: Marker, from = 0, to = Infinity): void {
  updateTab(id, (tab) => {
    const marks = tab.marks.slice();
    for (const entry of tab.rows.subarray(Math.max(0, Math.min(from, to)), Math.max(from, to) + 1))
      if (entry !== parentRow) marks[entry] = Number(decide(entry, marks[entry] === 1));
    return { marks };
  });
}

export function toggleMark(row = activeTab().cursor): void {
  markRows(activeTab().id, (_, isMarked) => !isMarked, row, row);
}

let clickedPath: string | undefined;

/** A plain click only moves the cursor, but a Ctrl+click after it means "this one too". Call before the cursor moves. */
export function markByClick(row: number, isAdding: boolean): void {
  const tab = activeTab();
  const current = cursorPath(tab);
  const joinsClicked = current !== undefined && current === clickedPath && row !== tab.cursor;
  if (isAdding && joinsClicked && !tab.marks.includes(1)) toggleMark(tab.cursor);
  if (isAdding) toggleMark(row);
  clickedPath = isAdding ? undefined : cursorPath({ ...tab, cursor: row });
}

/** Moves the cursor, and gives the rows it leaves the opposite of the mark that it started on. */
export function markWhileMoving(row: number, includesLast: boolean): void {
  const tab = activeTab();
  const wanted = tab.marks[cursorEntry(tab)] !== 1;
  markRows(tab.id, () => wanted, tab.cursor, includesLast ? row : row - Math.sign(row - tab.cursor));
  moveCursor(row);
}

export function setFilter(filter: string | undefined): void {
  const before = activeTab();
  const pathBeforeFilter = before.filter ? before.pathBeforeFilter : cursorPath(before);
  const matchedNothing = before.rows.every((entry) => entry === parentRow);
  rearrangeTab(
    before.id,
    () => ({ filter, pathBeforeFilter, cursor: filter ? 0 : before.cursor }),
    matchedNothing ? pathBeforeFilter : undefined,
  );
  const tab = activeTab();
  setCursor(filter && cursorEntry(tab) === parentRow ? 1 : tab.cursor);
}

/** Sizes sort largest first and other columns upwards; each goes the other way when it is chosen again. */
export function sortBy(column: ColumnId): void {
  rearrangeTab(activeTab().id, ({ sort, revealCount }) => ({
    sort: { column, isDescending: sort.column === column ? !sort.isDescending : column === 'size' },
    revealCount: revealCount + 1,
  }));
}
