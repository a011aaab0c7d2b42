// What the sidebar's rows do.
import { trashPath } from '@shared/places/place';
import { keyLabel } from '../../commands/key-names';
import { commandItems } from '../../commands/menus';
import { type MenuAnchor, type MenuItem, showMenu } from '../../ui/menu';
import { copyText } from '../clipboard';
import { goTo } from '../going';
import { activeSide, activeTab, filesSettings, focusList, otherTab, sidebarSettings } from '../panes';
import type { Tab } from '../tab';
import { addTab } from '../tabs';
import { hasOwnTrash, showTrash } from '../trash-commands';
import { dropWaitingKeys } from '../type-ahead';
import { type SidebarRow, bookmarkSection } from './rows';
import { closeBranch, openBranch } from './state';

export function toggleRow({ level, section, path, isOpen }: SidebarRow): void {
  const others = sidebarSettings.get().folded.filter((name) => name !== section);
  if (level === 1) sidebarSettings.patch({ folded: isOpen ? [...others, section] : others });
  else if (path !== undefined && isOpen !== undefined) (isOpen ? closeBranch : openBranch)(path);
}

const show = (tab: Tab, path: string) => void (path === trashPath ? showTrash(tab) : goTo(tab, path));

/** The keyboard goes on in the pane. */
export function openRow(row: SidebarRow, isInNewTab: boolean): void {
  const { path } = row;
  if (path === undefined) return toggleRow(row);
  dropWaitingKeys();
  if (isInNewTab && (path !== trashPath || hasOwnTrash)) addTab(activeSide(), { path, isFlat: false });
  else show(activeTab(), path);
  focusList();
}

function bookmarkItems(path: string, section: string): MenuItem[] {
  const { bookmarks } = filesSettings.get();
  const index = bookmarks.indexOf(path);
  const others = bookmarks.filter((other) => other !== path);
  const putAt = (at: number) => () => filesSettings.patch({ bookmarks: others.toSpliced(at, 0, path) });
  if (index < 0) return [{ label: 'Bookmark it', run: putAt(others.length) }];
  const remove = { label: 'Remove the bookmark', run: () => filesSettings.patch({ bookmarks: others }) };
  if (section !== bookmarkSection) return [remove];
  return [
    { label: 'Move up', isDisabled: index === 0, run: putAt(index - 1) },
    { label: 'Move down', isDisabled: index === others.length, run: putAt(index + 1) },
    remove,
  ];
}

export async function showRowMenu(row: SidebarRow, anchor: MenuAnchor): Promise<void> {
  const { path, section } = row;
  if (path === undefined) return;
  const items: MenuItem[] = [
    { label: 'Open', hint: 'Enter', run: () => openRow(row, false) },
    { label: 'Open in a new tab', hint: keyLabel('Ctrl+Enter'), run: () => openRow(row, true) },
    { label: 'Open in the other pane', run: () => show(otherTab(), path) },
    '-',
    ...(path === trashPath && section !== bookmarkSection
      ? commandItems(['files.empty-trash'])
      : [...bookmarkItems(path, section), { label: 'Copy path', run: () => copyText([path], 'path') }]),
  ];
  await showMenu('Place', items, anchor);
}
