import { ChevronDown, ChevronRight } from 'lucide-react';
import { type KeyboardEvent, type MouseEvent } from 'react';
import { foldCase } from '@shared/text/fold';
import { printable } from '@shared/text/format';
import { keyName } from '../../commands/key-names';
import { rowsFrom, useVirtualRows } from '../../ui/virtual-rows';
import { rowHeightPx } from '../list-keys';
import { focusList } from '../panes';
import { openRow, showRowMenu, toggleRow } from './actions';
import type { SidebarRow } from './rows';

const indentPx = 10;

/** Where a key moves the cursor to, if it does. */
function rowAfter(
  key: string,
  rows: readonly SidebarRow[],
  cursor: number,
  pageRows: number,
): number | undefined {
  const level = rows[cursor]?.level ?? 1;
  if (key === 'ArrowLeft')
    return level === 1 ? cursor : rows.findLastIndex((row, at) => at < cursor && row.level < level);
  const steps = {
    ArrowUp: -1,
    ArrowDown: 1,
    ArrowRight: 1,
    PageUp: -pageRows,
    PageDown: pageRows,
    Home: -Infinity,
    End: Infinity,
  };
  if (Object.hasOwn(steps, key))
    return Math.max(0, Math.min(cursor + steps[key as keyof typeof steps], rows.length - 1));
  if (!/^\S$/u.test(key)) return undefined;
  const begins = ({ label }: SidebarRow) => foldCase(label).startsWith(foldCase(key));
  const found = [rows.findIndex((row, at) => at > cursor && begins(row)), rows.findIndex(begins)];
  return found.find((at) => at >= 0) ?? cursor;
}

interface Props {
  readonly label: string;
  readonly rows: readonly SidebarRow[];
  /** The active pane's folder. */
  readonly current: string;
  /** The row that the user last went to, in either tree. */
  readonly chosenKey?: string;
  readonly onChoose: (row: SidebarRow) => void;
  /** The cursor was moved past the first or the last row. */
  readonly onLeave: (way: 'up' | 'down') => void;
}

export const treeId = (label: string) => `sidebar-${label}`;

export function SidebarTree({ label, rows, current, chosenKey, onChoose, onLeave }: Props) {
  const cursorId = `${treeId(label)}-cursor`;
  const wanted = [
    rows.findIndex(({ key }) => key === chosenKey),
    rows.findIndex(({ path }) => path === current),
  ];
  const cursor = wanted.find((index) => index >= 0) ?? 0;
  const moveTo = (row: SidebarRow | undefined) => row && onChoose(row);
  const { scroller, onScroll, wholeRows, start, end, fullHeightPx, topOf } = useVirtualRows({
    rowCount: rows.length,
    rowHeightPx,
    cursor,
  });

  function onKeyDown(event: KeyboardEvent) {
    const [row, name] = [rows[cursor], keyName(event)];
    if (!row) return;
    const next = /Ctrl|Alt/.test(name ?? '') ? undefined : rowAfter(event.key, rows, cursor, wholeRows - 1);
    const toggles = name === 'Space' || name === (row.isOpen ? 'ArrowLeft' : 'ArrowRight');
    if (name === 'Enter' || name === 'Ctrl+Enter') openRow(row, name === 'Ctrl+Enter');
    else if (name === 'Tab') focusList();
    else if (name === 'Shift+F10' || name === 'ContextMenu')
      void showRowMenu(row, document.getElementById(cursorId) ?? event.currentTarget);
    else if (name === 'ArrowUp' && cursor === 0) onLeave('up');
    else if (name === 'ArrowDown' && cursor === rows.length - 1) onLeave('down');
    else if (toggles) toggleRow(row);
    else if (next === undefined) return;
    else moveTo(rows[next]);
    event.preventDefault();
  }

  function onPress(event: MouseEvent, row: SidebarRow) {
    event.preventDefault();
    moveTo(row);
    if (event.button > 1) return;
    if ((event.target as Element).closest('.sidebar-twisty[data-opens]')) toggleRow(row);
    else openRow(row, event.button === 1 || event.ctrlKey || event.metaKey);
  }

  const drawn = [...new Set([...rowsFrom(start, end), cursor])].toSorted((a, b) => a - b);
  return (
    <div
      ref={scroller}
      role="tree"
      tabIndex={0}
      id={treeId(label)}
      aria-label={label}
      aria-activedescendant={cursorId}
      onScroll={onScroll}
      onKeyDown={onKeyDown}
    >
      <div role="none" style={{ height: fullHeightPx }}>
        {drawn.map((index) => {
          const row = rows[index] as SidebarRow;
          const { icon: Icon, level, path, isOpen } = row;
          const Twisty = isOpen ? ChevronDown : ChevronRight;
          return (
            <div
              key={row.key}
              id={index === cursor ? cursorId : undefined}
              role="treeitem"
              data-cursor={index === cursor || undefined}
              tabIndex={-1}
              aria-level={level}
              aria-expanded={isOpen}
              aria-selected={path === current}
              title={printable(row.tooltip ?? path ?? '')}
              data-drop-path={path}
              style={{ top: topOf(index), paddingLeft: `min(${Math.max(0, level - 2) * indentPx}px, 45%)` }}
              onMouseDown={(event) => onPress(event, row)}
              onContextMenu={({ clientX: x, clientY: y }) => void showRowMenu(row, { x, y })}
            >
              <span className="sidebar-twisty" data-opens={isOpen}>
                {isOpen !== undefined && <Twisty size={13} aria-hidden />}
              </span>
              {Icon && <Icon size={15} strokeWidth={1.75} aria-hidden />}
              <span className="truncate">{printable(row.label)}</span>
              {row.note && <small className="truncate">{row.note}</small>}
            </div>
          );
        })}
      </div>
    </div>
  );
}
