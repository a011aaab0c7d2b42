// Inside the window a drag is followed by hand: the browser's own cannot carry real files, and the system's
// cannot carry every name or offer a move. It is handed to the system when it leaves the window.
import type { DragEvent, MouseEvent as ReactMouseEvent } from 'react';
import { create } from 'zustand';
import { parentRow } from '@shared/files/rows';
import { traitsOf, trashPath } from '@shared/places/place';
import { printable } from '@shared/text/format';
import { request } from '../app/ipc';
import { copyFiles, moveFiles } from '../transfer/operations';
import { paths } from '../ui/paths';
import { showToast } from '../ui/toasts';
import { describeFiles, pathsOfFiles } from './clipboard';
import { markRows } from './cursor';
import { type Side, findTab, shownTab } from './panes';
import { type Tab, markedPaths, nameOfFolder, placeKindOf, tabCan } from './tab';

const startDistancePx = 8;
const scrollEdgePx = 36;

interface Target {
  readonly element: HTMLElement;
  readonly folder: string;
}

interface Point {
  readonly clientX: number;
  readonly clientY: number;
}

const useLabel = create<{ text?: string; at?: Point }>(() => ({}));
let highlighted: HTMLElement | undefined;

function targetAt({ clientX, clientY }: Point): Target | undefined {
  const under = document.elementFromPoint(clientX, clientY);
  const place = under?.closest<HTMLElement>('[data-drop-path]');
  if (place?.dataset.dropPath) return { element: place, folder: place.dataset.dropPath };
  const side = under?.closest<HTMLElement>('.pane')?.dataset.side as Side | undefined;
  if (!under || !side) return undefined;
  const { entries, rows, path, results } = shownTab(side);
  const row = under.closest<HTMLElement>('[data-row]');
  const entry = row ? rows[Number(row.dataset.row)] : undefined;
  // Only the name counts, so that a list full of folders still has room to drop into the list's own.
  if (row && entry !== undefined && under.closest('[data-column=name]')) {
    if (entry === parentRow && !results) return { element: row, folder: paths.parent(path) };
    if (entries?.is(entry, 'folder')) return { element: row, folder: entries.path(entry) };
  }
  const element = under.closest<HTMLElement>('[data-drop-tab], [data-drop-folder]');
  const tab = findTab(Number(element?.dataset.dropTab));
  const folder = tab
    ? !tab.results && tab.path
    : paths.parts(path)[Number(element?.dataset.dropFolder)]?.path;
  return element && folder ? { element, folder } : undefined;
}

/** Dropping files where they already are, or a folder on itself, is a slip of the hand. */
function targetFor(files: readonly string[], point: Point): Target | undefined {
  const target = targetAt(point);
  const isSlip =
    target && (files.includes(target.folder) || files.every((file) => paths.parent(file) === target.folder));
  return isSlip ? undefined : target;
}

function highlight(target: Target | undefined): void {
  highlighted?.removeAttribute('data-drop-target');
  highlighted = target?.element;
  highlighted?.setAttribute('data-drop-target', '');
}

function scrollNearEdge({ clientX, clientY }: Point): void {
  const list = document.elementFromPoint(clientX, clientY)?.closest('.file-list');
  if (!list) return;
  const { top, bottom } = list.getBoundingClientRect();
  list.scrollTop +=
    (Math.max(0, clientY - bottom + scrollEdgePx) - Math.max(0, top + scrollEdgePx - clientY)) / 2;
}

const drop = (files: readonly string[], folder: string, isMove: boolean) =>
  (isMove || folder === trashPath ? moveFiles : copyFiles)(files, folder, { confirm: false });

/** Call when a row is pressed. It becomes a drag of that row, or of all marked if it is one of them. */
export function watchForDrag(press: ReactMouseEvent, tab: Tab, row: number): void {
  const entry = tab.rows[row] ?? parentRow;
  if (!tab.entries || entry === parentRow) return;
  const pressed = tab.entries.path(entry);
  const isMarked = tab.marks[entry] === 1;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let files: readonly string[] | undefined;
  let point: Point = press;
  let scrollTimer: ReturnType<typeof setInterval> | undefined;

  const end = () => {
    listening.abort();
    clearInterval(scrollTimer);
    highlight(undefined);
    useLabel.setState({}, true);
  };
  const handOver = () => {
    end();
    if (files && !tabCan(tab, 'address'))
      showToast(
        `Other programs cannot take files from ${traitsOf[placeKindOf(tab)].within}. Copy them out with F5 first.`,
        {
          tone: 'warning',
        },
      );
    else if (files) void request('files-desktop:drag-out', [...files]);
  };
  const show = (isMove: boolean) => {
    if (!files) return;
    const target = targetFor(files, point);
    highlight(target);
    const what = describeFiles(files);
    const where = target && printable(nameOfFolder(target.folder));
    const text = !where
      ? what
      : isMove || target.folder === trashPath
        ? `Move ${what} to ${where}`
        : `Copy ${what} to ${where} (Shift moves)`;
    useLabel.setState({ text, at: point });
  };
  const onMove = (event: MouseEvent) => {
    const { clientX, clientY } = (point = event);
    if (event.buttons !== 1) return end();
    if (!files && Math.hypot(clientX - press.clientX, clientY - press.clientY) < startDistancePx) return;
    files ??= isMarked ? markedPaths(tab) : [pressed];
    scrollTimer ??= setInterval(() => scrollNearEdge(point), 30);
    if (clientX < 0 || clientY < 0 || clientX >= innerWidth || clientY >= innerHeight) handOver();
    else show(event.shiftKey);
  };
  const onRelease = async (event: MouseEvent) => {
    end();
    const target = files && targetFor(files, event);
    if (files && target && (await drop(files, target.folder, event.shiftKey)) && isMarked)
      markRows(tab.id, () => false);
  };
  const onKey = (event: KeyboardEvent) => (event.key === 'Escape' ? end() : show(event.shiftKey));
  addEventListener('mousemove', onMove, options);
  addEventListener('mouseup', (event) => void onRelease(event), options);
  addEventListener('keydown', onKey, options);
  addEventListener('keyup', onKey, options);
  addEventListener('blur', handOver, { signal: listening.signal });
}

/** For files dragged in from another app. */
export const externalDropHandlers = {
  onDragOver(event: DragEvent) {
    if (!event.dataTransfer.types.includes('Files')) return;
    const target = targetAt(event);
    highlight(target);
    if (!target) return;
    event.preventDefault();
    // Twindeck does any moving itself. Told of a move, the other app might delete the files before they are copied.
    event.dataTransfer.dropEffect = 'copy';
  },
  onDragLeave: () => highlight(undefined),
  onDrop(event: DragEvent) {
    highlight(undefined);
    const dropped = event.dataTransfer.files;
    if (dropped.length === 0) return;
    event.preventDefault();
    const files = pathsOfFiles(dropped);
    if (files.length < dropped.length)
      showToast('What is not a file on a disk cannot be dropped here. Save it first.', { tone: 'warning' });
    const target = targetFor(files, event);
    if (target) void drop(files, target.folder, event.shiftKey);
  },
};

export function DragLabel() {
  const { text, at } = useLabel();
  if (!at) return null;
  const across =
    at.clientX > innerWidth * 0.7 ? { right: innerWidth - at.clientX } : { left: at.clientX + 14 };
  return (
    <div className="drag-label truncate" style={{ ...across, top: at.clientY + 14 }}>
      {text}
    </div>
  );
}
