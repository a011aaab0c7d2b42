// Fills tabs with listings: opening a place, which the user waits for, and refreshing, which goes unnoticed.
import { needsDetails } from '@shared/files/columns';
import { Entries } from '@shared/files/entries';
import type { Listing, ListingSource } from '@shared/files/listing';
import { type Failure, UserError, failureOf } from '@shared/failure';
import { notConnected } from '@shared/servers/address';
import { printable } from '@shared/text/format';
import { unlock } from '../places/passwords';
import { request } from '../app/ipc';
import { showError, showToast } from '../ui/toasts';
import { knownSizes } from './folder-sizes';
import { activeTab, allTabs, filesSettings, findTab, rearrangeTab, updateTab } from './panes';
import { paths } from '../ui/paths';
import { type Place, type Tab, cursorPath, noContent } from './tab';
import { dropWaitingKeys } from './type-ahead';

const maxHistory = 50;
/** Between refreshes a tab rests this many times as long as the last one took, so a busy folder costs little. */
const restFactor = 2;
const maxRestMs = 3000;
/** Details that have not come by now must not keep the names from being refreshed. */
const stuckMs = 5000;

interface Load {
  readonly startedMs: number;
  /** Something changed while it ran, or while the tab rested after it. */
  isStale: boolean;
  /** A renamed file that the cursor is to follow. */
  followPath?: string;
}

const loads = new Map<number, Load>();
/** Files that were opened as folders by command, whatever their names say. */
const forcedOpen = new Set<string>();
const ticketOf = (id: number) => `list-${id}`;

export interface OpenOptions {
  readonly cursorPath?: string;
  /** Brings the file at `cursorPath` into sight even if it is hidden or filtered out. */
  readonly insists?: boolean;
  /** The history to have on arrival; by default the folder left behind is added to it. */
  readonly history?: Tab['history'];
  /** The user has not asked for it just now, so no connection is opened for it. */
  readonly isUnasked?: boolean;
}

function sourceOf({ path, isFlat, results }: Place): ListingSource {
  if (results) return { kind: 'paths', paths: results.paths };
  return isFlat
    ? { kind: 'flat', path, withHidden: filesSettings.get().showsHidden }
    : { kind: 'folder', path, isForced: forcedOpen.has(path) };
}

/** Lists a place for a tab, replacing any load under way. Nothing is called back once it is itself replaced. */
async function load(
  tab: Tab,
  place: Place,
  { isQuick, connects }: { isQuick: boolean; connects?: boolean },
  arrive: (listing: Listing) => void,
  fail: (failure: Failure) => unknown,
): Promise<void> {
  const current: Load = { startedMs: performance.now(), isStale: false };
  loads.set(tab.id, current);
  const source = sourceOf(place);
  const outcome = await request('files:list', {
    ticket: ticketOf(tab.id),
    source: source.kind === 'paths' ? { ...source, paths: [...source.paths] } : source,
    detail: isQuick && !needsDetails(tab.sort.column) ? 'first-screen' : 'all',
    settlesForNames: isQuick,
    connects,
  }).catch(failureOf);
  if (loads.get(tab.id) !== current) return;
  const lacksDetails = 'names' in outcome && !outcome.hasAllDetails;
  const restMs = lacksDetails ? 0 : Math.min(maxRestMs, restFactor * (performance.now() - current.startedMs));
  setTimeout(() => {
    if (loads.get(tab.id) !== current) return;
    loads.delete(tab.id);
    if (current.isStale || lacksDetails) refresh(tab.id, current.followPath);
  }, restMs);
  if ('names' in outcome) arrive(outcome);
  else await fail(outcome);
}

function withListing(tab: Tab, listing: Listing): Partial<Tab> {
  const entries = new Entries(listing, paths);
  const marks = tab.entries ? entries.carryMarks(tab.entries, tab.marks) : new Uint8Array(entries.count);
  return { entries, marks, failure: undefined, opening: undefined };
}

function showFailure(id: number, failure: Failure): void {
  updateTab(id, (tab) => ({
    ...noContent,
    savedCursorPath: cursorPath(tab) ?? tab.savedCursorPath,
    failure,
    opening: undefined,
  }));
}

function arriveAt(before: Tab, place: Place, listing: Listing, options: OpenOptions): Partial<Tab> {
  const { isFlat, results } = place;
  const path = listing.path ?? place.path;
  const isSamePlace =
    path === before.path && isFlat === before.isFlat && results?.key === before.results?.key;
  const kept = isSamePlace ? before : { ...before, ...noContent, folderSizes: knownSizes(before) };
  const back = [...before.history.back, before.path].slice(-maxHistory);
  const wanted = options.insists ? options.cursorPath : undefined;
  const listed = withListing(kept, listing);
  const isHidden = (entry: string) => listed.entries?.is(listed.entries.indexOf(entry), 'hidden');
  return {
    ...kept,
    ...listed,
    path,
    isFlat,
    // Moves made while the listing was on its way have changed the tab's own paths.
    results: isSamePlace ? before.results : results,
    history: options.history ?? (path === before.path ? before.history : { back, forward: [] }),
    revealCount: before.revealCount + 1,
    savedCursorPath: undefined,
    ...(wanted !== undefined && {
      filter: undefined,
      revealsHidden: kept.revealsHidden || isHidden(wanted),
    }),
  };
}

function open(
  id: number,
  place: Place,
  options: OpenOptions,
  fail: (failure: Failure) => unknown,
): Promise<void> {
  const tab = findTab(id);
  if (!tab) return Promise.resolve();
  updateTab(id, () => ({ opening: place.path }));
  const wantedPath = options.cursorPath ?? tab.savedCursorPath;
  const arrive = (listing: Listing) =>
    rearrangeTab(id, (now) => arriveAt(now, place, listing, options), wantedPath);
  return load(tab, place, { isQuick: true, connects: !options.isUnasked }, arrive, (failure) => {
    if (activeTab().id === id) dropWaitingKeys();
    return fail(failure);
  });
}

/** Shows a place in a tab. If it cannot be listed, the tab stays where it was and the user is told why. */
export function openPlace(id: number, place: Place, options: OpenOptions = {}): Promise<void> {
  return open(id, place, options, async (failure) => {
    if (failure.code === 'needs-password' && (await unlock(failure))) return openPlace(id, place, options);
    const parent = paths.parent(place.path);
    const isFile = failure.code === 'not-a-folder' && !forcedOpen.delete(place.path);
    if (isFile && options.cursorPath === undefined && parent !== place.path)
      return openFolder(id, parent, { ...options, cursorPath: place.path, insists: true });
    if (findTab(id)?.path === place.path) return showFailure(id, failure);
    updateTab(id, () => ({ opening: undefined }));
    if (failure.code !== 'needs-password' && failure.code !== 'cancelled') showError(UserError.from(failure));
    return findTab(id)?.entries ? refresh(id) : reopen(id, { isUnasked: true });
  });
}

/** The path of a file opens its folder, with the cursor on the file. */
export function openFolder(id: number, path: string, options?: OpenOptions): Promise<void> {
  return openPlace(id, { path, isFlat: false }, options);
}

export function openAsFolder(id: number, path: string, options?: OpenOptions): Promise<void> {
  forcedOpen.add(path);
  return openFolder(id, path, options);
}

/** Lists the tab's own place again, keeping its marks. */
export async function reopen(id: number, options?: OpenOptions): Promise<void> {
  const tab = findTab(id);
  if (tab) await openPlace(id, tab, options);
}

/** Going further up would only knock at the same server again. */
const isOffLine = ({ code }: Failure) => ['not-connected', 'disconnected', 'cancelled'].includes(code);

/** Opens the nearest folder above `path` that can be listed. */
export function climbFrom(id: number, path: string, options?: OpenOptions): Promise<void> {
  const parent = paths.parent(path);
  return open(id, { path: parent, isFlat: false }, { ...options, cursorPath: path }, (failure) =>
    paths.parent(parent) === parent || isOffLine(failure)
      ? showFailure(id, failure)
      : climbFrom(id, parent, options),
  );
}

/** Brings a tab up to date in the background. The cursor moves to `followPath` if that appears. */
export function refresh(id: number, followPath?: string): void {
  const tab = findTab(id);
  if (!tab?.entries) return;
  const running = loads.get(id);
  const isStuck =
    running !== undefined &&
    tab.opening === undefined &&
    !tab.entries.listing.hasAllDetails &&
    performance.now() - running.startedMs > stuckMs;
  if (running && !isStuck) {
    running.isStale = true;
    running.followPath = followPath ?? running.followPath;
    return;
  }
  const arrive = (listing: Listing) => rearrangeTab(id, (now) => withListing(now, listing), followPath);
  void load(tab, tab, { isQuick: isStuck }, arrive, (failure) => {
    if (failure.code !== 'not-found' && failure.code !== 'not-a-folder') return showFailure(id, failure);
    showToast(`${printable(tab.path)} no longer exists.`, { tone: 'warning' });
    return climbFrom(id, tab.path, { isUnasked: true });
  });
}

/** For the tabs of a server that the user has left. */
export function showAsDisconnected(isThere: (path: string) => boolean): void {
  for (const { id, path } of allTabs()) if (isThere(path)) showFailure(id, failureOf(notConnected(path)));
}

/** Stops listing for a tab. One that has nothing else to show says that it was given up. */
export function giveUp(id: number): void {
  loads.delete(id);
  dropWaitingKeys();
  void request('files:give-up', ticketOf(id));
  const tab = findTab(id);
  if (tab?.entries) updateTab(id, () => ({ opening: undefined }));
  else if (tab) showFailure(id, { code: 'cancelled', message: `You stopped waiting for ${tab.opening}.` });
}
