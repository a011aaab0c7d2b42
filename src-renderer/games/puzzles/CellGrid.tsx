import { type CSSProperties, type ComponentProps, type KeyboardEvent, useRef, useState } from 'react';

export type CellProps = ComponentProps<'button'> & { 'aria-label': string } & Record<
    `data-${string}`,
    unknown
  >;

interface CellGridProps {
  readonly label: string;
  readonly columns: number;
  readonly rows: number;
  readonly firstCell?: number;
  readonly cell: (index: number) => CellProps;
  /** Sees a key first, and returns the cell to focus if it used the key. */
  readonly onKey?: (key: string, cell: number) => number | undefined;
}

/** A board of buttons with one tab stop: arrows move the focus, and Enter or Space presses. */
export function CellGrid({ label, columns, rows, firstCell = 0, cell, onKey }: CellGridProps) {
  const grid = useRef<HTMLDivElement>(null);
  const [lastFocused, setLastFocused] = useState(firstCell);
  const tabStop = Math.min(lastFocused, columns * rows - 1);

  const handleKey = (event: KeyboardEvent, index: number) => {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const column = index % columns;
    const targets: Record<string, number> = {
      ArrowLeft: column > 0 ? index - 1 : index,
      ArrowRight: column < columns - 1 ? index + 1 : index,
      ArrowUp: index >= columns ? index - columns : index,
      ArrowDown: index + columns < columns * rows ? index + columns : index,
      Home: index - column,
      End: index - column + columns - 1,
    };
    const target =
      (event.shiftKey && event.key in targets ? undefined : onKey?.(event.key, index)) ?? targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    grid.current?.querySelectorAll('button')[target]?.focus();
  };

  return (
    <div ref={grid} className="cell-grid" role="grid" aria-label={label} style={gridSize(columns, rows)}>
      {Array.from({ length: rows }, (_, row) => (
        <div key={row} role="row">
          {Array.from({ length: columns }, (_, column) => {
            const index = row * columns + column;
            return (
              <div key={column} role="gridcell">
                <button
                  type="button"
                  tabIndex={index === tabStop ? 0 : -1}
                  data-autofocus={index === tabStop || undefined}
                  onFocus={() => setLastFocused(index)}
                  onKeyDown={(event) => handleKey(event, index)}
                  {...cell(index)}
                />
              </div>
            );
          })}
        </div>
      ))}
    </div>
  );
}

export function cssVariables(values: Record<string, string | number>): CSSProperties {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
}

export function gridSize(columns: number, rows: number): CSSProperties {
  return cssVariables({ columns, rows });
}
