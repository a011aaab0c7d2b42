import './tool.css';
import { type KeyboardEvent, type ReactNode, type Ref, useId, useImperativeHandle } from 'react';
import { rowsFrom, useVirtualRows } from './virtual-rows';

const rowHeightPx = 24;

export interface ToolColumn {
  readonly title: string;
  /** A grid track: '90px', 'minmax(0, 2fr)'. */
  readonly width: string;
  readonly align?: 'center' | 'end';
  /** Leaves the title to screen readers. */
  readonly isTitleHidden?: boolean;
}

export interface ToolRow {
  /** One for each column. Fewer than that, and the last takes the rest of the row. */
  readonly cells: readonly ReactNode[];
  /** 'heading' and 'problem' have a look of their own. */
  readonly className?: string;
  readonly isSelected?: boolean;
}

interface ToolTableProps {
  ref?: Ref<HTMLDivElement>;
  label: string;
  columns: readonly ToolColumn[];
  rowCount: number;
  rowAt: (row: number) => ToolRow;
  cursor: number;
  isMultiSelectable?: boolean;
  onCursor: (row: number) => void;
  /** Gets each key first, and returns whether it took it. */
  onKey?: (event: KeyboardEvent) => boolean;
  /** A double click. */
  onOpen?: (row: number) => void;
}

/** A table with a cursor, which the arrows, Page Up, Page Down, Home, End and a click move. */
export function ToolTable(props: ToolTableProps) {
  const { ref, label, columns, rowCount, rowAt, onCursor, onKey, onOpen } = props;
  const cursor = Math.max(0, Math.min(props.cursor, rowCount - 1));
  const cursorId = useId();
  const list = useVirtualRows({ rowCount, rowHeightPx, cursor, coveredPx: rowHeightPx });
  const { scroller, onScroll, rowsInSight, start, end, fullHeightPx, topOf } = list;
  useImperativeHandle(ref, () => scroller.current as HTMLDivElement);

  const drawn = rowsFrom(start, end);
  // The cursor's row always exists, for screen readers.
  if (cursor < start) drawn.unshift(cursor);
  else if (cursor >= end && cursor < rowCount) drawn.push(cursor);

  function handleKey(event: KeyboardEvent): void {
    if (onKey?.(event)) return event.preventDefault();
    const page = Math.max(1, rowsInSight - 2);
    const steps = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -page,
      PageDown: page,
      Home: -rowCount,
      End: rowCount,
    };
    if (!Object.hasOwn(steps, event.key) || event.altKey || rowCount === 0) return;
    event.preventDefault();
    onCursor(Math.max(0, Math.min(cursor + steps[event.key as keyof typeof steps], rowCount - 1)));
  }

  const withRowUnder = (act?: (row: number) => void) => (event: { target: EventTarget }) => {
    const row = (event.target as Element).closest<HTMLElement>('[data-row]')?.dataset.row;
    if (row !== undefined) act?.(Number(row));
  };
  const gridTemplateColumns = columns.map(({ width }) => width).join(' ');

  return (
    <div
      ref={scroller}
      className="tool-table"
      role="grid"
      tabIndex={0}
      aria-label={label}
      aria-multiselectable={props.isMultiSelectable}
      aria-rowcount={rowCount + 1}
      aria-activedescendant={rowCount > 0 ? cursorId : undefined}
      onScroll={onScroll}
      onKeyDown={handleKey}
      onMouseDown={withRowUnder(onCursor)}
      onDoubleClick={withRowUnder(onOpen)}
    >
      <div className="tool-table-header" role="row" aria-rowindex={1} style={{ gridTemplateColumns }}>
        {columns.map(({ title, align, isTitleHidden }, column) => (
          <div key={column} role="columnheader" data-align={align}>
            <span className={isTitleHidden ? 'visually-hidden' : 'truncate'}>{title}</span>
          </div>
        ))}
      </div>
      <div className="tool-rows" role="rowgroup" style={{ height: fullHeightPx }}>
        {drawn.map((row) => {
          const { cells, className = '', isSelected } = rowAt(row);
          return (
            <div
              key={row}
              id={row === cursor ? cursorId : undefined}
              className={`tool-row ${className}`}
              role="row"
              aria-rowindex={row + 2}
              aria-selected={isSelected}
              data-row={row}
              data-cursor={row === cursor || undefined}
              style={{ top: topOf(row), gridTemplateColumns }}
            >
              {cells.map((cell, column) => (
                <div
                  key={column}
                  role="gridcell"
                  data-align={columns[column]?.align}
                  style={column === cells.length - 1 ? { gridColumn: `${column + 1} / -1` } : undefined}
                >
                  {typeof cell === 'string' ? (
                    <span className="truncate" title={cell}>
                      {cell}
                    </span>
                  ) : (
                    cell
                  )}
                </div>
              ))}
            </div>
          );
        })}
      </div>
    </div>
  );
}
