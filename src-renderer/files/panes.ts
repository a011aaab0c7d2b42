// The state of the Files view.
import { create } from 'zustand';
import { stored } from '../app/stored';
import { type Tab, arranged } from './tab';

export const sides = ['left', 'right'] as const;
export type Side = (typeof sides)[number];

export interface PaneState {
  /** Never empty once the view has been restored. */
  readonly tabs: readonly Tab[];
  readonly activeTab: number;
}

interface Panes extends Record<Side, PaneState> {
  readonly activeSide: Side;
  readonly isQuickView: boolean;
  readonly editingPathSide?: Side;
  /** What has been typed to jump to a name. */
  readonly typed: string;
}

export const filesSettings = stored('files-settings');
export const sidebarSettings = stored('files-sidebar');

export const usePanes = create<Panes>(() => ({
  left: { tabs: [], activeTab: 0 },
  right: { tabs: [], activeTab: 0 },
  activeSide: 'left',
  isQuickView: false,
  typed: '',
}));

export const opposite = (side: Side): Side => (side === 'left' ? 'right' : 'left');
export const activeSide = (): Side => usePanes.getState().activeSide;

export function shownTab(side: Side, panes = usePanes.getState()): Tab {
  return panes[side].tabs[panes[side].activeTab] as Tab;
}

export const activeTab = (): Tab => shownTab(activeSide());
export const otherTab = (): Tab => shownTab(opposite(activeSide()));
export const shownTabs = (): Tab[] => sides.map((side) => shownTab(side));
export const allTabs = (): Tab[] => sides.flatMap((side) => usePanes.getState()[side].tabs);

/** Undefined once the tab has been closed. */
export function findTab(id: number): Tab | undefined {
  return allTabs().find((tab) => tab.id === id);
}

export function updateTab(id: number, change: (tab: Tab) => Partial<Tab>): void {
  for (const side of sides) {
    const pane = usePanes.getState()[side];
    const index = pane.tabs.findIndex((tab) => tab.id === id);
    const tab = pane.tabs[index];
    if (tab)
      usePanes.setState({ [side]: { ...pane, tabs: pane.tabs.with(index, { ...tab, ...change(tab) }) } });
  }
}

/** For changes that affect which rows show, or their order. */
export function rearrangeTab(id: number, change: (tab: Tab) => Partial<Tab>, wantedPath?: string): void {
  updateTab(id, (tab) => arranged(tab, change(tab), filesSettings.get().showsHidden, wantedPath));
}

/** The ids by which commands find parts of a pane, to focus them or to put a menu beside them. */
export function partId(
  side: Side,
  part: 'list' | 'cursor' | 'drives' | 'history' | 'bookmarks' | 'filter',
): string {
  return `pane-${side}-${part}`;
}

export function focusList(side = activeSide()): void {
  usePanes.setState({ activeSide: side });
  document.getElementById(partId(side, 'list'))?.focus({ preventScroll: true });
}
