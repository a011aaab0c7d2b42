// Keeps the tabs in step with the disk: with outside changes, and with Twindeck's own operations.
import type { PathChange } from '@shared/transfer/changes';
import { isServerPath } from '@shared/servers/address';
import { listen, request } from '../app/ipc';
import { onPathsChanged } from '../transfer/operations';
import { forgetSizes } from './folder-sizes';
import { climbFrom, openPlace, refresh } from './loading';
import { allTabs, shownTabs, updateTab, usePanes } from './panes';
import { paths } from '../ui/paths';
import { type Tab, carrierOf, cursorPath, isOneFolder } from './tab';

/** Watching needs a process of its own, which should not compete with the first listing. */
const watchDelayMs = 400;

let watched = '';
let watchTimer: ReturnType<typeof setTimeout> | undefined;

function watchShownFolders(): void {
  watchTimer = undefined;
  const folders = shownTabs().flatMap((tab) => {
    const stamp = tab.entries?.listing.stamp;
    return stamp === undefined ? [] : [{ path: carrierOf(tab), stamp }];
  });
  const key = folders.map(({ path }) => path).join('\0');
  if (key !== watched) void request('files:watch', folders);
  watched = key;
}

/** Gives where a path is after these moves, each of which takes along everything below it. */
function mover(moved: PathChange['moved']): (path: string) => string {
  const targets = new Map(moved.map(({ from, to }) => [from, to]));
  return (path) => {
    for (
      let end = path.length;
      end > 0;
      end = path.lastIndexOf(isServerPath(path) ? '/' : paths.separator, end - 1)
    ) {
      const target = targets.get(path.slice(0, end));
      if (target !== undefined) return target + path.slice(end);
    }
    return path;
  };
}

function followChange(tab: Tab, change: PathChange, afterMoves: (path: string) => string): void {
  const touched = [...change.folders, ...change.removed];
  forgetSizes(tab.id, (folder) => touched.some((path) => paths.contains(folder, path)));
  const { results } = tab;
  if (results && change.moved.length > 0)
    updateTab(tab.id, () => ({ results: { ...results, paths: results.paths.map(afterMoves) } }));
  const path = afterMoves(tab.path);
  if (!results && path !== tab.path && tab.opening === undefined)
    return void openPlace(tab.id, { ...tab, path }, { history: tab.history, isUnasked: true });
  if (!results && tab.entries && change.removed.some((removed) => paths.contains(removed, path)))
    return void climbFrom(tab.id, path, { isUnasked: true });
  const isAffected =
    !isOneFolder(tab) ||
    change.folders.some((folder) => paths.contains(folder, tab.path) || paths.contains(tab.path, folder));
  if (!isAffected || !shownTabs().some(({ id }) => id === tab.id)) return;
  const current = cursorPath(tab);
  const renamed = current === undefined ? undefined : afterMoves(current);
  refresh(tab.id, renamed === current ? undefined : renamed);
}

export function followChanges(): void {
  usePanes.subscribe(() => (watchTimer ??= setTimeout(watchShownFolders, watchDelayMs)));
  listen('files:changed', (folder) => {
    for (const { id } of allTabs())
      forgetSizes(id, (sized, size) => size !== 'measuring' && paths.contains(sized, folder));
    shownTabs().forEach((tab) => carrierOf(tab) === folder && refresh(tab.id));
  });
  onPathsChanged((change) => {
    const afterMoves = mover(change.moved);
    for (const tab of allTabs()) followChange(tab, change, afterMoves);
  });
  // Lists that span many folders are not watched, so they are checked when the user comes back from elsewhere.
  addEventListener('focus', () => shownTabs().forEach((tab) => !isOneFolder(tab) && refresh(tab.id)));
}
