import { stopMeasuring } from './folder-sizes';
import { giveUp, refresh, reopen } from './loading';
import { type Side, shownTab, usePanes } from './panes';
import { type Place, createTab } from './tab';

/** Only the tabs on show are watched, so one that comes forward may be out of date, or never listed. */
export function bringUpToDate(side: Side): void {
  const { id, entries, opening } = shownTab(side);
  if (entries) refresh(id);
  else if (opening === undefined) void reopen(id);
}

/** The index wraps round. */
export function showTab(side: Side, index: number): void {
  const { tabs } = usePanes.getState()[side];
  usePanes.setState({ [side]: { tabs, activeTab: (index + tabs.length) % tabs.length }, activeSide: side });
  bringUpToDate(side);
}

export function addTab(side: Side, place: Place, savedCursorPath?: string): void {
  const { tabs, activeTab } = usePanes.getState()[side];
  const tab = createTab(place, { sort: shownTab(side).sort, savedCursorPath });
  usePanes.setState({ [side]: { tabs: tabs.toSpliced(activeTab + 1, 0, tab), activeTab } });
  showTab(side, activeTab + 1);
}

/** A pane's last tab stays. */
export function closeTab(side: Side, index: number): void {
  const { tabs, activeTab } = usePanes.getState()[side];
  const closed = tabs[index];
  if (!closed || tabs.length === 1) return;
  const next = index <= activeTab ? Math.max(0, activeTab - 1) : activeTab;
  usePanes.setState({ [side]: { tabs: tabs.toSpliced(index, 1), activeTab: next } });
  giveUp(closed.id);
  stopMeasuring(closed.id);
  bringUpToDate(side);
}

export function swapPanes(): void {
  usePanes.setState(({ left, right }) => ({ left: right, right: left }));
}
