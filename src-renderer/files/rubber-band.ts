// Marking by dragging a rectangle over the rows.
import type { MouseEvent as ReactMouseEvent } from 'react';
import { parentRow } from '@shared/files/rows';
import { moveCursor } from './cursor';
import { rowHeightPx } from './list-keys';
import { type Side, activeTab, focusList, updateTab } from './panes';

const startDistancePx = 6;
const scrollStepMs = 30;

/** A drag from a name, or from a marked row, takes the files along. From anywhere else in the list it marks. */
export function startsBand({ target, button, currentTarget, nativeEvent }: ReactMouseEvent): boolean {
  const pressed = target as Element;
  if (button !== 0) return false;
  if (pressed !== currentTarget)
    return (
      pressed.closest('.file-row[aria-selected=false]') !== null && !pressed.closest('[data-column=name]')
    );
  const isOnScrollBar =
    nativeEvent.offsetX >= pressed.clientWidth || nativeEvent.offsetY >= pressed.clientHeight;
  return !isOnScrollBar;
}

/** Call when the list is pressed, before that has marked anything. With Ctrl or Shift, the band adds to the marks. */
export function watchForBand(press: ReactMouseEvent, side: Side): void {
  focusList(side);
  const list = press.currentTarget;
  const rowGroup = list.querySelector('.file-rows');
  if (!rowGroup) return;
  const { id, rows, marks: marksBefore } = activeTab();
  const isAdding = press.ctrlKey || press.metaKey || press.shiftKey;
  const inRows = ({ clientX, clientY }: { clientX: number; clientY: number }) => {
    const [frame, origin] = [list.getBoundingClientRect(), rowGroup.getBoundingClientRect()];
    return {
      x: Math.max(frame.left, Math.min(clientX, frame.left + list.clientWidth)) - origin.left,
      y: Math.max(
        0,
        Math.max(frame.top + rowHeightPx, Math.min(clientY, frame.top + list.clientHeight - 1)) - origin.top,
      ),
    };
  };
  const anchor = inRows(press);
  const band = Object.assign(document.createElement('div'), { className: 'rubber-band', ariaHidden: 'true' });
  const listening = new AbortController();
  let point: { clientX: number; clientY: number } = press;
  let scrollTimer: ReturnType<typeof setInterval> | undefined;
  let covered = '';

  function end(): void {
    listening.abort();
    clearInterval(scrollTimer);
    band.remove();
  }

  function stretch(): void {
    // The rows under the band are other files once the list has changed.
    if (activeTab().rows !== rows) return end();
    const { x, y } = inRows(point);
    const [top, bottom] = [Math.min(y, anchor.y), Math.max(y, anchor.y)];
    band.style.cssText = `left: ${Math.min(x, anchor.x)}px; top: ${top}px; width: ${Math.abs(x - anchor.x)}px; height: ${bottom - top}px`;
    const range = [Math.floor(top / rowHeightPx), Math.floor(bottom / rowHeightPx) + 1] as const;
    if (range.join() === covered) return;
    covered = range.join();
    const marks = isAdding ? marksBefore.slice() : new Uint8Array(marksBefore.length);
    for (const entry of rows.subarray(...range)) if (entry !== parentRow) marks[entry] = 1;
    updateTab(id, () => ({ marks }));
  }

  function scrollPastEdge(): void {
    const { top, bottom } = list.getBoundingClientRect();
    list.scrollTop +=
      Math.max(0, point.clientY - bottom + rowHeightPx / 2) - Math.max(0, top + rowHeightPx - point.clientY);
    stretch();
  }

  const options = { signal: listening.signal, capture: true };
  const onMove = (event: MouseEvent) => {
    point = event;
    if (event.buttons !== 1) return end();
    const distancePx = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (!band.isConnected && distancePx < startDistancePx) return;
    if (!band.isConnected) rowGroup.append(band);
    scrollTimer ??= setInterval(scrollPastEdge, scrollStepMs);
    stretch();
  };
  const onRelease = () => {
    if (band.isConnected) moveCursor(Math.floor(inRows(point).y / rowHeightPx));
    end();
  };
  const onKey = ({ key }: KeyboardEvent) => {
    if (key !== 'Escape') return;
    if (activeTab().rows === rows) updateTab(id, () => ({ marks: marksBefore }));
    end();
  };
  addEventListener('mousemove', onMove, options);
  addEventListener('mouseup', onRelease, options);
  addEventListener('keydown', onKey, options);
}
