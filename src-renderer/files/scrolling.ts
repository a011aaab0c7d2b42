import { useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { useIsActiveView } from '../app/navigation';
import { rowsToDraw, useRoom } from '../ui/virtual-rows';
import { rowHeightPx } from './list-keys';
import type { Tab } from './tab';

/** Tabs, path, status line and key bar, until the list has been measured. */
const surroundingsPx = 5 * rowHeightPx;

function isPlaced(before: Tab | undefined, tab: Tab): boolean {
  return before?.id === tab.id && before.rows === tab.rows && before.revealCount === tab.revealCount;
}

/** Where a list of this height belongs, when it was at `lastTop` and has gone from `before` to `tab`. */
function topFor(before: Tab | undefined, tab: Tab, lastTop: number, heightPx: number): number {
  const roomPx = heightPx - 2 * rowHeightPx;
  const isSameTab = before?.id === tab.id;
  const isSamePlace = !isSameTab || (before.entries !== undefined && before.path === tab.path);
  const top = isSamePlace ? lastTop : 0;
  const isInSight = (row: number) => row * rowHeightPx >= top && row * rowHeightPx <= top + roomPx;
  // A change on the disk does not pull the list back from where the user has scrolled it.
  const follows = !isSameTab || before.revealCount !== tab.revealCount || isInSight(before.cursor);
  const cursorPx = tab.cursor * rowHeightPx;
  if (!follows || isInSight(tab.cursor)) return top;
  if (isSamePlace) return cursorPx < top ? cursorPx : cursorPx - roomPx;
  return (tab.cursor - Math.floor(roomPx / rowHeightPx / 2)) * rowHeightPx;
}

interface Drawn {
  readonly tab?: Tab;
  readonly firstRow: number;
  readonly keyShift: number;
}

/** With `row - keyShift` for a key, a short scroll keeps the rows that stay, and a long one refills them in place. */
function drawnAt(topPx: number, tab: Tab, before: Drawn, rowsInSight: number): Drawn {
  const firstRow = Math.max(0, Math.min(Math.floor(topPx / rowHeightPx), tab.rows.length - rowsInSight));
  const step = firstRow - before.firstRow;
  if (step === 0 && isPlaced(before.tab, tab)) return before;
  return { tab, firstRow, keyShift: before.keyShift + (Math.abs(step) > rowsInSight / 2 ? step : 0) };
}

/** Gives the rows to draw, from `start` up to `end`, and keeps the cursor among them when it should be. */
export function useScrolling(tab: Tab) {
  const scroller = useRef<HTMLDivElement>(null);
  const [last, setLast] = useState<Drawn>({ firstRow: 0, keyShift: 0 });
  const topsOfTabs = useRef(new Map<number, number>());
  const shown = useRef<Tab>(undefined);
  const placedHeightPx = useRef(0);
  const isViewActive = useIsActiveView('files');

  /** A list that gets shorter, as under a job's bar, keeps a cursor that was in sight. */
  function followShrinking(): void {
    const element = scroller.current;
    if (!element?.clientHeight) return;
    const cursorEndPx = (tab.cursor + 2) * rowHeightPx - element.scrollTop;
    if (cursorEndPx > element.clientHeight && cursorEndPx <= placedHeightPx.current + 1)
      element.scrollTop += cursorEndPx - element.clientHeight;
    placedHeightPx.current = element.clientHeight;
  }

  const { widthPx, heightPx } = useRoom(scroller, innerHeight - surroundingsPx, followShrinking);
  const rowsInSight = Math.ceil(heightPx / rowHeightPx);
  // A guess at where the list is about to scroll to saves drawing a screenful that nobody sees.
  const drawn = isPlaced(last.tab, tab)
    ? last
    : drawnAt(topFor(last.tab, tab, last.firstRow * rowHeightPx, heightPx), tab, last, rowsInSight);

  const noteScroll = () => {
    const top = scroller.current?.scrollTop ?? 0;
    topsOfTabs.current.set(tab.id, top);
    setLast(drawnAt(top, tab, drawn, rowsInSight));
  };

  useLayoutEffect(() => {
    const [element, before] = [scroller.current, shown.current];
    shown.current = tab;
    if (!element || isPlaced(before, tab)) return;
    const lastTop = before?.id === tab.id ? element.scrollTop : (topsOfTabs.current.get(tab.id) ?? 0);
    element.scrollTop = topFor(before, tab, lastTop, element.clientHeight);
    placedHeightPx.current = element.clientHeight;
    noteScroll();
  });

  // A hidden view has another height, and is not observed.
  const onShown = useEffectEvent(followShrinking);
  useLayoutEffect(() => {
    if (isViewActive) onShown();
  }, [isViewActive]);

  const { firstRow, keyShift } = drawn;
  return { scroller, noteScroll, widthPx, keyShift, ...rowsToDraw(firstRow, rowsInSight, tab.rows.length) };
}
