import { showView } from '../app/navigation';
import { registerCommands } from '../commands/registry';
import { undoLastOperation } from '../history/revising';
import { trashFiles } from '../transfer/operations';
import { paths } from '../ui/paths';
import { viewFile } from '../viewer/open';
import { cursorRow, goTo, pathOf, scan, showFolder, toggleMark, useUsage } from './state';

export const scope = 'usage';

const shownPath = () => useUsage.getState().view?.path ?? useUsage.getState().root;
const cursorPath = () => pathOf(cursorRow()?.name ?? '');
const isOnRow = () => cursorRow() !== undefined;
const isOnFile = () => cursorRow()?.kind === 'file' || cursorRow()?.kind === 'other-name';

export const canGoUp = () => paths.parent(shownPath()) !== shownPath();

function open(): unknown {
  if (isOnFile()) return viewFile({ path: cursorPath() });
  return cursorRow()?.kind === 'folder' ? showFolder(cursorPath()) : scan(cursorPath());
}

function markAndStep(): void {
  toggleMark(cursorRow()?.name ?? '');
  useUsage.setState(({ cursor, view }) => ({ cursor: Math.min(cursor + 1, (view?.rows.length ?? 1) - 1) }));
}

function trash(): Promise<boolean> {
  const { marks } = useUsage.getState();
  return trashFiles(marks.size > 0 ? [...marks].map(pathOf) : [cursorPath()]);
}

export function registerUsageCommands(close: () => void): void {
  function reveal(): void {
    const path = cursorPath();
    close();
    showView('files', { kind: 'reveal', path });
  }
  registerCommands(scope, 'Disk usage', [
    { id: 'usage.open', title: 'Open', keys: ['Enter'], isEnabled: isOnRow, run: open },
    {
      id: 'usage.up',
      title: 'Up',
      keys: ['Backspace', 'Alt+ArrowUp'],
      isEnabled: canGoUp,
      run: () => goTo(paths.parent(shownPath())),
    },
    {
      id: 'usage.mark',
      title: 'Mark or unmark',
      keys: ['Space', 'Insert'],
      isEnabled: isOnRow,
      run: markAndStep,
    },
    { id: 'usage.view', title: 'View', keys: ['F3'], isEnabled: isOnFile, run: open },
    { id: 'usage.reveal', title: 'Show in the pane', keys: ['Ctrl+Enter'], isEnabled: isOnRow, run: reveal },
    { id: 'usage.trash', title: 'Move to the trash', keys: ['F8', 'Delete'], isEnabled: isOnRow, run: trash },
    { id: 'usage.undo', title: 'Undo the last operation', keys: ['Ctrl+Z'], run: undoLastOperation },
    {
      id: 'usage.rescan',
      title: 'Size again',
      keys: ['Ctrl+R'],
      run: () => scan(useUsage.getState().root, shownPath(), cursorRow()?.name),
    },
  ]);
}
