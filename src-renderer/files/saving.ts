// Keeps the panes for the next start.
import type { SavedPane, SavedTab } from '@shared/files/stored';
import { appInfo } from '../app/app-info';
import { guardClosing } from '../app/closing';
import { stored } from '../app/stored';
import { type PaneState, allTabs, filesSettings, sidebarSettings, usePanes } from './panes';
import { type Results, type Tab, createTab, cursorPath } from './tab';

const saveDelayMs = 500;

const savedPanes = stored('files-panes');
let savedResults: readonly Results[] = [];
let saveTimer: ReturnType<typeof setTimeout> | undefined;

const openResults = () => allTabs().flatMap((tab) => tab.results ?? []);

function saveTab(tab: Tab): SavedTab {
  const { path, isFlat, results, sort, history } = tab;
  const named = results && { title: results.title, key: results.key };
  return { path, isFlat, results: named, sort, history, cursorPath: cursorPath(tab) ?? tab.savedCursorPath };
}

function save(): void {
  clearTimeout(saveTimer);
  saveTimer = undefined;
  const results = openResults();
  if (results.length !== savedResults.length || results.some((one) => !savedResults.includes(one))) {
    stored('files-results').set(Object.fromEntries(results.map(({ key, paths }) => [key, [...paths]])));
    savedResults = results;
  }
  const { left, right, activeSide } = usePanes.getState();
  const savePane = ({ tabs, activeTab }: PaneState) => ({ tabs: tabs.map(saveTab), activeTab });
  const value = { left: savePane(left), right: savePane(right), activeSide };
  if (JSON.stringify(value) !== JSON.stringify(savedPanes.get())) savedPanes.set(value);
}

function restorePane(saved: SavedPane): PaneState {
  const tabs = saved.tabs.map(({ results, cursorPath: savedCursorPath, ...tab }) => {
    const paths = results && stored('files-results').get()[results.key];
    return createTab({ ...tab, results: paths && { ...results, paths } }, { ...tab, savedCursorPath });
  });
  if (tabs.length === 0) tabs.push(createTab({ path: appInfo().homeFolder, isFlat: false }, {}));
  return { tabs, activeTab: Math.min(saved.activeTab, tabs.length - 1) };
}

/** Brings back the tabs without touching any disk, and saves them from then on. */
export async function restorePanes(): Promise<void> {
  await Promise.all([savedPanes.loaded, filesSettings.loaded, sidebarSettings.loaded]);
  const { left, right, activeSide } = savedPanes.get();
  if ([...left.tabs, ...right.tabs].some((tab) => tab.results)) await stored('files-results').loaded;
  usePanes.setState({ left: restorePane(left), right: restorePane(right), activeSide });
  savedResults = openResults();
  usePanes.subscribe(() => (saveTimer ??= setTimeout(save, saveDelayMs)));
  guardClosing(() => {
    save();
    return true;
  });
}
