// The commands that change what the panes show, and no file.
import { flushSync } from 'react-dom';
import { appInfo } from '../app/app-info';
import { showColumnMenu } from './ColumnHeader';
import { setFilter, sortBy } from './cursor';
import { forgetSizes, isMeasuring, measureFolders, stopMeasuring } from './folder-sizes';
import { goThroughHistory, goTo, goUp, reveal, showInPane, toggleFlatView } from './going';
import { giveUp, refresh, reopen } from './loading';
import { anchorAt, showBookmarks, showDrives, showHistory } from './menus';
import { type PaneCommand, registerPaneCommands } from './pane-commands';
import {
  activeSide,
  activeTab,
  allTabs,
  filesSettings,
  focusList,
  opposite,
  otherTab,
  partId,
  rearrangeTab,
  shownTabs,
  usePanes,
} from './panes';
import { paths } from '../ui/paths';
import { type Tab, carrierOf, cursorPath, isCursorOnFolder, isOneFolder, tabCan } from './tab';
import { addTab, closeTab, showTab, swapPanes } from './tabs';
import { dropWaitingKeys } from './type-ahead';

const activePane = () => usePanes.getState()[activeSide()];

/** Commands that lead elsewhere make the keys that wait for a slow folder pointless. */
const leaving = (command: PaneCommand): PaneCommand => ({
  ...command,
  isUrgent: true,
  run: (tab) => {
    dropWaitingKeys();
    return command.run(tab);
  },
});

function toggleHidden(): void {
  filesSettings.patch({ showsHidden: !filesSettings.get().showsHidden && !activeTab().revealsHidden });
  for (const { id } of allTabs()) rearrangeTab(id, () => ({ revealsHidden: false }));
  for (const { id, isFlat } of shownTabs()) if (isFlat) refresh(id);
}

function openFilter(tab: Tab): void {
  flushSync(() => setFilter(tab.filter ?? ''));
  document.getElementById(partId(activeSide(), 'filter'))?.focus();
}

/** Esc undoes one thing at a time, the most pressing first. */
function stop(tab: Tab): void {
  if (tab.opening !== undefined) giveUp(tab.id);
  else if (tab.filter !== undefined) setFilter(undefined);
  else if (isMeasuring(tab)) stopMeasuring(tab.id);
  else if (otherTab().opening !== undefined) giveUp(otherTab().id);
  else usePanes.setState({ isQuickView: false });
  focusList();
}

function measureAll({ id, entries, rows }: Tab): Promise<void> {
  const folders = Array.from(rows).flatMap((entry) =>
    entries?.is(entry, 'folder') ? [entries.path(entry)] : [],
  );
  return measureFolders(id, folders);
}

const sorts = [
  ['name', 'name', 'Ctrl+F3'],
  ['extension', 'extension', 'Ctrl+F4'],
  ['modified', 'date', 'Ctrl+F5'],
  ['size', 'size', 'Ctrl+F6'],
] as const;

function registerMovingCommands(): void {
  registerPaneCommands('Navigate', [
    { id: 'parent', title: 'Parent folder', keys: ['Backspace', 'Ctrl+PageUp', 'Alt+ArrowUp'], run: goUp },
    leaving({
      id: 'root',
      title: 'Root folder',
      keys: ['Ctrl+\\'],
      run: (tab) => goTo(tab, paths.root(carrierOf(tab))),
    }),
    leaving({
      id: 'home',
      title: 'Home folder',
      keys: ['Alt+Home'],
      run: (tab) => goTo(tab, appInfo().homeFolder),
    }),
    {
      id: 'back',
      title: 'Back',
      keys: ['Alt+ArrowLeft'],
      applies: (tab) => tab.history.back.length > 0,
      run: (tab) => goThroughHistory(tab, -1),
    },
    {
      id: 'forward',
      title: 'Forward',
      keys: ['Alt+ArrowRight'],
      applies: (tab) => tab.history.forward.length > 0,
      run: (tab) => goThroughHistory(tab, 1),
    },
    leaving({ id: 'history', title: 'Folder history', keys: ['Alt+ArrowDown'], run: showHistory }),
    leaving({ id: 'bookmarks', title: 'Bookmarks', keys: ['Ctrl+D'], run: showBookmarks }),
    leaving({
      id: 'edit-path',
      title: 'Type a path',
      keys: ['Ctrl+L'],
      run: () => usePanes.setState({ editingPathSide: activeSide() }),
    }),
    leaving({
      id: 'left-drives',
      title: 'Drives, left pane',
      keys: ['Alt+F1', 'Alt+1'],
      run: () => showDrives('left'),
    }),
    leaving({
      id: 'right-drives',
      title: 'Drives, right pane',
      keys: ['Alt+F2', 'Alt+2'],
      run: () => showDrives('right'),
    }),
    {
      id: 'reveal',
      title: 'Go to the folder of this file',
      keys: ['Ctrl+Enter'],
      applies: (tab) => !isOneFolder(tab) && !tabCan(tab, 'restore') && cursorPath(tab) !== undefined,
      run: (tab) => {
        const path = cursorPath(tab) ?? tab.path;
        return tab.results
          ? addTab(activeSide(), { path: paths.parent(path), isFlat: false }, path)
          : reveal(tab, path);
      },
    },
    {
      id: 'stop',
      title: 'Stop waiting, filtering or measuring',
      keys: ['Escape'],
      inMenu: false,
      isUrgent: true,
      run: stop,
    },
  ]);
}

function registerTabCommands(): void {
  const step = (by: number) => () => showTab(activeSide(), activePane().activeTab + by);
  registerPaneCommands('Panes and tabs', [
    {
      id: 'other-pane',
      title: 'Other pane',
      keys: ['Tab'],
      leavesTab: true,
      run: () => focusList(opposite(activeSide())),
    },
    { id: 'swap', title: 'Swap the panes', keys: ['Ctrl+U'], run: swapPanes },
    {
      id: 'show-left',
      title: 'Open in the left pane',
      keys: ['Ctrl+ArrowLeft'],
      run: () => showInPane('left'),
    },
    {
      id: 'show-right',
      title: 'Open in the right pane',
      keys: ['Ctrl+ArrowRight'],
      run: () => showInPane('right'),
    },
    {
      id: 'new-tab',
      title: 'New tab',
      keys: ['Ctrl+T'],
      run: (tab) => addTab(activeSide(), { path: tab.path, isFlat: false }, cursorPath(tab)),
    },
    {
      id: 'open-in-tab',
      title: 'Open in a new tab',
      keys: ['Ctrl+ArrowUp'],
      applies: isCursorOnFolder,
      run: (tab) => addTab(activeSide(), { path: cursorPath(tab) ?? tab.path, isFlat: false }),
    },
    leaving({
      id: 'close-tab',
      title: 'Close the tab',
      keys: ['Ctrl+W'],
      applies: () => activePane().tabs.length > 1,
      run: () => closeTab(activeSide(), activePane().activeTab),
    }),
    { id: 'next-tab', title: 'Next tab', keys: ['Ctrl+Tab'], leavesTab: true, run: step(1) },
    { id: 'previous-tab', title: 'Previous tab', keys: ['Ctrl+Shift+Tab'], leavesTab: true, run: step(-1) },
  ]);
}

export function registerViewCommands(): void {
  registerMovingCommands();
  registerTabCommands();
  registerPaneCommands('Show', [
    ...sorts.map(([column, word, key]) => ({
      id: `sort-${column}` as const,
      title: `Sort by ${word}`,
      keys: [key],
      isChecked: () => activeTab().sort.column === column,
      run: () => sortBy(column),
    })),
    {
      id: 'columns',
      title: 'Columns',
      keys: ['Ctrl+Shift+F3'],
      run: () => showColumnMenu(anchorAt(activeSide(), 'drives')),
    },
    { id: 'filter', title: 'Quick filter', keys: ['Ctrl+S'], run: openFilter },
    {
      id: 'hidden',
      title: 'Hidden files',
      keys: ['Ctrl+H'],
      isChecked: () => filesSettings.get().showsHidden,
      run: toggleHidden,
    },
    {
      id: 'flat',
      title: 'Flat view',
      keys: ['Ctrl+B'],
      applies: (tab) => !tab.results && !tabCan(tab, 'restore'),
      isChecked: () => activeTab().isFlat,
      run: toggleFlatView,
    },
    {
      id: 'quick-view',
      title: 'Quick view',
      keys: ['Ctrl+Q'],
      isChecked: () => usePanes.getState().isQuickView,
      run: () => usePanes.setState(({ isQuickView }) => ({ isQuickView: !isQuickView })),
    },
    { id: 'folder-sizes', title: 'Size all folders', keys: ['Alt+Shift+Enter'], run: measureAll },
    {
      id: 'refresh',
      title: 'Refresh',
      keys: ['Ctrl+R'],
      run: (tab) => {
        forgetSizes(tab.id, (path) => paths.contains(tab.path, path) || paths.contains(path, tab.path));
        return reopen(tab.id);
      },
    },
  ]);
}
