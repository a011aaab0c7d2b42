import { isNamedLikeArchive } from '@shared/archives/file-names';
import { formatBytes, printable } from '@shared/text/format';
import { commandItems } from '../commands/menus';
import { commandsInScope } from '../commands/registry';
import { appInfo } from '../shell/app-info';
import { request } from '../shell/ipc';
import { type MenuAnchor, type MenuItem, showMenu } from '../ui/menu';
import { goThroughHistory, goTo } from './going';
import { type Side, activeSide, activeTab, filesSettings, focusList, partId, shownTab } from './panes';
import { paths } from './paths';
import { archiveOf, cursorPath, hasChosen, isCursorOnFolder, isOneFolder } from './tab';

export const anchorAt = (...part: Parameters<typeof partId>): MenuAnchor =>
  document.getElementById(partId(...part)) ?? { x: 100, y: 100 };

export const isGradeTable = (path: string | undefined) => /\.(csv|tsv|xlsx|gradebook)$/i.test(path ?? '');

export async function showDrives(side: Side): Promise<void> {
  focusList(side);
  const drives = await request('files:drives');
  const tab = shownTab(side);
  const current = drives.findLast((drive) => paths.contains(drive.path, tab.path));
  const items = drives.map((drive): MenuItem => ({
    label: printable(drive.path),
    hint: drive.space
      ? `${formatBytes(drive.space.freeBytes)} free of ${formatBytes(drive.space.totalBytes)}`
      : 'Does not answer',
    isChecked: drive === current,
    run: () => goTo(tab, drive.path),
  }));
  const home = {
    label: 'Home',
    hint: printable(appInfo().homeFolder),
    run: () => goTo(tab, appInfo().homeFolder),
  };
  await showMenu('Drives', [home, '-', ...items], anchorAt(side, 'drives'));
}

export function showBookmarks(): Promise<void> {
  const tab = activeTab();
  const { bookmarks } = filesSettings.get();
  const without = (path: string) => () =>
    filesSettings.patch({ bookmarks: bookmarks.filter((other) => other !== path) });
  const entry = (path: string, run: () => unknown) => ({
    label: printable(paths.name(path)),
    hint: printable(paths.parent(path)),
    run,
  });
  const toggle = bookmarks.includes(tab.path)
    ? { label: 'Remove this bookmark', run: without(tab.path) }
    : {
        label: 'Bookmark this folder',
        run: () => filesSettings.patch({ bookmarks: [...bookmarks, tab.path] }),
      };
  const items: MenuItem[] = [
    ...bookmarks.map((path) => ({ ...entry(path, () => goTo(tab, path)), isChecked: path === tab.path })),
    '-',
    toggle,
    { label: 'Remove', items: bookmarks.map((path) => entry(path, without(path))) },
  ];
  return showMenu('Bookmarks', bookmarks.length > 0 ? items : [toggle], anchorAt(activeSide(), 'bookmarks'));
}

/** The newest folder comes first. */
export function showHistory(): Promise<void> {
  const tab = activeTab();
  const { back, forward } = tab.history;
  const items = [...back, tab.path, ...forward].map((path, index) => ({
    label: printable(paths.name(path)),
    hint: printable(paths.parent(path)),
    isChecked: index === back.length,
    run: () => goThroughHistory(tab, index - back.length),
  }));
  return showMenu('History', items.toReversed(), anchorAt(activeSide(), 'history'));
}

/** Every command of the group Tools, acting on this pane. */
export function showTools(side: Side, anchor: MenuAnchor): Promise<void> {
  focusList(side);
  const tools = commandsInScope().filter(({ group, inMenu }) => group === 'Tools' && inMenu !== false);
  return showMenu('Tools', commandItems(tools.map(({ id }) => id)), anchor);
}

const folderCommands =
  'paste new-folder new-file - mark-all hidden flat refresh - terminal copy-path properties';

const archiveCommands = 'mark-all hidden flat refresh - unpack name-encoding copy-path';

function itemCommands(): string {
  const tab = activeTab();
  if (archiveOf(tab))
    return `open ${isCursorOnFolder(tab) ? 'open-in-tab' : 'view'} - copy clip copy-path - unpack name-encoding`;
  const opening = isCursorOnFolder(tab) ? 'open open-in-tab' : 'open view edit';
  const packing = isNamedLikeArchive(cursorPath(tab) ?? '') ? 'pack unpack' : 'pack';
  const extras = `${isGradeTable(cursorPath(tab)) ? 'grades' : ''} ${isOneFolder(tab) ? '' : 'reveal'}`;
  return `${opening} ${extras} - copy move rename multi-rename trash delete - cut clip paste copy-path - ${packing} - find terminal properties`;
}

/** Without a point it opens at the cursor. */
export function showContextMenu(
  point?: { x: number; y: number },
  isOnItem = hasChosen(activeTab()),
): Promise<void> {
  const names = (isOnItem ? itemCommands() : archiveOf(activeTab()) ? archiveCommands : folderCommands).split(
    / +/,
  );
  const ids = names.map((name) => (name === '-' ? name : `files.${name}`));
  return showMenu('File actions', commandItems(ids), point ?? anchorAt(activeSide(), 'cursor'));
}
