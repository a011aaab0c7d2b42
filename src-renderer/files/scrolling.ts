import { useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { useIsActiveView } from '../app/navigation';
import { rowsToDraw, useRoom } from '../ui/virtual-rows';
import { type Layout, layoutOf, rowHeightPx } from './layout';
import type { Tab } from './tab';

/** Tabs, path, status line and key bar, until the list has been measured. */
const surroundingsPx = 5 * rowHeightPx;

interface LaidOut extends Layout {
  readonly tab: Tab;
}

const lineCountOf = ({ tab, perLine }: LaidOut) => Math.ceil(tab.rows.length / perLine);
const cursorTopOf = ({ tab, perLine, lineHeightPx }: LaidOut) =>
  Math.floor(tab.cursor / perLine) * lineHeightPx;
const isSameLayout = (a: Layout, b: Layout) => a.perLine === b.perLine && a.lineHeightPx === b.lineHeightPx;

function isPlaced(before: LaidOut | undefined, now: LaidOut): boolean {
  const { id, rows, revealCount } = now.tab;
  return (
    before?.tab.id === id &&
    before.tab.rows === rows &&
    before.tab.revealCount === revealCount &&
    isSameLayout(before, now)
  );
}

/** Where a list of this height belongs, when it was at `lastTop` and has gone from `before` to `now`. */
function topFor(before: LaidOut | undefined, now: LaidOut, lastTop: number, heightPx: number): number {
  const { tab, lineHeightPx } = now;
  const roomPx = Math.max(0, heightPx - rowHeightPx - lineHeightPx);
  const isSameTab = before?.tab.id === tab.id;
  const isSamePlace =
    !isSameTab ||
    (before.tab.entries !== undefined && before.tab.path === tab.path && isSameLayout(before, now));
  const top = isSamePlace ? lastTop : 0;
  const isInSight = (linePx: number) => linePx >= top && linePx <= top + roomPx;
  // A change on the disk does not pull the list back from where the user has scrolled it.
  const follows =
    !isSameTab ||
    before.tab.revealCount !== tab.revealCount ||
    !isSameLayout(before, now) ||
    isInSight(cursorTopOf(before));
  const cursorPx = cursorTopOf(now);
  if (!follows || isInSight(cursorPx)) return top;
  if (isSamePlace) return cursorPx < top ? cursorPx : cursorPx - roomPx;
  return cursorPx - Math.floor(roomPx / lineHeightPx / 2) * lineHeightPx;
}

interface Drawn {
  readonly list?: LaidOut;
  readonly firstLine: number;
  readonly keyShift: number;
}

/** With `row - keyShift` for a key, a short scroll keeps the rows that stay, and a long one refills them in place. */
function drawnAt(topPx: number, list: LaidOut, before: Drawn, linesInSight: number): Drawn {
  const firstLine = Math.max(
    0,
    Math.min(Math.floor(topPx / list.lineHeightPx), lineCountOf(list) - linesInSight),
  );
  const step = firstLine - before.firstLine;
  if (step === 0 && isPlaced(before.list, list)) return before;
  const refills = Math.abs(step) > linesInSight / 2 && !list.tab.showsThumbnails;
  return { list, firstLine, keyShift: before.keyShift + (refills ? step : 0) };
}

/** Gives the rows to draw, from `start` up to `end`, and keeps the cursor among them when it should be. */
export function useScrolling(tab: Tab) {
  const scroller = useRef<HTMLDivElement>(null);
  const [last, setLast] = useState<Drawn>({ firstLine: 0, keyShift: 0 });
  const topsOfTabs = useRef(new Map<number, number>());
  const shown = useRef<LaidOut>(undefined);
  const placedHeightPx = useRef(0);
  const isViewActive = useIsActiveView('files');

  /** A list that gets shorter, as under a job's bar, keeps a cursor that was in sight. */
  function followShrinking(): void {
    const element = scroller.current;
    if (!element?.clientHeight || !shown.current) return;
    const cursorEndPx =
      cursorTopOf(shown.current) + shown.current.lineHeightPx + rowHeightPx - element.scrollTop;
    if (cursorEndPx > element.clientHeight && cursorEndPx <= placedHeightPx.current + 1)
      element.scrollTop += cursorEndPx - element.clientHeight;
    placedHeightPx.current = element.clientHeight;
  }

  const { widthPx, heightPx } = useRoom(scroller, innerHeight - surroundingsPx, followShrinking);
  const list = { tab, ...layoutOf(tab, widthPx) };
  const { perLine, lineHeightPx } = list;
  const linesInSight = Math.ceil(heightPx / lineHeightPx);
  // A guess at where the list is about to scroll to saves drawing a screenful that nobody sees.
  const drawn = isPlaced(last.list, list)
    ? last
    : drawnAt(topFor(last.list, list, last.firstLine * lineHeightPx, heightPx), list, last, linesInSight);

  const noteScroll = () => {
    const top = scroller.current?.scrollTop ?? 0;
    topsOfTabs.current.set(tab.id, top);
    setLast(drawnAt(top, list, drawn, linesInSight));
  };

  useLayoutEffect(() => {
    const [element, before] = [scroller.current, shown.current];
    shown.current = list;
    if (!element || isPlaced(before, list)) return;
    const lastTop = before?.tab.id === tab.id ? element.scrollTop : (topsOfTabs.current.get(tab.id) ?? 0);
    element.scrollTop = topFor(before, list, lastTop, element.clientHeight);
    placedHeightPx.current = element.clientHeight;
    noteScroll();
  });

  // A hidden view has another height, and is not observed.
  const onShown = useEffectEvent(followShrinking);
  useLayoutEffect(() => {
    if (isViewActive) onShown();
  }, [isViewActive]);

  const { firstLine, keyShift } = drawn;
  const lines = rowsToDraw(firstLine, linesInSight, lineCountOf(list), tab.showsThumbnails ? 1 : undefined);
  const [start, end] = [lines.start * perLine, Math.min(lines.end * perLine, tab.rows.length)];
  return { scroller, noteScroll, widthPx, keyShift, perLine, lineHeightPx, start, end };
}
