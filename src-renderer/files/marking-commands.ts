import { request } from '../app/ipc';
import { askText } from '../ui/questions';
import { markRows, markWhileMoving, moveCursor, toggleMark } from './cursor';
import { measureFolders } from './folder-sizes';
import { registerPaneCommands } from './pane-commands';
import { findTab } from './panes';
import { type Tab, cursorEntry, cursorPath, isCursorOnFolder } from './tab';

let lastMask = '*.*';

async function applyMask(id: number, mask: string, wanted: boolean): Promise<void> {
  const listing = findTab(id)?.entries?.listing;
  if (!listing) return;
  const { names, flags } = listing;
  const matches = await request('files:match-mask', { mask, names: names.text, flags: flags.slice() });
  // The answer goes by position, so it is worthless if the folder has changed meanwhile.
  if (findTab(id)?.entries?.listing.names.text !== names.text) return applyMask(id, mask, wanted);
  markRows(id, (entry, isMarked) => (matches[entry] ? wanted : isMarked));
  lastMask = mask;
}

function askMask(tab: Tab, action: 'Mark' | 'Unmark') {
  return askText({
    title: `${action} by mask`,
    label: 'Mask',
    action,
    initial: lastMask,
    help: 'For example *.txt *.md | old*. End a mask with / for folders only, or begin with < for a regular expression.',
    accept: (mask) => applyMask(tab.id, mask, action === 'Mark'),
  });
}

async function toggleAndMeasure(tab: Tab): Promise<void> {
  toggleMark();
  moveCursor(tab.cursor);
  const path = cursorPath(tab);
  const wasMarked = tab.marks[cursorEntry(tab)] === 1;
  if (path !== undefined && isCursorOnFolder(tab) && !wasMarked) await measureFolders(tab.id, [path]);
}

function markSameExtension(tab: Tab): void {
  const extensionOf = (entry: number) => tab.entries?.extension(entry).toLowerCase();
  const wanted = extensionOf(cursorEntry(tab));
  markRows(
    tab.id,
    (entry, isMarked) => isMarked || (!tab.entries?.is(entry, 'folder') && extensionOf(entry) === wanted),
  );
}

export function registerMarkingCommands(): void {
  registerPaneCommands('Mark', [
    { id: 'mark', title: 'Mark or unmark, and size a folder', keys: ['Space'], run: toggleAndMeasure },
    {
      id: 'mark-and-step',
      title: 'Mark or unmark, and step down',
      keys: ['Insert', 'Shift+Space'],
      run: (tab) => markWhileMoving(tab.cursor + 1, false),
    },
    {
      id: 'mark-mask',
      title: 'Mark by mask',
      keys: ['NumpadAdd', 'Alt+='],
      run: (tab) => askMask(tab, 'Mark'),
    },
    {
      id: 'unmark-mask',
      title: 'Unmark by mask',
      keys: ['NumpadSubtract', 'Alt+-'],
      run: (tab) => askMask(tab, 'Unmark'),
    },
    {
      id: 'mark-extension',
      title: 'Mark files with this extension',
      keys: ['Alt+NumpadAdd', 'Ctrl+E'],
      applies: (tab) => cursorPath(tab) !== undefined && !isCursorOnFolder(tab),
      run: markSameExtension,
    },
    {
      id: 'invert-marks',
      title: 'Invert the marks',
      keys: ['NumpadMultiply', 'Ctrl+I'],
      run: (tab) => markRows(tab.id, (_, isMarked) => !isMarked),
    },
    { id: 'mark-all', title: 'Mark all', keys: ['Ctrl+A'], run: (tab) => markRows(tab.id, () => true) },
    {
      id: 'unmark-all',
      title: 'Unmark all',
      keys: ['Ctrl+Shift+A', 'Ctrl+NumpadSubtract'],
      run: (tab) => markRows(tab.id, () => false),
    },
  ]);
}
