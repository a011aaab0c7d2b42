import { type KeyboardEvent, type PointerEvent, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { withCell } from '@shared/games/arcade/levels';
import { useFit } from '../fit';
import { fill, paintPicture } from '../pixel-art';
import { PixelImage } from '../PixelImage';
import type { Draft } from './draft';

type Cell = readonly [column: number, row: number];

const arrowSteps: Readonly<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A fast drag skips cells, so a stroke is filled in between its events. */
function cellsBetween([fromColumn, fromRow]: Cell, [toColumn, toRow]: Cell): Cell[] {
  const steps = Math.max(1, Math.abs(toColumn - fromColumn), Math.abs(toRow - fromRow));
  return Array.from({ length: steps + 1 }, (_, step) => [
    Math.round(fromColumn + ((toColumn - fromColumn) * step) / steps),
    Math.round(fromRow + ((toRow - fromRow) * step) / steps),
  ]);
}

export function Grid({ draft, brush, isMirrored }: { draft: Draft; brush: string; isMirrored: boolean }) {
  const { format, history } = draft;
  const { columns, cellWidth, cellHeight, brushes } = format;
  const { rows } = useStore(history).level;
  const [cursor, setCursor] = useState<Cell>([0, 0]);
  const stroke = useRef<{ last: Cell; hasChanged: boolean }>(undefined);
  const [measure, size] = useFit(columns * cellWidth, format.rows * cellHeight, true);
  const empty = brushes[0].symbol;

  const picture = useMemo(
    () =>
      paintPicture(columns * cellWidth, rows.length * cellHeight, (pen) => {
        fill(pen, '#000', 0, 0, pen.canvas.width, pen.canvas.height);
        format.drawBackground?.(pen);
        rows.forEach((line, row) =>
          line
            .split('')
            .forEach((symbol, column) => format.drawCell(pen, symbol, column * cellWidth, row * cellHeight)),
        );
        format.drawOverlay?.(pen);
      }),
    [format, rows, columns, cellWidth, cellHeight],
  );

  /** Returns whether anything changed. */
  function paint(cells: readonly Cell[], symbol: string, joinsLastStep = false): boolean {
    const before = history.getState().level.rows;
    const after = cells
      .flatMap(([column, row]): Cell[] =>
        isMirrored
          ? [
              [column, row],
              [columns - 1 - column, row],
            ]
          : [[column, row]],
      )
      .reduce((painted, [column, row]) => withCell(format, painted, column, row, symbol), before);
    if (after !== before) draft.change({ rows: after }, joinsLastStep);
    return after !== before;
  }

  const within = ([column, row]: Cell): Cell => [
    Math.min(columns - 1, Math.max(0, column)),
    Math.min(format.rows - 1, Math.max(0, row)),
  ];

  function onPointer(event: PointerEvent<HTMLElement>): void {
    const box = event.currentTarget.getBoundingClientRect();
    const cell: Cell = [
      Math.floor(((event.clientX - box.left) / box.width) * columns),
      Math.floor(((event.clientY - box.top) / box.height) * format.rows),
    ];
    setCursor(within(cell));
    if (event.type === 'pointerdown') {
      event.currentTarget.setPointerCapture(event.pointerId);
      stroke.current = { last: cell, hasChanged: false };
    }
    if (!stroke.current) return;
    const { last, hasChanged } = stroke.current;
    const changes = paint(cellsBetween(last, cell), event.buttons & 2 ? empty : brush, hasChanged);
    stroke.current = { last: cell, hasChanged: hasChanged || changes };
  }

  function onKey(event: KeyboardEvent): void {
    const step = arrowSteps[event.key];
    if (step) {
      const next = within([cursor[0] + step[0], cursor[1] + step[1]]);
      setCursor(next);
      if (event.shiftKey) paint([cursor, next], brush);
    } else if (event.key === ' ' || event.key === 'Enter') paint([cursor], brush);
    else if (event.key === 'Delete' || event.key === 'Backspace') paint([cursor], empty);
    else return;
    event.preventDefault();
  }

  const [column, row] = cursor;
  const cellSize = { width: size.width / columns, height: size.height / format.rows };
  const content = format.isLocked?.(column, row)
    ? 'fixed'
    : brushes.find(({ symbol }) => symbol === rows[row]?.[column])?.label;
  return (
    <div className="arcade-editor-sheet">
      <div ref={measure} className="arcade-fit">
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- an application takes its own keys */}
        <div
          className="arcade-screen arcade-editor-grid"
          style={size}
          role="application"
          aria-label="Level"
          tabIndex={0}
          data-autofocus
          onPointerDown={onPointer}
          onPointerMove={onPointer}
          onLostPointerCapture={() => (stroke.current = undefined)}
          onContextMenu={(event) => event.preventDefault()}
          onKeyDown={onKey}
        >
          <PixelImage picture={picture} />
          <div
            className="arcade-editor-lines"
            style={{ backgroundSize: `${cellSize.width}px ${cellSize.height}px` }}
          />
          <div
            className="arcade-editor-cursor"
            style={{ ...cellSize, left: column * cellSize.width, top: row * cellSize.height }}
          />
        </div>
      </div>
      <p role="status">{`Column ${column + 1}, row ${row + 1}: ${content}`}</p>
    </div>
  );
}
