// Only the rows in sight exist. They have one height, so their places are arithmetic; a general virtualiser
// would measure all 100,000 again at each letter of a filter.
import { type MouseEvent, useMemo } from 'react';
import { fitColumns } from '@shared/files/columns';
import { parentRow } from '@shared/files/rows';
import { printable } from '@shared/text/format';
import { runCommand } from '../commands/registry';
import { useStored } from '../app/stored';
import { ColumnHeader, gridTemplate } from './ColumnHeader';
import { markByClick, markRows, moveCursor } from './cursor';
import { watchForDrag } from './dragging';
import { FileRow } from './FileRow';
import { handleCursorKey, handleTypedKey, rowHeightPx } from './list-keys';
import { showContextMenu } from './menus';
import { type Side, activeTab, filesSettings, focusList, partId } from './panes';
import { startsBand, watchForBand } from './rubber-band';
import { useScrolling } from './scrolling';
import { type Tab, isOneFolder, titleOf } from './tab';

function rowAt(event: MouseEvent): number | undefined {
  const row = (event.target as Element).closest<HTMLElement>('[data-row]')?.dataset.row;
  return row === undefined || event.target instanceof HTMLInputElement ? undefined : Number(row);
}

function pressRow(event: MouseEvent, side: Side): void {
  const row = rowAt(event);
  const isBand = startsBand(event);
  if (isBand) watchForBand(event, side);
  if (row === undefined || event.button > 2) return;
  focusList(side);
  const tab = activeTab();
  if (event.button === 2) {
    // The menu acts on the marks, which must not be other files than the one that was clicked.
    if (!tab.marks[tab.rows[row] ?? parentRow]) markRows(tab.id, () => false);
  } else if (event.shiftKey) markRows(tab.id, () => true, tab.cursor, row);
  else markByClick(row, event.ctrlKey || event.metaKey);
  if (event.button === 0 && !isBand && !event.shiftKey && !event.ctrlKey && !event.metaKey)
    watchForDrag(event, tab, row);
  moveCursor(row);
  if (event.button === 1) runCommand('files.open-in-tab');
}

function emptyText({ entries, rows, filter, results }: Tab): string | undefined {
  if (!entries || rows.length > (rows[0] === parentRow ? 1 : 0)) return undefined;
  if (filter) return 'No name matches the filter.';
  if (entries.count > 0) return 'Only hidden files are here.';
  if (entries.listing.origins) return 'The trash is empty.';
  return results ? 'None of these files is left.' : 'This folder is empty.';
}

export function FileList({ side, tab, isActive }: { side: Side; tab: Tab; isActive: boolean }) {
  const { entries, rows, cursor, marks } = tab;
  const allColumns = useStored(filesSettings).columns;
  const hasPaths = !isOneFolder(tab);
  const { scroller, noteScroll, widthPx, start, end, keyShift } = useScrolling(tab);
  const shownColumns = useMemo(
    () => allColumns.filter(({ id, isShown }) => isShown && (id !== 'path' || hasPaths)),
    [allColumns, hasPaths],
  );
  // While they all fit, a new width leaves the same array, and so redraws no row.
  const columns = useMemo(() => fitColumns(shownColumns, widthPx), [shownColumns, widthPx]);

  const drawn = Array.from({ length: Math.max(0, end - start) }, (_, index) => start + index);
  // The cursor's row always exists, for screen readers and for a rename in progress.
  if (cursor < start) drawn.unshift(cursor);
  else if (cursor >= end && cursor < rows.length) drawn.push(cursor);
  const empty = emptyText(tab);

  return (
    <>
      <div
        ref={scroller}
        id={partId(side, 'list')}
        className="file-list"
        role="grid"
        tabIndex={0}
        aria-label={printable(titleOf(tab))}
        aria-multiselectable
        aria-rowcount={rows.length + 1}
        aria-busy={tab.opening !== undefined}
        aria-activedescendant={rows.length > 0 ? partId(side, 'cursor') : undefined}
        data-autofocus={isActive || undefined}
        data-drop-tab={tab.id}
        style={gridTemplate(columns)}
        onScroll={noteScroll}
        onKeyDown={(event) => {
          if (event.target !== event.currentTarget) return;
          if (handleCursorKey(event, side) || handleTypedKey(event)) event.preventDefault();
        }}
        onMouseDown={(event) => pressRow(event, side)}
        onDoubleClick={(event) =>
          rowAt(event) !== undefined &&
          !event.ctrlKey &&
          !event.metaKey &&
          !event.shiftKey &&
          runCommand('files.open')
        }
        onContextMenu={(event) => {
          if (event.defaultPrevented || event.button !== 2 || event.target instanceof HTMLInputElement)
            return;
          const isOnItem = (rows[rowAt(event) ?? -1] ?? parentRow) !== parentRow;
          void showContextMenu({ x: event.clientX, y: event.clientY }, isOnItem);
        }}
      >
        <ColumnHeader columns={columns} sort={tab.sort} hasOrigins={entries?.listing.origins !== undefined} />
        <div className="file-rows" role="rowgroup" style={{ height: rows.length * rowHeightPx }}>
          {entries &&
            drawn.map((row) => {
              const entry = rows[row] ?? parentRow;
              const path = entry === parentRow ? '' : entries.path(entry);
              return (
                <FileRow
                  key={path === tab.renamingPath ? path : row - keyShift}
                  tabId={tab.id}
                  entries={entries}
                  entry={entry}
                  row={row}
                  columns={columns}
                  base={tab.path}
                  cursorId={row === cursor ? partId(side, 'cursor') : undefined}
                  isMarked={marks[entry] === 1}
                  isRenaming={path === tab.renamingPath}
                  folderSize={tab.folderSizes.get(path)}
                />
              );
            })}
        </div>
      </div>
      {empty && <p className="file-list-empty">{empty}</p>}
    </>
  );
}
