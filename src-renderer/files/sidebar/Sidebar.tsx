import './sidebar.css';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { type KeyboardEvent, type MouseEvent, useEffect, useMemo, useState } from 'react';
import { foldCase } from '@shared/text/fold';
import { printable } from '@shared/text/format';
import { useStored } from '../../app/stored';
import { keyName } from '../../commands/key-names';
import { rowsFrom, useVirtualRows } from '../../ui/virtual-rows';
import { externalDropHandlers } from '../dragging';
import { rowHeightPx } from '../list-keys';
import { filesSettings, focusList, shownTab, sidebarSettings, usePanes } from '../panes';
import { folderOnDisk, tabCan } from '../tab';
import { openRow, showRowMenu, toggleRow } from './actions';
import { useFocusWish } from './commands';
import { type SidebarRow, sidebarRows, treeSection } from './rows';
import { keepUpToDate, openTowards, useSidebar } from './state';
import { WidthHandle } from './WidthHandle';

const cursorId = 'sidebar-cursor';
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

export default function Sidebar() {
  const state = useSidebar();
  const { bookmarks, showsHidden } = useStored(filesSettings);
  const { folded, widthPx } = useStored(sidebarSettings);
  const current = usePanes((panes) => shownTab(panes.activeSide, panes).path);
  const inTree = usePanes((panes) => {
    const tab = shownTab(panes.activeSide, panes);
    return tab.entries && !tabCan(tab, 'restore') ? folderOnDisk(tab) : undefined;
  });
  const rows = useMemo(
    () => sidebarRows(state, { bookmarks, folded, showsHidden, current }),
    [state, bookmarks, folded, showsHidden, current],
  );
  // Once the pane moves on, the cursor goes to its folder again.
  const [chosen, setChosen] = useState<{ key: string; current: string }>();
  const chosenRow = chosen?.current === current ? rows.findIndex(({ key }) => key === chosen.key) : -1;
  const cursor =
    chosenRow >= 0
      ? chosenRow
      : Math.max(
          0,
          rows.findIndex(({ path }) => path === current),
        );
  const moveTo = (row: SidebarRow | undefined) => row && setChosen({ key: row.key, current });
  const { scroller, onScroll, wholeRows, start, end, fullHeightPx, topOf } = useVirtualRows({
    rowCount: rows.length,
    rowHeightPx,
    cursor,
  });

  useEffect(keepUpToDate, []);
  const showsTree = !folded.includes(treeSection);
  useEffect(() => void (showsTree && inTree !== undefined && openTowards(inTree)), [inTree, showsTree]);
  const isWanted = useFocusWish();
  useEffect(() => {
    if (isWanted) scroller.current?.focus();
    useFocusWish.setState(false, true);
  }, [isWanted, scroller]);

  function onKeyDown(event: KeyboardEvent) {
    const [row, name] = [rows[cursor], keyName(event)];
    if (!row) return;
    const next = /Ctrl|Alt/.test(name ?? '') ? undefined : rowAfter(event.key, rows, cursor, wholeRows - 1);
    const toggles = name === 'Space' || name === (row.isOpen ? 'ArrowLeft' : 'ArrowRight');
    if (name === 'Enter' || name === 'Ctrl+Enter') openRow(row, name === 'Ctrl+Enter');
    else if (name === 'Tab') focusList();
    else if (name === 'Shift+F10' || name === 'ContextMenu')
      void showRowMenu(row, document.getElementById(cursorId) ?? event.currentTarget);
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
    <nav className="sidebar" aria-label="Sidebar" data-keeps-keys {...externalDropHandlers}>
      <div
        ref={scroller}
        role="tree"
        tabIndex={0}
        aria-label="Places and folders"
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
      <WidthHandle widthPx={widthPx} />
    </nav>
  );
}
