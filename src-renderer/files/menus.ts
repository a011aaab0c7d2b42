import { isNamedLikeArchive } from '@shared/archives/file-names';
import { isNamedLikeChecksums } from '@shared/checksums/format';
import { type PlaceKind, traitsOf } from '@shared/places/place';
import { serverName } from '@shared/servers/address';
import { formatBytes, printable } from '@shared/text/format';
import { appInfo } from '../app/app-info';
import { request } from '../app/ipc';
import { stored } from '../app/stored';
import { type MenuEntry, commandItems } from '../commands/menus';
import { commandsInScope } from '../commands/registry';
import { type MenuAnchor, type MenuItem, showMenu } from '../ui/menu';
import { paths } from '../ui/paths';
import { goThroughHistory, goTo } from './going';
import { type Side, activeSide, activeTab, filesSettings, focusList, partId, shownTab } from './panes';
import {
  type Tab,
  cursorPath,
  hasChosen,
  isCursorOnFolder,
  isOneFolder,
  nameOfFolder,
  placeKindOf,
  tabCan,
} from './tab';
import { showTrash } from './trash-commands';

export const anchorAt = (...part: Parameters<typeof partId>): MenuAnchor =>
  document.getElementById(partId(...part)) ?? { x: 100, y: 100 };

export const isGradeTable = (path: string | undefined) =>
  /\.(csv|tsv|xlsx|xls|ods|gradebook)$/i.test(path ?? '');

export async function showDrives(side: Side): Promise<void> {
  focusList(side);
  const [drives] = await Promise.all([request('files:drives'), stored('servers').loaded]);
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
  const servers = stored('servers')
    .get()
    .saved.map(({ name, path }) => ({
      label: printable(name),
      hint: printable(serverName(path)),
      run: () => goTo(tab, path),
    }));
  await showMenu(
    'Drives',
    [
      home,
      { label: 'Trash', run: () => showTrash(tab) },
      '-',
      ...items,
      '-',
      ...servers,
      ...commandItems(['files.connect']),
    ],
    anchorAt(side, 'drives'),
  );
}

export function showBookmarks(): Promise<void> {
  const tab = activeTab();
  const { bookmarks } = filesSettings.get();
  const without = (path: string) => () =>
    filesSettings.patch({ bookmarks: bookmarks.filter((other) => other !== path) });
  const entry = (path: string, run: () => unknown) => ({
    label: printable(nameOfFolder(path)),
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
    label: printable(nameOfFolder(path)),
    hint: printable(paths.parent(path)),
    isChecked: index === back.length,
    run: () => goThroughHistory(tab, index - back.length),
  }));
  return showMenu('History', items.toReversed(), anchorAt(activeSide(), 'history'));
}

const smallTools = ['files.symbolic-link', 'files.hard-link', 'files.permissions'] as const;

/** With a separator before them, if there are any. */
function ownCommands(): MenuEntry[] {
  const ids = commandsInScope().flatMap(({ id }) => (id.startsWith('files.run-') ? [id] : []));
  return ids.length > 0 ? ['-', ...ids] : [];
}

/** Every command of the group Tools, acting on this pane. */
export function showTools(side: Side, anchor: MenuAnchor): Promise<void> {
  focusList(side);
  const tools = commandsInScope().filter(({ group, inMenu }) => group === 'Tools' && inMenu !== false);
  return showMenu(
    'Tools',
    commandItems([...tools.map(({ id }) => id), '-', ...smallTools, ...ownCommands()]),
    anchor,
  );
}

const when = (isWanted: boolean, ...entries: MenuEntry[]) => (isWanted ? entries : []);

/** What a place offers besides the usual. */
const placeEntries: Readonly<Record<PlaceKind, readonly MenuEntry[]>> = {
  disk: [],
  archive: ['files.unpack', 'files.test-archive', 'files.name-encoding', 'files.find'],
  zip: ['files.unpack', 'files.test-archive', 'files.name-encoding', 'files.find'],
  server: ['files.find', 'files.disconnect'],
  trash: ['files.empty-trash'],
};

function folderEntries(tab: Tab): MenuEntry[] {
  return [
    ...when(tabCan(tab, 'write'), 'files.paste', 'files.new-folder', 'files.new-file', '-'),
    'files.mark-all',
    'files.hidden',
    'files.flat',
    'files.thumbnails',
    'files.refresh',
    '-',
    ...placeEntries[placeKindOf(tab)],
    ...when(tabCan(tab, 'address'), 'files.disk-usage', 'files.terminal'),
    'files.copy-path',
    ...when(tabCan(tab, 'describe'), 'files.properties'),
  ];
}

function itemEntries(tab: Tab): MenuEntry[] {
  const [path, isFolder] = [cursorPath(tab) ?? '', isCursorOnFolder(tab)];
  const [hasAddress, canWrite, canRemove] = [
    tabCan(tab, 'address'),
    tabCan(tab, 'write'),
    tabCan(tab, 'remove'),
  ];
  const canRestore = tabCan(tab, 'restore');
  return [
    ...when(canRestore, 'files.restore', '-'),
    'files.open',
    'files.open-with',
    isFolder ? 'files.open-in-tab' : 'files.view',
    ...when(canWrite && !isFolder, 'files.edit'),
    ...when(hasAddress && isGradeTable(path), 'files.grades'),
    ...when(hasAddress && isNamedLikeChecksums(paths.name(path)), 'files.verify-checksums'),
    ...when(hasAddress && !isOneFolder(tab), 'files.reveal'),
    '-',
    'files.copy',
    ...when(canRemove, 'files.move'),
    ...when(tabCan(tab, 'rename'), 'files.rename', 'files.multi-rename'),
    ...when(canRemove && !canRestore && !traitsOf[placeKindOf(tab)].removal, 'files.trash'),
    ...when(canRemove, 'files.delete', '-', 'files.cut'),
    'files.clip',
    ...when(canWrite, 'files.paste'),
    'files.copy-path',
    '-',
    ...placeEntries[placeKindOf(tab)],
    ...when(
      hasAddress,
      'files.symbolic-link',
      'files.pack',
      ...when(isNamedLikeArchive(path), 'files.unpack', 'files.test-archive'),
      '-',
      'files.find',
      'files.terminal',
    ),
    ...when(tabCan(tab, 'describe'), 'files.properties'),
  ];
}

/** Without a point it opens at the cursor. */
export function showContextMenu(
  point?: { x: number; y: number },
  isOnItem = hasChosen(activeTab()),
): Promise<void> {
  const entries = (isOnItem ? itemEntries : folderEntries)(activeTab());
  return showMenu(
    'File actions',
    commandItems([...entries, ...when(tabCan(activeTab(), 'address'), ...ownCommands())]),
    point ?? anchorAt(activeSide(), 'cursor'),
  );
}
