// Long lists draw only the rows in sight. Rows have one height, so their number costs nothing.
import { type RefObject, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';

/** Browsers cap an element's height, so beyond this the scroll bar stands for more than it measures. */
const maxHeightPx = 6_000_000;

/** From `start` up to `end`: those in sight, and `spareRows` on each side. */
export function rowsToDraw(firstRow: number, rowsInSight: number, rowCount: number, spareRows = 4) {
  return {
    start: Math.max(0, Math.min(firstRow, rowCount - rowsInSight) - spareRows),
    end: Math.min(rowCount, firstRow + rowsInSight + spareRows),
  };
}

export const rowsFrom = (start: number, end: number) =>
  Array.from({ length: Math.max(0, end - start) }, (_, index) => start + index);

/** The room inside a scroller. One that is hidden keeps what it had; `heightPx` is the guess until it is measured. */
export function useRoom(scroller: RefObject<HTMLElement | null>, heightPx: number, onResize?: () => void) {
  const [room, setRoom] = useState({ widthPx: Infinity, heightPx });
  const resized = useEffectEvent(({ width, height }: DOMRectReadOnly) => {
    if (!height) return;
    onResize?.();
    setRoom({ widthPx: Math.floor(width), heightPx: height });
  });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && resized(entry.contentRect));
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, [scroller]);
  return room;
}

interface RowList {
  readonly rowCount: number;
  readonly rowHeightPx: number;
  /** It is scrolled into sight whenever it changes. */
  readonly cursor?: number;
  /** A header that stays at the top. */
  readonly coveredPx?: number;
  readonly spareRows?: number;
}

/** Give the scrolling element `scroller` and `onScroll`, and a child of `fullHeightPx` in which each row lies at `topOf(row)`. */
export function useVirtualRows({ rowCount, rowHeightPx, cursor, coveredPx = 0, spareRows }: RowList) {
  const scroller = useRef<HTMLDivElement>(null);
  const { widthPx, heightPx } = useRoom(scroller, innerHeight);
  const [scrolledPx, setScrolledPx] = useState(0);
  const allRowsPx = rowCount * rowHeightPx;
  const fullHeightPx = Math.min(allRowsPx, maxHeightPx);
  const scale = allRowsPx > fullHeightPx ? (allRowsPx - heightPx) / (fullHeightPx - heightPx) : 1;

  // Unless the rows are squeezed, a scroll within one row changes nothing that is drawn.
  const onScroll = () => {
    const topPx = scroller.current?.scrollTop ?? 0;
    setScrolledPx(scale === 1 ? topPx - (topPx % rowHeightPx) : topPx);
  };

  const reveal = useEffectEvent((row: number) => {
    const element = scroller.current;
    if (!element?.clientHeight) return;
    const highest = Math.floor((row * rowHeightPx) / scale);
    const lowest = Math.ceil(((row + 1) * rowHeightPx + coveredPx - element.clientHeight) / scale);
    element.scrollTop = Math.min(highest, Math.max(lowest, element.scrollTop));
    onScroll();
  });
  useLayoutEffect(() => void (cursor !== undefined && reveal(cursor)), [cursor]);

  const firstRow = Math.floor((scrolledPx * scale) / rowHeightPx);
  const rowsInSight = Math.ceil(heightPx / rowHeightPx);
  return {
    scroller,
    onScroll,
    widthPx,
    fullHeightPx,
    firstRow,
    rowsInSight,
    /** Those that fit whole. */
    wholeRows: Math.floor(heightPx / rowHeightPx),
    ...rowsToDraw(firstRow, rowsInSight, rowCount, spareRows),
    topOf: (row: number) => Math.round(scrolledPx * (1 - scale)) + row * rowHeightPx,
  };
}
