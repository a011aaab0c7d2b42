// Only the cells in sight are drawn, and the active one, so that it keeps its field while scrolled away.
import {
  type CSSProperties,
  type MouseEvent,
  useDeferredValue,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import type { Position } from '@shared/grades/edits';
import { type MenuEntry, commandItems } from '../commands/menus';
import { showMenu } from '../ui/menu';
import { AveragesRow, HeaderRow } from './GridEdges';
import { GridRow, cellId, sizes } from './GridRow';
import { editor, select, selectedArea, useEditor } from './editor';
import { focusGrid } from './grid-actions';
import { handleGridKey, startTyping } from './grid-keys';

/** Narrower than this, pinned columns would leave no room for grades. */
const pinSummaryFromWidth = sizes.name + sizes.summary + 3 * sizes.grade;
const pinnedWidth = (width: number) => sizes.name + (width >= pinSummaryFromWidth ? sizes.summary : 0);

const cellMenu: MenuEntry[] = [
  'grades.cut',
  'grades.copy',
  'grades.paste',
  'grades.clear',
  'grades.fill-down',
  '-',
  'grades.insert-student',
  'grades.delete-students',
  '-',
  'grades.sort-up',
  'grades.sort-down',
];

function range(first: number, last: number, extra?: number): number[] {
  const inSight = Array.from({ length: Math.max(0, last - first + 1) }, (_, at) => first + at);
  return extra === undefined ? inSight : [...new Set([...inSight, extra])].sort((a, b) => a - b);
}

function positionOf({ target }: MouseEvent): Position | undefined {
  if (!(target instanceof Element) || target.matches('input')) return undefined;
  const { row, column } = target.closest<HTMLElement>('[data-column]')?.dataset ?? {};
  return row === undefined ? undefined : { row: Number(row), column: Number(column) };
}

function reveal(grid: HTMLElement, { row, column }: Position): void {
  const within = (scroll: number, start: number, size: number, room: number) =>
    Math.min(start, Math.max(scroll, start + size - room));
  grid.scrollTop = within(
    grid.scrollTop,
    row * sizes.row,
    sizes.row,
    grid.clientHeight - sizes.header - sizes.row,
  );
  grid.scrollLeft = within(
    grid.scrollLeft,
    (column - 1) * sizes.grade,
    sizes.grade,
    grid.clientWidth - pinnedWidth(grid.clientWidth),
  );
}

export function Grid() {
  const book = useEditor((state) => state.book);
  const cursor = useEditor((state) => state.cursor);
  const corner = useEditor((state) => state.corner);
  // The figures of a whole sheet may follow the cells that were edited.
  const countedBook = useDeferredValue(book);
  const { subjects, scale, averaging } = book;
  const grading = useMemo(() => ({ subjects, scale, averaging }), [subjects, scale, averaging]);
  const grid = useRef<HTMLDivElement>(null);
  const isDragging = useRef(false);
  const [sight, setSight] = useState({ row: 0, column: 0, width: 0, height: 0, keyShift: 0 });

  /** After a jump by key, the rows that come into sight take over the elements of those that leave. */
  function measure(isByKey = false) {
    if (!grid.current) return;
    const { scrollTop, scrollLeft, clientWidth: width, clientHeight: height } = grid.current;
    const now = {
      row: Math.floor(scrollTop / sizes.row),
      column: Math.floor(scrollLeft / sizes.grade),
      width,
      height,
    };
    setSight((old) => {
      const jump = now.row - old.row;
      const next = { ...now, keyShift: old.keyShift + (isByKey && Math.abs(jump) > 1 ? jump : 0) };
      return JSON.stringify(old) === JSON.stringify(next) ? old : next;
    });
  }
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => measure());
    if (grid.current) observer.observe(grid.current);
    measure();
    return () => observer.disconnect();
  }, []);

  // Selecting a whole column or sheet should not scroll to its far end.
  const isWhole = cursor.row === 0 && corner.row === book.students.length - 1;
  const followed = isWhole ? cursor : corner;
  useLayoutEffect(() => {
    if (grid.current) reveal(grid.current, followed);
    measure(true);
  }, [followed]);
  // A new page is laid out while the window waits for its next frame, which then has only to paint.
  useLayoutEffect(() => void grid.current?.getBoundingClientRect(), [sight.keyShift]);

  const pageRows = Math.max(1, Math.floor((sight.height - sizes.header) / sizes.row) - 1);
  const firstColumn = sight.column + 1;
  const lastColumn = Math.min(
    book.subjects.length,
    sight.column + Math.ceil((sight.width - pinnedWidth(sight.width)) / sizes.grade) + 1,
  );
  const isCursorAside = cursor.column > 0 && (cursor.column < firstColumn || cursor.column > lastColumn);
  const columns = useMemo(() => range(firstColumn, lastColumn), [firstColumn, lastColumn]);
  const rows = range(
    Math.max(0, sight.row - 1),
    Math.min(book.students.length, sight.row + pageRows + 2),
    cursor.row,
  );
  const area = selectedArea({ cursor, corner });

  function pressCell(event: MouseEvent) {
    const position = positionOf(event);
    isDragging.current = position !== undefined && event.button === 0;
    if (!position) return;
    const { row, column } = position;
    const isInside = row >= area.top && row <= area.bottom && column >= area.left && column <= area.right;
    if (event.button !== 0 && isInside) return;
    select(event.shiftKey ? cursor : position, position);
  }

  function dragOver(event: MouseEvent) {
    const position = isDragging.current && event.buttons === 1 ? positionOf(event) : undefined;
    if (position) select(editor().cursor, position);
  }

  function showCellMenu(event: MouseEvent) {
    const isByKey = event.target === event.currentTarget;
    if (!isByKey && !positionOf(event)) return;
    focusGrid();
    const anchor = isByKey ? document.getElementById(cellId(cursor.row, cursor.column)) : null;
    void showMenu('Cell', commandItems(cellMenu), anchor ?? { x: event.clientX, y: event.clientY });
  }

  const measures = Object.fromEntries(
    Object.entries(sizes).map(([name, size]) => [`--grades-${name}`, `${size}px`]),
  );
  return (
    <div
      ref={grid}
      className="grades-grid"
      role="grid"
      tabIndex={0}
      aria-label="Grades"
      aria-multiselectable
      aria-rowcount={book.students.length + 3}
      aria-colcount={book.subjects.length + 4}
      aria-activedescendant={cellId(cursor.row, cursor.column)}
      data-autofocus
      data-pins-summary={sight.width >= pinSummaryFromWidth || undefined}
      style={measures as CSSProperties}
      onScroll={() => flushSync(() => measure())}
      onKeyDown={(event) => handleGridKey(event, pageRows)}
      onMouseDown={pressCell}
      onPointerOver={dragOver}
      onDoubleClick={(event) => positionOf(event) && startTyping(true)}
      onContextMenu={showCellMenu}
    >
      <div
        className="grades-sheet"
        role="rowgroup"
        style={{
          width: sizes.name + book.subjects.length * sizes.grade + sizes.summary,
          height: sizes.header + (book.students.length + 2) * sizes.row,
        }}
      >
        <HeaderRow book={book} columns={columns} active={cursor.column} />
        {rows.map((row) => {
          const isSelected = row >= area.top && row <= area.bottom;
          return (
            <GridRow
              key={row - sight.keyShift}
              book={grading}
              student={book.students[row]}
              row={row}
              columns={
                row === cursor.row && isCursorAside ? range(firstColumn, lastColumn, cursor.column) : columns
              }
              left={isSelected ? area.left : -1}
              right={isSelected ? area.right : -1}
              active={row === cursor.row ? cursor.column : -1}
            />
          );
        })}
        <AveragesRow book={countedBook} columns={columns} />
      </div>
    </div>
  );
}
