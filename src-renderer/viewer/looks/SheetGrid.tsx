import { type KeyboardEvent, type MouseEvent, useEffect, useId, useMemo } from 'react';
import type { LookUser, Sheet } from '@shared/looks/look';
import type { Matcher } from '@shared/viewer/matcher';
import { request } from '../../app/ipc';
import { keyName } from '../../commands/key-names';
import { rowsFrom, useVirtualRows } from '../../ui/virtual-rows';
import { Marked } from './Marked';
import { Scroller } from './Scroller';
import { type CellPlace, columnName } from './table-search';

const rowHeightPx = 24;
const measuredRows = 500;
const shownCharacters = 200;
const numeric = /^[-+−(]?[$€£]?\d[\d\s.,']*(e[-+]?\d+)?\)? ?[%$€£]?$/i;

function templateOf({ rows, columnCount }: Sheet): string {
  const sample = rows.slice(0, measuredRows);
  const widths = rowsFrom(0, columnCount).map((column) =>
    Math.min(42, Math.max(5, ...sample.map((row) => row[column]?.length ?? 0))),
  );
  return [Math.max(2, String(rows.length).length), ...widths]
    .map((width) => `calc(${width}ch + 17px)`)
    .join(' ');
}

interface SheetGridProps {
  readonly sheet: Sheet;
  readonly user: LookUser;
  readonly cursor: CellPlace;
  readonly matcher: Matcher | undefined;
  readonly onCursor: (cursor: CellPlace) => void;
}

export function SheetGrid({ sheet, user, cursor, matcher, onCursor }: SheetGridProps) {
  const { rows, columnCount } = sheet;
  const cursorId = useId();
  const list = useVirtualRows({
    rowCount: rows.length,
    rowHeightPx,
    cursor: cursor.row,
    coveredPx: rowHeightPx,
  });
  const { scroller, onScroll, start, end, wholeRows, fullHeightPx, topOf } = list;
  const gridTemplateColumns = useMemo(() => templateOf(sheet), [sheet]);
  const columns = rowsFrom(0, columnCount);
  const drawn = rowsFrom(start, end);
  // The cursor's row always exists, for screen readers.
  if (cursor.row < start) drawn.unshift(cursor.row);
  else if (cursor.row >= end && cursor.row < rows.length) drawn.push(cursor.row);
  useEffect(
    () => void document.getElementById(cursorId)?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    [cursorId, cursor],
  );

  function move(row: number, column: number): void {
    const within = (index: number, count: number) => Math.max(0, Math.min(index, count - 1));
    onCursor({ ...cursor, row: within(row, rows.length), column: within(column, columnCount) });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { row, column } = cursor;
    const targets: Partial<Record<string, [row: number, column: number]>> = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      PageUp: [row - wholeRows + 2, column],
      PageDown: [row + wholeRows - 2, column],
      Home: [0, column],
      End: [Infinity, column],
      'Ctrl+ArrowLeft': [row, 0],
      'Ctrl+ArrowRight': [row, Infinity],
    };
    const name = keyName(event) ?? '';
    const target = targets[name];
    if (target) move(...target);
    else if (name === 'Ctrl+C') void request('desktop:copy-text', rows[row]?.[column] ?? '');
    else return;
    event.preventDefault();
  }

  function onMouseDown({ target }: MouseEvent): void {
    const cell = (target as Element).closest('[role=gridcell]');
    if (cell) move(Number(cell.parentElement?.ariaRowIndex) - 2, Number(cell.ariaColIndex) - 2);
  }

  function cellAt(row: number, column: number) {
    const text = rows[row]?.[column]?.slice(0, shownCharacters) ?? '';
    const isCursor = row === cursor.row && column === cursor.column;
    return (
      <div
        key={column}
        id={isCursor ? cursorId : undefined}
        role="gridcell"
        aria-colindex={column + 2}
        aria-selected={isCursor}
        data-numeric={numeric.test(text) || undefined}
      >
        {matcher ? <Marked text={text} spans={[...matcher(text)]} /> : text}
      </div>
    );
  }

  return (
    <Scroller
      ref={scroller}
      user={user}
      className="look-sheet"
      role="grid"
      aria-label={sheet.name || 'Table'}
      aria-rowcount={rows.length + 1}
      aria-activedescendant={cursorId}
      {...{ onScroll, onKeyDown, onMouseDown }}
    >
      <div className="sheet-heading" role="row" aria-rowindex={1} style={{ gridTemplateColumns }}>
        <div role="columnheader">
          <span className="visually-hidden">Row</span>
        </div>
        {columns.map((column) => (
          <div key={column} role="columnheader">
            {columnName(column)}
          </div>
        ))}
      </div>
      <div role="rowgroup" style={{ height: fullHeightPx }}>
        {drawn.map((row) => (
          <div key={row} role="row" aria-rowindex={row + 2} style={{ top: topOf(row), gridTemplateColumns }}>
            <div role="rowheader">{row + 1}</div>
            {columns.map((column) => cellAt(row, column))}
          </div>
        ))}
      </div>
    </Scroller>
  );
}
