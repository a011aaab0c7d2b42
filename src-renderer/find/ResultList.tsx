import { type KeyboardEvent, type MouseEvent, useCallback, useLayoutEffect, useRef, useState } from 'react';
import type { ResultsSummary } from '@shared/find/results';
import { pathInside } from '@shared/jobs/job';
import { printable } from '@shared/text/format';
import { runCommand } from '../commands/registry';
import { request } from '../shell/ipc';
import { showRowMenu } from './commands';
import { FileContent, LineContent } from './ResultRow';
import { cursorOf, cursorRow, moveCursor, setCollapsed, useFind } from './state';
import { useLatest } from './useLatest';

const rowHeightPx = 24;
const characterWidthPx = 7.2;
/** Rows are fetched in whole blocks, with one to spare on each side. */
const blockRows = 32;
/** Browsers cap an element's height, so beyond this the scroll bar stands for more than it measures. */
const maxHeightPx = 6_000_000;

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
  const scroller = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: innerHeight });
  const [scrollTop, setScrollTop] = useState(0);

  useLayoutEffect(() => {
    const element = scroller.current as HTMLDivElement;
    const observer = new ResizeObserver(() =>
      setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const fullHeight = rowCount * rowHeightPx;
  const height = Math.min(fullHeight, maxHeightPx);
  const scale = fullHeight > height ? (fullHeight - size.height) / (height - size.height) : 1;
  const top = scrollTop * scale;
  const pageRows = Math.max(1, Math.floor(size.height / rowHeightPx) - 1);

  const first = Math.max(0, Math.floor(top / rowHeightPx / blockRows) - 1) * blockRows;
  const count = Math.min(1000, pageRows + 3 * blockRows);
  const page = useLatest(
    useCallback(
      async () => ({ revision, first, rows: await request('find:rows', { first, count }) }),
      [first, count, revision],
    ),
  );

  const revealed = useRef(cursor);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || revealed.current === cursor) return;
    revealed.current = cursor;
    const highest = Math.floor((cursor * rowHeightPx) / scale);
    const lowest = Math.ceil(((cursor + 1) * rowHeightPx - element.clientHeight) / scale);
    element.scrollTop = Math.min(highest, Math.max(lowest, element.scrollTop));
  }, [cursor, scale]);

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
    if (row?.kind === 'text' && (event.target as Element).closest('.find-twisty'))
      void setCollapsed(index, !row.isCollapsed);
  }

  const visibleFrom = Math.floor(top / rowHeightPx) - blockRows / 2;
  const visibleTo = Math.min(rowCount, visibleFrom + pageRows + blockRows);
  const isDrawn = (index: number) =>
    index >= visibleFrom && index < visibleTo && page?.rows[index - page.first] !== undefined;
  return (
    <div
      ref={scroller}
      id="find-results"
      className="find-list"
      role="tree"
      aria-label="Results"
      aria-activedescendant={isDrawn(cursor) ? `find-row-${cursor}` : undefined}
      tabIndex={0}
      onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}
      onKeyDown={onKeyDown}
      onMouseDown={onMouseDown}
      onDoubleClick={(event) =>
        rowAt(event) >= 0 && !(event.target as Element).closest('.find-twisty') && runCommand('find.view')
      }
      onContextMenu={(event) => rowAt(event) >= 0 && void showRowMenu({ x: event.clientX, y: event.clientY })}
    >
      <div style={{ height }}>
        {page?.rows.map((row, offset) => {
          const index = page.first + offset;
          if (!isDrawn(index)) return null;
          return (
            <div
              key={index}
              id={`find-row-${index}`}
              className={`find-row ${row.kind === 'line' ? 'line' : 'file'}`}
              style={{ top: Math.round(scrollTop - top) + index * rowHeightPx }}
              data-row={index}
              role="treeitem"
              aria-level={row.kind === 'line' ? 2 : 1}
              aria-expanded={row.kind === 'text' ? !row.isCollapsed : undefined}
              aria-selected={index === cursor}
              title={row.kind === 'line' ? undefined : printable(pathInside(row.path, row.entry?.inside))}
            >
              {row.kind === 'line' ? (
                <LineContent row={row} columns={((size.width || 600) - 80) / characterWidthPx} />
              ) : (
                <FileContent row={row} roots={query.roots} />
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}
