// Opens the dialog, and does what is chosen in it.
import { maxTabRows } from '@shared/goto/rows';
import { formatCount } from '@shared/text/format';
import { request } from '../app/ipc';
import { showView } from '../app/navigation';
import { registerCommands } from '../commands/registry';
import { activeSide, activeTab, usePanes } from '../files/public';
import { showOverlay } from '../ui/overlays';
import { showToast } from '../ui/toasts';
import { viewFile } from '../viewer/open';
import { GoToFile } from './GoToFile';
import { begin, cursorRow, refresh, useGoto } from './state';

type Deed = () => unknown;

/** Closes the dialog, after which the deed is done. */
let finish: ((deed?: Deed) => void) | undefined;

async function go(entersFolder: boolean): Promise<void> {
  const row = await cursorRow();
  if (!row) return;
  const { path, isFolder } = row;
  finish?.(() => {
    showView('files', { kind: 'reveal', path, enters: isFolder && entersFolder });
    return request('goto:chosen', { path, isFolder });
  });
}

async function view(): Promise<void> {
  const row = await cursorRow();
  if (row && !row.isFolder) await viewFile({ path: row.path });
}

async function feed(): Promise<void> {
  const { text } = useGoto.getState();
  const { rows, hasMore } = await request('goto:search', { text, limit: maxTabRows });
  if (rows.length === 0) return;
  finish?.(() => {
    showView('files', { kind: 'feed', title: text.trim() || 'Recent', paths: rows.map(({ path }) => path) });
    if (hasMore) showToast(`The tab holds the best ${formatCount(maxTabRows)} matches.`, { tone: 'warning' });
  });
}

async function copyPath(): Promise<void> {
  const row = await cursorRow();
  if (!row) return;
  await request('desktop:copy-text', row.path);
  showToast('Copied the path.');
}

registerCommands('goto', 'Go to file', [
  { id: 'goto.go', title: 'Go there', run: () => go(true) },
  { id: 'goto.reveal', title: 'Show in its folder', keys: ['Ctrl+Enter'], run: () => go(false) },
  { id: 'goto.view', title: 'View', keys: ['F3'], run: view },
  { id: 'goto.feed', title: 'Show the list in a pane', shortTitle: 'To pane', keys: ['Ctrl+L'], run: feed },
  { id: 'goto.copy-path', title: 'Copy path', keys: ['Ctrl+Shift+C'], run: copyPath },
  { id: 'goto.refresh', title: 'Look for changes', shortTitle: 'Refresh', keys: ['Ctrl+R'], run: refresh },
]);

export async function showGoToFile(text: string): Promise<void> {
  if (finish) return;
  const hasPanes = usePanes.getState()[activeSide()].tabs.length > 0;
  const end = begin(text, hasPanes ? activeTab().path : undefined);
  const deed = await showOverlay<Deed>((close) => {
    finish = close;
    return <GoToFile close={() => close()} />;
  });
  finish = undefined;
  end();
  await deed?.();
}
