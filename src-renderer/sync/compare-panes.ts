import { UserError } from '@shared/failure';
import type { Address } from '@shared/places/place';
import { type ShownEntries, standsOut } from '@shared/sync/listings';
import { pairFor } from '@shared/sync/pairs';
import { formatCount } from '@shared/text/format';
import {
  type Tab,
  activeSide,
  activeTab,
  addressIn,
  cursorPath,
  isCursorOnFolder,
  isOneFolder,
  markRows,
  markedPaths,
  opposite,
  otherTab,
  shownTab,
  shownTabs,
  sides,
  usePanes,
} from '../files/public';
import { withRealFile } from '../places/copies';
import { dialogCode } from '../ui/dialog-code';
import { paths } from '../ui/paths';
import { showToast } from '../ui/toasts';
import { syncSettings } from './settings';

const fileComparison = dialogCode(() => import('./FileComparison'));

const detailsLimitMs = 10_000;

/** A large folder first shows without most of its sizes and dates. */
function waitForDetails(): Promise<void> {
  const isWaiting = (tab: Tab) => tab.opening !== undefined || tab.entries?.listing.hasAllDetails === false;
  if (!shownTabs().some(isWaiting)) return Promise.resolve();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      stop();
      reject(new UserError('busy', 'Nothing was marked: a pane is still waiting for its disk.'));
    }, detailsLimitMs);
    const stop = usePanes.subscribe(() => {
      if (shownTabs().some(isWaiting)) return;
      stop();
      clearTimeout(timer);
      resolve();
    });
  });
}

const pathBelow = (tab: Tab, path: string) => path.slice(paths.join(tab.path, '').length);

function shownEntries(tab: Tab): ShownEntries {
  const { entries } = tab;
  if (!entries) throw new UserError('other', `Nothing was marked: ${tab.path} could not be listed.`);
  return {
    entries,
    keyOf: (entry) => (isOneFolder(tab) ? entries.name(entry) : pathBelow(tab, entries.path(entry))),
  };
}

/** Marks what F5 should take from each pane to the other. */
export async function markDifferences(): Promise<void> {
  await syncSettings.loaded;
  await waitForDetails();
  const shown = { left: shownEntries(shownTab('left')), right: shownEntries(shownTab('right')) };
  const dateRule = pairFor(syncSettings.get().pairs, {
    left: shownTab('left').path,
    right: shownTab('right').path,
  });
  const [left = 0, right = 0] = sides.map((side) => {
    const differs = standsOut(shown[side], shown[opposite(side)], dateRule);
    markRows(shownTab(side).id, (entry) => differs[entry] === 1);
    return shownTab(side).rows.reduce((count, entry) => count + (differs[entry] ?? 0), 0);
  });
  showToast(
    left + right === 0
      ? 'The panes show the same names, sizes and dates. Subfolders were not looked into.'
      : `Marked what is newer, or missing in the other pane: ${formatCount(left)} on the left, ${formatCount(right)} on the right.`,
  );
}

const fileAtCursor = (tab: Tab) => (isCursorOnFolder(tab) ? undefined : cursorPath(tab));

/** Two marked files; or else this pane's file and, in the other, the marked one, its namesake or the cursor's. */
function chosenPair(): (string | undefined)[] {
  const [here, there] = [activeTab(), otherTab()];
  const [markedHere, markedThere] = [markedPaths(here), markedPaths(there)];
  if (markedHere.length === 2) return markedHere;
  const first = markedHere.length === 1 ? markedHere[0] : fileAtCursor(here);
  const namesake = paths.join(there.path, pathBelow(here, first ?? ''));
  const hasNamesake = namesake !== first && (there.entries?.indexOf(namesake) ?? -1) >= 0;
  const second = markedThere.length === 1 ? markedThere[0] : hasNamesake ? namesake : fileAtCursor(there);
  return activeSide() === 'left' ? [first, second] : [second, first];
}

export async function compareChosenFiles(): Promise<void> {
  const [left, right] = chosenPair();
  if (left === undefined || right === undefined || left === right)
    throw new UserError('bad-input', 'Mark two files to compare, or put the cursor on a file in each pane.');
  const addressOf = (path: string) =>
    addressIn(shownTabs().find(({ entries }) => (entries?.indexOf(path) ?? -1) >= 0) ?? activeTab(), path);
  await compareAt(addressOf(left), addressOf(right));
}

/** Resolves to whether a file was saved. */
export async function compareAt(left: Address, right: Address): Promise<boolean> {
  let isSaved = false;
  await withRealFile(left, (first) =>
    withRealFile(
      right,
      async (second) => (isSaved = await (await fileComparison.get()).compareFiles(first, second)),
    ),
  );
  return isSaved;
}
