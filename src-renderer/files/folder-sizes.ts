import type { FolderSize } from '@shared/files/listing';
import { request } from '../app/ipc';
import { showError } from '../ui/toasts';
import { findTab, rearrangeTab } from './panes';
import type { Tab } from './tab';

const maxSizesKept = 20_000;

const busyTabs = new Set<number>();
const ticketOf = (id: number) => `size-${id}`;

function nextToMeasure(tab: Tab | undefined): string | undefined {
  for (const [path, size] of tab?.folderSizes ?? []) if (size === 'measuring') return path;
  return undefined;
}

export const isMeasuring = (tab: Tab): boolean => nextToMeasure(tab) !== undefined;

/** What a tab takes along to another folder, so that the sizes are still there on its return. */
export function knownSizes({ folderSizes }: Tab): Tab['folderSizes'] {
  return new Map([...folderSizes].filter(([, size]) => size !== 'measuring').slice(-maxSizesKept));
}

export function forgetSizes(
  id: number,
  isOutdated: (path: string, size: FolderSize | 'measuring') => boolean,
): void {
  if (!findTab(id)?.folderSizes.size) return;
  rearrangeTab(id, (tab) => ({
    folderSizes: new Map([...tab.folderSizes].filter(([path, size]) => !isOutdated(path, size))),
  }));
}

/** Measures folders one after another, for as long as the tab shows them. */
export async function measureFolders(id: number, folders: readonly string[]): Promise<void> {
  const asked = folders.map((path) => [path, 'measuring'] as const);
  rearrangeTab(id, (tab) => ({ folderSizes: new Map([...tab.folderSizes, ...asked]) }));
  if (busyTabs.has(id)) return;
  busyTabs.add(id);
  for (;;) {
    const path = nextToMeasure(findTab(id));
    if (path === undefined) break;
    const size = await request('files:measure', { ticket: ticketOf(id), path }).catch(showError);
    if (!size) forgetSizes(id, (other) => other === path);
    else if (findTab(id)?.folderSizes.has(path))
      rearrangeTab(id, (tab) => ({ folderSizes: new Map(tab.folderSizes).set(path, size) }));
  }
  busyTabs.delete(id);
}

export function stopMeasuring(id: number): void {
  forgetSizes(id, (_, size) => size === 'measuring');
  void request('files:give-up', ticketOf(id));
}
