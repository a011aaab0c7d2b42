import type { HistoryRow, Standing } from '@shared/history/rows';
import { request } from '../app/ipc';
import { showView } from '../app/navigation';
import { registerCommands } from '../commands/registry';
import { confirm } from '../ui/questions';
import { offer } from './dialogs';
import { chosenRow, refreshHistory, useHistory } from './state';

const isOneOf =
  (...standings: Standing[]) =>
  () =>
    standings.some((standing) => standing === chosenRow()?.standing);

const withChosen = (act: (row: HistoryRow) => Promise<void>) => async () => {
  const row = chosenRow();
  if (row) await act(row);
  await refreshHistory();
};

/** Where the file under the cursor is now. */
function chosenPath(): string | undefined {
  const { shown, fileCursor } = useHistory.getState();
  const file = shown?.files[fileCursor];
  return chosenRow()?.standing === 'undone' ? file?.from : file?.to;
}

async function clear(): Promise<void> {
  const message = 'No file is changed, but nothing that is listed here can be undone afterwards.';
  if (await confirm('Clear the history?', message, 'Clear', 'danger')) await request('history:clear');
  await refreshHistory();
}

export function registerHistoryCommands(): void {
  registerCommands('history', 'History', [
    {
      id: 'history.undo-chosen',
      title: 'Undo this operation',
      shortTitle: 'Undo',
      keys: ['F8', 'Delete'],
      isEnabled: isOneOf('stands', 'interrupted', 'half-undone'),
      run: withChosen(({ id }) => offer('undo', id)),
    },
    {
      id: 'history.redo-chosen',
      title: 'Redo this operation',
      shortTitle: 'Redo',
      keys: ['F5'],
      isEnabled: isOneOf('undone'),
      run: withChosen(({ id }) => offer('redo', id)),
    },
    {
      id: 'history.finish',
      title: 'Finish this operation',
      shortTitle: 'Finish',
      keys: ['F6'],
      isEnabled: () => chosenRow()?.canFinish ?? false,
      run: withChosen(({ id }) => request('history:revise', { revision: 'finish', id })),
    },
    {
      id: 'history.pass',
      title: 'Leave this operation as it is',
      isEnabled: () =>
        !chosenRow()?.isPassed && isOneOf('stands', 'interrupted', 'half-undone', 'unreadable')(),
      run: withChosen(({ id }) => request('history:pass', id)),
    },
    {
      id: 'history.reveal',
      title: 'Show this file in a pane',
      shortTitle: 'Show in pane',
      keys: ['Ctrl+Enter'],
      isEnabled: () => chosenPath() !== undefined,
      run: () => showView('files', { kind: 'reveal', path: chosenPath() ?? '' }),
    },
    { id: 'history.undo', title: 'Undo the last operation', keys: ['Ctrl+Z'], run: () => offer('undo') },
    {
      id: 'history.redo',
      title: 'Redo the last undone operation',
      keys: ['Ctrl+Shift+Z', 'Ctrl+Y'],
      run: () => offer('redo'),
    },
    {
      id: 'history.clear',
      title: 'Clear the history',
      isEnabled: () => chosenRow() !== undefined,
      run: clear,
    },
  ]);
}
