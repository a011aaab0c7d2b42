import { type KeyboardEvent, type MouseEvent, useCallback } from 'react';
import type { ResultsSummary } from '@shared/find/results';
import { pathInside } from '@shared/jobs/job';
import { printable } from '@shared/text/format';
import { request } from '../app/ipc';
import { runCommand } from '../commands/registry';
import { useVirtualRows } from '../ui/virtual-rows';
import { useReplacer } from './BeforeAndAfter';
import { showRowMenu } from './commands';
import { FileContent, LineContent } from './ResultRow';
import { cursorOf, cursorRow, moveCursor, setCollapsed, useFind } from './state';
import { useLatest } from './useLatest';

const rowHeightPx = 24;
const characterWidthPx = 7.2;
/** Rows are fetched in whole blocks, with one to spare on each side. */
const blockRows = 32;

async function foldOrStep(isLeft: boolean): Promise<void> {
  const row = await cursorRow();
  if (!row) return;
  if (row.kind === 'line') return isLeft ? moveCursor(row.fileRow) : undefined;
  if (row.isCollapsed !== isLeft) return setCollapsed(row.fileRow, isLeft);
  if (!isLeft) moveCursor(row.fileRow + 1);
}

export function ResultList() {
  const { rowCount, revision, query } = useFind((state) => state.summary) as ResultsSummary;
  const cursor = useFind(cursorOf);
  const replacer = useReplacer();
  const list = useVirtualRows({ rowCount, rowHeightPx, cursor, spareRows: blockRows / 2 });
  const { scroller, onScroll, start, end, widthPx, fullHeightPx, topOf } = list;
  const pageRows = Math.max(1, list.wholeRows - 1);

  const first = Math.max(0, Math.floor(list.firstRow / blockRows) - 1) * blockRows;
  const count = Math.min(1000, pageRows + 3 * blockRows);
  const page = useLatest(
    useCallback(
      async () => ({ revision, first, rows: await request('find:rows', { first, count }) }),
      [first, count, revision],
    ),
  );

  function onKeyDown(event: KeyboardEvent) {
    const { key } = event;
    const now = cursorOf(useFind.getState());
    const targets: Record<string, number> = {
      ArrowDown: now + 1,
      ArrowUp: now - 1,
      PageDown: now + pageRows,
      PageUp: now - pageRows,
      Home: 0,
      End: rowCount,
    };
    if (key in targets) moveCursor(targets[key] ?? 0);
    else if (event.ctrlKey || event.metaKey || event.altKey) return;
    else if (key === 'ArrowLeft' || key === 'ArrowRight') void foldOrStep(key === 'ArrowLeft');
    else if (key === 'ContextMenu' || (key === 'F10' && event.shiftKey))
      void showRowMenu(document.getElementById(`find-row-${now}`) ?? event.currentTarget);
    else return;
    event.preventDefault();
  }

  const rowAt = (event: MouseEvent) =>
    Number((event.target as Element).closest<HTMLElement>('[data-row]')?.dataset.row ?? NaN);
  function onMouseDown(event: MouseEvent) {
    const index = rowAt(event);
    if (Number.isNaN(index)) return;
    moveCursor(index);
    const row = page?.rows[index - page.first];
    if ((event.target as Element).closest('.find-tick')) runCommand('find.tick');
    if (row?.kind === 'text' && (event.target as Element).closest('.find-twisty'))
      void setCollapsed(index, !row.isCollapsed);
  }

  const isDrawn = (index: number) =>
    index >= start && index < end && page?.rows[index - page.first] !== undefined;
  return (
    <div
      ref={scroller}
      id="find-results"
      className="find-list"
      role="tree"
      aria-label="Results"
      aria-activedescendant={isDrawn(cursor) ? `find-row-${cursor}` : undefined}
      tabIndex={0}
      onScroll={onScroll}
      onKeyDown={onKeyDown}
      onMouseDown={onMouseDown}
      onDoubleClick={(event) =>
        rowAt(event) >= 0 &&
        !(event.target as Element).closest('.find-twisty, .find-tick') &&
        runCommand('find.view')
      }
      onContextMenu={(event) => rowAt(event) >= 0 && void showRowMenu({ x: event.clientX, y: event.clientY })}
    >
      <div style={{ height: fullHeightPx }}>
        {page?.rows.map((row, offset) => {
          const index = page.first + offset;
          if (!isDrawn(index)) return null;
          return (
            <div
              key={index}
              id={`find-row-${index}`}
              className={`find-row ${row.kind !== 'line' ? 'file' : row.isContext ? 'line context' : 'line'}`}
              style={{ top: topOf(index) }}
              data-row={index}
              role="treeitem"
              aria-level={row.kind === 'line' ? 2 : 1}
              aria-expanded={row.kind === 'text' ? !row.isCollapsed : undefined}
              aria-checked={row.tick}
              aria-selected={index === cursor}
              title={row.kind === 'line' ? undefined : printable(pathInside(row.path, row.entry?.inside))}
            >
              {row.kind === 'line' ? (
                <LineContent
                  row={row}
                  replacer={replacer}
                  columns={((Number.isFinite(widthPx) ? widthPx : 600) - 80) / characterWidthPx}
                />
              ) : (
                <FileContent row={row} query={query} />
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}
