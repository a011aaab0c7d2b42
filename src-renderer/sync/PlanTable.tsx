import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import type { Difference } from '@shared/sync/comparison';
import { type Direction, type Plan, brings, effectOf, nextDirection, redirect } from '@shared/sync/plan';
import { keyName } from '../commands/key-names';
import { ToolTable } from '../ui/ToolTable';
import { columns, differenceRow } from './difference-row';

type Chooser = (difference: Difference, now: Direction) => Direction;

/** An arrow only ever copies, so that a slip of the finger removes nothing. */
const copyTo =
  (side: Direction): Chooser =>
  (difference, now) =>
    brings(effectOf(difference, side)) ? side : now;

const choosers: Readonly<Record<string, Chooser>> = {
  ArrowRight: copyTo('right'),
  ArrowLeft: copyTo('left'),
  Space: nextDirection,
  Backspace: () => undefined,
  Delete: ({ left, right }, now) => (left && right ? now : left ? 'left' : 'right'),
};

interface PlanTableProps {
  differences: readonly Difference[];
  /** The indexes of the differences to show. */
  rows: readonly number[];
  plan: Plan;
  onPlan: (plan: Plan) => void;
  onOpen: (difference: Difference) => void;
  /** Asked once, when the table appears. */
  wantsFocus: () => boolean;
}

export function PlanTable({ differences, rows, plan, onPlan, onOpen, wantsFocus }: PlanTableProps) {
  const [{ anchor, cursor }, setRange] = useState({ anchor: 0, cursor: 0 });
  const [first, last] = [Math.min(anchor, cursor), Math.max(anchor, cursor)];
  const table = useRef<HTMLDivElement>(null);
  const isExtending = useRef(false);
  const [takesFocus] = useState(wantsFocus);
  useEffect(() => void (takesFocus && table.current?.focus()), [takesFocus]);

  const differenceAt = (row: number) => differences[rows[row] ?? 0] as Difference;

  function onKey(event: KeyboardEvent): boolean {
    isExtending.current = event.shiftKey;
    const name = keyName(event) ?? '';
    const choose = choosers[name];
    if (choose) onPlan(redirect(differences, plan, rows.slice(first, last + 1), choose));
    else if (name === 'Enter' || name === 'F3') onOpen(differenceAt(cursor));
    else if (name === 'Ctrl+A') setRange({ anchor: rows.length - 1, cursor: 0 });
    else return false;
    return true;
  }

  function rowAt(row: number) {
    const index = rows[row] ?? 0;
    const step = () => {
      table.current?.focus();
      onPlan(redirect(differences, plan, [index], nextDirection));
    };
    return {
      ...differenceRow(differenceAt(row), plan[index], step),
      isSelected: row >= first && row <= last,
    };
  }

  return (
    <div className="sync-table" onMouseDownCapture={(event) => (isExtending.current = event.shiftKey)}>
      <ToolTable
        ref={table}
        label="Differences"
        isMultiSelectable
        columns={columns}
        rowCount={rows.length}
        rowAt={rowAt}
        cursor={cursor}
        onCursor={(row) => setRange({ anchor: isExtending.current ? anchor : row, cursor: row })}
        onKey={onKey}
        onOpen={(row) => onOpen(differenceAt(row))}
      />
    </div>
  );
}
