import { stopMeasuring } from './folder-sizes';
import { giveUp, refresh, reopen } from './loading';
import { type Side, opposite, shownTab, usePanes } from './panes';
import { type Place, type Tab, createTab, cursorPath } from './tab';

const maxClosedKept = 20;

/** Without their listings. The last to be closed comes last. */
const closedTabs: Tab[] = [];

/** Only the tabs on show are watched, so one that comes forward may be out of date, or never listed. */
export function bringUpToDate(side: Side): void {
  const { id, entries, opening } = shownTab(side);
  if (entries) refresh(id);
  else if (opening === undefined) void reopen(id, { isUnasked: true });
}

/** The index wraps round. */
export function showTab(side: Side, index: number): void {
  const { tabs } = usePanes.getState()[side];
  usePanes.setState({ [side]: { tabs, activeTab: (index + tabs.length) % tabs.length }, activeSide: side });
  bringUpToDate(side);
}

function insertTab(side: Side, tab: Tab): void {
  const { tabs, activeTab } = usePanes.getState()[side];
  usePanes.setState({ [side]: { tabs: tabs.toSpliced(activeTab + 1, 0, tab), activeTab } });
  showTab(side, activeTab + 1);
}

export function addTab(side: Side, place: Place, savedCursorPath?: string): void {
  const { sort, showsThumbnails } = shownTab(side);
  insertTab(side, createTab(place, { sort, showsThumbnails, savedCursorPath }));
}

export const canReopenTab = (): boolean => closedTabs.length > 0;

export function reopenTab(side: Side): void {
  const tab = closedTabs.pop();
  if (tab) insertTab(side, tab);
}

/** Moves the tab on show along its row. */
export function shiftTab(side: Side, by: number): void {
  const { tabs, activeTab } = usePanes.getState()[side];
  const moved = tabs.toSpliced(activeTab, 1).toSpliced(activeTab + by, 0, shownTab(side));
  usePanes.setState({ [side]: { tabs: moved, activeTab: activeTab + by } });
}

/** Hands the tab on show to the other pane. It must not be its pane's last. */
export function sendTabAcross(side: Side): void {
  const { tabs, activeTab } = usePanes.getState()[side];
  const tab = shownTab(side);
  usePanes.setState({
    [side]: { tabs: tabs.toSpliced(activeTab, 1), activeTab: Math.max(0, activeTab - 1) },
  });
  bringUpToDate(side);
  insertTab(opposite(side), tab);
}

/** A pane's last tab stays. */
export function closeTab(side: Side, index: number): void {
  const { tabs, activeTab } = usePanes.getState()[side];
  const closed = tabs[index];
  if (!closed || tabs.length === 1) return;
  const next = index <= activeTab ? Math.max(0, activeTab - 1) : activeTab;
  usePanes.setState({ [side]: { tabs: tabs.toSpliced(index, 1), activeTab: next } });
  closedTabs.push(
    createTab(closed, { ...closed, savedCursorPath: cursorPath(closed) ?? closed.savedCursorPath }),
  );
  closedTabs.splice(0, closedTabs.length - maxClosedKept);
  giveUp(closed.id);
  stopMeasuring(closed.id);
  bringUpToDate(side);
}

export function swapPanes(): void {
  usePanes.setState(({ left, right }) => ({ left: right, right: left }));
}
