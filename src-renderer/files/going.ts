// Moving about: up, into, back, and over to the other pane.
import { parentRow } from '@shared/files/rows';
import { holdsTrash, trashPath } from '@shared/places/place';
import type { Intents } from '../app/navigation';
import { climbFrom, openAsFolder, openFolder, openPlace, reopen } from './loading';
import { openFile } from './opening';
import { type Side, activeSide, activeTab, focusList, otherTab, shownTab } from './panes';
import { paths } from '../ui/paths';
import { type Tab, addressIn, tabCan, cursorPath, isCursorOnFolder } from './tab';
import { addTab } from './tabs';

/** The item directly inside `folder` that leads to `path`, which is where the cursor belongs on going up. */
function stepTowards(folder: string, path: string | undefined): string | undefined {
  if (path === undefined || !paths.contains(folder, path)) return undefined;
  return paths.parts(path)[paths.parts(folder).length]?.path;
}

export function goTo(tab: Tab, path: string, history?: Tab['history']): Promise<void> {
  return openFolder(tab.id, path, { cursorPath: stepTowards(path, tab.path), history });
}

export function reveal(tab: Tab, path: string): Promise<void> {
  // What holds it may be a message or a jar, which Enter would not open as a folder.
  return openAsFolder(tab.id, paths.parent(path), { cursorPath: path, insists: true });
}

export async function goUp(tab: Tab): Promise<void> {
  if (tab.results) await goTo(tab, tab.path);
  else if (tab.failure) await climbFrom(tab.id, tab.path);
  else if (holdsTrash(paths.parent(tab.path))) await openFolder(tab.id, trashPath, { cursorPath: tab.path });
  else if (paths.parent(tab.path) !== tab.path) await goTo(tab, paths.parent(tab.path));
}

/** What Enter does. */
export async function openCursorItem(tab: Tab): Promise<void> {
  const path = cursorPath(tab);
  const enter = (folder: string) => openFolder(tab.id, folder);
  if (tab.failure) await reopen(tab.id);
  else if (tab.rows[tab.cursor] === parentRow) await goUp(tab);
  else if (path === undefined) return;
  else if (isCursorOnFolder(tab)) await enter(path);
  else
    await openFile(addressIn(tab, path), () =>
      tabCan(tab, 'address') ? enter(path) : openAsFolder(tab.id, path),
    );
}

/** `steps` is negative for going back. */
export async function goThroughHistory(tab: Tab, steps: number): Promise<void> {
  const { back, forward } = tab.history;
  const trail = [...back, tab.path, ...forward];
  const index = back.length + steps;
  const path = trail[index];
  if (path !== undefined)
    await goTo(tab, path, { back: trail.slice(0, index), forward: trail.slice(index + 1) });
}

export function toggleFlatView(tab: Tab): Promise<void> {
  const current = cursorPath(tab);
  const place = { path: tab.path, isFlat: !tab.isFlat };
  return openPlace(tab.id, place, { cursorPath: place.isFlat ? current : stepTowards(tab.path, current) });
}

/** Shows in the pane on `side` what the cursor is on; pointing at the active pane fetches from the other. */
export function showInPane(side: Side): Promise<void> {
  const target = shownTab(side);
  if (side === activeSide()) return goTo(target, otherTab().path);
  const source = activeTab();
  const path = cursorPath(source);
  if (path === undefined) return goTo(target, source.path);
  return isCursorOnFolder(source) ? goTo(target, path) : reveal(target, path);
}

function commonFolder(files: readonly string[]): string | undefined {
  let folder = files[0] === undefined ? undefined : paths.parent(files[0]);
  for (const file of files) {
    while (folder !== undefined && !file.startsWith(paths.join(folder, '')))
      folder = paths.parent(folder) === folder ? undefined : paths.parent(folder);
  }
  return folder;
}

export function followIntent(intent: Intents['files']): void {
  if (intent.kind === 'open') {
    for (const side of ['right', 'left'] as const) {
      const path = intent[side];
      if (path === undefined) continue;
      if (shownTab(side).results) addTab(side, { path, isFlat: false });
      else void openFolder(shownTab(side).id, paths.normalize(path));
      focusList(side);
    }
  } else if (intent.kind === 'feed') {
    const results = { title: intent.title, key: crypto.randomUUID(), paths: intent.paths };
    addTab(activeSide(), { path: commonFolder(intent.paths) ?? activeTab().path, isFlat: false, results });
  } else if (intent.enters) {
    followIntent({ kind: 'open', [activeSide()]: intent.path });
  } else if (activeTab().results) {
    addTab(activeSide(), { path: paths.parent(intent.path), isFlat: false }, intent.path);
  } else void reveal(activeTab(), intent.path);
}
