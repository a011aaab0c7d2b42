// One tab of a pane, as an immutable value.
import type { SavedTab } from '@shared/files/stored';
import type { Entries } from '@shared/files/entries';
import { type Ability, type Address, type PlaceKind, can, traitsOf, trashPath } from '@shared/places/place';
import { type FolderSizes, parentRow, sortEntries, visibleRows } from '@shared/files/rows';
import type { Failure } from '@shared/failure';
import { isServerPath, serverName } from '@shared/servers/address';
import { appInfo } from '../app/app-info';
import { knownTags } from '../looks/tags';
import { paths } from '../ui/paths';
import { taggedFile } from './tagged';

export interface Results {
  readonly title: string;
  readonly key: string;
  readonly paths: readonly string[];
}

/** What a tab lists. For search results, `path` is the folder that holds them all. */
export interface Place {
  readonly path: string;
  readonly isFlat: boolean;
  readonly results?: Results;
}

export interface Tab extends Place, Pick<SavedTab, 'sort' | 'history' | 'showsThumbnails'> {
  readonly id: number;
  /** Missing until the place has been listed, and after a failure. */
  readonly entries?: Entries;
  readonly order: Int32Array;
  readonly rows: Int32Array;
  /** By entry, not by row, so that sorting and filtering cannot move a mark to another file. */
  readonly marks: Uint8Array;
  readonly cursor: number;
  /** Where the cursor goes once there are entries. */
  readonly savedCursorPath?: string;
  /** Grows whenever the list should scroll to the cursor. */
  readonly revealCount: number;
  /** Undefined while the filter field is closed. */
  readonly filter?: string;
  /** Where the cursor returns to after a filter that matched nothing. */
  readonly pathBeforeFilter?: string;
  /** The user was led to a hidden file here, so hidden files show whatever the setting. */
  readonly revealsHidden?: boolean;
  readonly folderSizes: FolderSizes;
  /** The path that the user is waiting for. */
  readonly opening?: string;
  readonly failure?: Failure;
  readonly renamingPath?: string;
}

export const noContent = {
  entries: undefined,
  order: new Int32Array(),
  rows: new Int32Array(),
  marks: new Uint8Array(),
  cursor: 0,
  filter: undefined,
  revealsHidden: false,
  folderSizes: new Map(),
  renamingPath: undefined,
} satisfies Partial<Tab>;

let nextId = 1;

export function createTab(
  place: Place,
  start: Partial<Pick<Tab, 'sort' | 'history' | 'savedCursorPath' | 'showsThumbnails'>>,
): Tab {
  const { path, isFlat, results } = place;
  const { sort = { column: 'name', isDescending: false }, history = { back: [], forward: [] } } = start;
  const { savedCursorPath, showsThumbnails } = start;
  return {
    id: nextId++,
    path,
    isFlat,
    results,
    sort,
    history,
    savedCursorPath,
    showsThumbnails,
    revealCount: 0,
    ...noContent,
  };
}

export const nameOfFolder = (path: string) => (path === trashPath ? 'Trash' : paths.name(path));

export function titleOf(place: Place): string {
  const { path, results } = place;
  // A narrow pane drops the start of its path, which is what names the server.
  const isBelowServer = isServerPath(path) && paths.parent(path) !== path;
  return results?.title ?? (isBelowServer ? `${serverName(path)}: ${paths.name(path)}` : nameOfFolder(path));
}

export function placeKindOf(tab: Tab): PlaceKind {
  return tab.entries?.listing.place?.kind ?? 'disk';
}

export const tabCan = (tab: Tab, ability: Ability): boolean => can(placeKindOf(tab), ability);

/** For one of the tab's items. */
export function addressIn(tab: Tab, path: string): Address {
  return { path, place: traitsOf[placeKindOf(tab)].lendsAddresses ? 'disk' : placeKindOf(tab) };
}

/** What on a disk holds all that the tab shows: its folder, or a file. */
export function carrierOf(tab: Tab): string {
  return tab.entries?.listing.place?.carrier ?? tab.path;
}

/** The tab's folder, or the one around the file that it shows the inside of. For a server, the home folder. */
export function folderOnDisk(tab: Tab): string {
  if (isServerPath(tab.path)) return appInfo().homeFolder;
  return tabCan(tab, 'address') ? tab.path : paths.parent(carrierOf(tab));
}

export function isOneFolder(place: Place): boolean {
  return !place.isFlat && !place.results && place.path !== trashPath;
}

/** `parentRow` when the cursor is on no file. */
export function cursorEntry(tab: Tab): number {
  return tab.rows[tab.cursor] ?? parentRow;
}

export function cursorPath(tab: Tab): string | undefined {
  const entry = cursorEntry(tab);
  return entry === parentRow ? undefined : tab.entries?.path(entry);
}

export function isCursorOnFolder(tab: Tab): boolean {
  return tab.entries?.is(cursorEntry(tab), 'folder') ?? false;
}

/** Marked files that are out of sight, behind a filter or hidden, are left out. */
export function markedPaths({ entries, rows, marks }: Tab): string[] {
  return entries ? Array.from(rows.filter((entry) => marks[entry])).map((entry) => entries.path(entry)) : [];
}

export function shownPaths({ entries, rows }: Tab): string[] {
  return entries
    ? Array.from(rows.filter((entry) => entry !== parentRow)).map((entry) => entries.path(entry))
    : [];
}

/** What a command acts on: the marked files, or else the one under the cursor. */
export function chosenPaths(tab: Tab): string[] {
  const marked = markedPaths(tab);
  const current = cursorPath(tab);
  return marked.length > 0 || current === undefined ? marked : [current];
}

export function hasChosen(tab: Tab): boolean {
  return cursorEntry(tab) !== parentRow || tab.rows.some((entry) => tab.marks[entry]);
}

/**
 * Applies changes and works out the rows again. The cursor goes to `wantedPath`, or stays on its file; if that
 * has gone, it stays on its row.
 */
export function arranged(before: Tab, changes: Partial<Tab>, showsHidden: boolean, wantedPath?: string): Tab {
  const tab = { ...before, ...changes };
  const { entries, sort, folderSizes } = tab;
  if (!entries) return tab;
  const needsSorting =
    entries !== before.entries ||
    sort !== before.sort ||
    (sort.column === 'size' && folderSizes !== before.folderSizes);
  const tagsOf = (entry: number) => {
    const file = taggedFile(entries, entry);
    return file && knownTags(file);
  };
  const order = needsSorting ? sortEntries(entries, sort, folderSizes, tagsOf) : tab.order;
  const rows = visibleRows(entries, order, {
    filter: tab.filter ?? '',
    showsHidden: showsHidden || tab.revealsHidden === true || tab.results !== undefined,
    hasParentRow: tab.results !== undefined || paths.parent(tab.path) !== tab.path,
  });
  const rowOf = (path: string | undefined) => {
    const entry = path === undefined ? -1 : entries.indexOf(path);
    return entry < 0 ? undefined : [rows.indexOf(entry)].find((row) => row >= 0);
  };
  const sameRow = Math.max(0, Math.min(tab.cursor, rows.length - 1));
  const arrangedTab = {
    ...tab,
    order,
    rows,
    cursor: rowOf(wantedPath) ?? rowOf(cursorPath(before)) ?? sameRow,
  };
  return cursorPath(arrangedTab) === tab.renamingPath
    ? arrangedTab
    : { ...arrangedTab, renamingPath: undefined };
}
