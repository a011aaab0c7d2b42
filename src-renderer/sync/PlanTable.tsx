import { type KeyboardEvent, useEffect, useMemo, useRef, useState } from 'react';
import type { Difference } from '@shared/sync/comparison';
import { type OutlineLine, unfoldedLines } from '@shared/sync/outline';
import {
  type Direction,
  type Plan,
  brings,
  effectOf,
  nextDirection,
  redirect,
  totalsOf,
} from '@shared/sync/plan';
import { useActions } from '../commands/actions';
import { keyLabelOf } from '../commands/menus';
import { type MenuAnchor, showMenu } from '../ui/menu';
import { ToolTable } from '../ui/ToolTable';
import { columns, differenceRow, folderRow } from './difference-row';

type Chooser = (difference: Difference, now: Direction) => Direction;

/** An arrow only ever copies, so that a slip of the finger removes nothing. */
const copyTo =
  (side: Direction): Chooser =>
  (difference, now) =>
    brings(effectOf(difference, side)) ? side : now;

const skip: Chooser = () => undefined;
const trash: Chooser = ({ left, right }, now) => (left && right ? now : left ? 'left' : 'right');

const folderActions = [
  ['sync.copy-right', 'Copy all to the right', copyTo('right')],
  ['sync.copy-left', 'Copy all to the left', copyTo('left')],
  ['sync.trash', 'Trash what only one side has', trash],
  ['sync.skip', 'Skip all', skip],
] as const;

export interface Folding {
  readonly isFolded: boolean;
  /** The paths of the folders that are the other way. */
  readonly exceptions: ReadonlySet<string>;
}

const isFoldedIn = ({ isFolded, exceptions }: Folding, { path }: OutlineLine) =>
  isFolded !== exceptions.has(path);

interface PlanTableProps {
  differences: readonly Difference[];
  /** The indexes of the differences to show. */
  rows: readonly number[];
  outline: readonly OutlineLine[];
  folding: Folding;
  onFolding: (folding: Folding) => void;
  plan: Plan;
  onPlan: (plan: Plan) => void;
  onOpen: (difference: Difference) => void;
  /** Asked once, when the table appears. */
  wantsFocus: () => boolean;
}

export function PlanTable(props: PlanTableProps) {
  const { differences, rows, outline, folding, onFolding, plan, onPlan, onOpen, wantsFocus } = props;
  const lines = useMemo(
    () => unfoldedLines(outline, (line) => isFoldedIn(folding, line)),
    [outline, folding],
  );
  const [range, setRange] = useState({ anchor: outline[0], cursor: outline[0] });
  // A line that has been folded away is stood in for by its folder.
  const [anchor = 0, cursor = 0] = [range.anchor, range.cursor].map((wanted) =>
    lines.findLastIndex(({ from, depth }) => !wanted || (from - wanted.from || depth - wanted.depth) <= 0),
  );
  const [first, last] = [Math.min(anchor, cursor), Math.max(anchor, cursor)];
  const table = useRef<HTMLDivElement>(null);
  const isExtending = useRef(false);
  const [takesFocus] = useState(wantsFocus);
  useEffect(() => void (takesFocus && table.current?.focus()), [takesFocus]);

  const lineAt = (index: number) => lines[index] as OutlineLine;

  function steer(from: number, to: number, choose: Chooser): void {
    table.current?.focus();
    onPlan(redirect(differences, plan, rows.slice(lineAt(from).from, lineAt(to).to), choose));
  }

  function fold(line: OutlineLine, isFolded = !isFoldedIn(folding, line)): void {
    if (line.below === 0 || isFolded === isFoldedIn(folding, line)) return;
    const exceptions = new Set(folding.exceptions);
    if (!exceptions.delete(line.path)) exceptions.add(line.path);
    onFolding({ ...folding, exceptions });
  }

  function open(index: number): void {
    const line = lineAt(index);
    if (line.below > 0) fold(line);
    else onOpen(differences[line.row ?? 0] as Difference);
  }

  useActions(
    {
      'sync.copy-right': () => steer(first, last, copyTo('right')),
      'sync.copy-left': () => steer(first, last, copyTo('left')),
      'sync.trash': () => steer(first, last, trash),
      'sync.skip': () => steer(first, last, skip),
      'sync.next-action': () => steer(first, last, nextDirection),
      'sync.open': () => open(cursor),
      'sync.select-all': () => setRange({ anchor: lines.at(-1), cursor: lines[0] }),
    },
    () => document.activeElement === table.current,
  );

  /** Folding goes by the character typed, wherever a layout has it, so its keys are no commands. */
  function onKey(event: KeyboardEvent): boolean {
    isExtending.current = event.shiftKey;
    const typed = event.ctrlKey || event.metaKey ? '' : event.key;
    const line = lineAt(cursor);
    if (typed === '+' || typed === '=') fold(line, false);
    else if (typed === '-') {
      const isOpenFolder = line.below > 0 && !isFoldedIn(folding, line);
      const around = lines.findLast(({ depth }, index) => index < cursor && depth < line.depth);
      fold(isOpenFolder ? line : (around ?? line), true);
    } else if (typed === '*' || typed === '/') onFolding({ isFolded: typed === '/', exceptions: new Set() });
    else return false;
    return true;
  }

  function showFolderMenu(index: number, place: MenuAnchor): Promise<void> {
    const items = folderActions.map(([id, label, choose]) => ({
      label,
      hint: keyLabelOf(id),
      run: () => steer(index, index, choose),
    }));
    return showMenu('Actions for the folder', items, place);
  }

  function rowAt(index: number) {
    const line = lineAt(index);
    const isFolded = line.below > 0 && isFoldedIn(folding, line);
    const place = { line, isFolded, onFold: () => fold(line) };
    const isSelected = index >= first && index <= last;
    if (line.row !== undefined && !isFolded) {
      const step = () => steer(index, index, nextDirection);
      return {
        ...differenceRow(differences[line.row] as Difference, plan[line.row], place, step),
        isSelected,
      };
    }
    const inside = rows.slice(line.from, line.to);
    const totals = totalsOf(
      inside.map((row) => differences[row] as Difference),
      inside.map((row) => plan[row]),
    );
    return { ...folderRow(totals, place, (button) => void showFolderMenu(index, button)), isSelected };
  }

  return (
    <div className="sync-table" onMouseDownCapture={(event) => (isExtending.current = event.shiftKey)}>
      <ToolTable
        ref={table}
        label="Differences"
        isMultiSelectable
        columns={columns}
        rowCount={lines.length}
        rowAt={rowAt}
        cursor={cursor}
        onCursor={(row) =>
          setRange({ anchor: lines[isExtending.current ? anchor : row], cursor: lines[row] })
        }
        onKey={onKey}
        onOpen={open}
      />
    </div>
  );
}
