import { trashPath } from '@shared/places/place';
import { platform, request } from '../app/ipc';
import { emptyTrash, restoreFiles } from '../transfer/operations';
import { goTo } from './going';
import { registerPaneCommands } from './pane-commands';
import { type Tab, chosenPaths, hasChosen, tabCan } from './tab';

export const hasOwnTrash = platform === 'linux';

export const showTrash = (tab: Tab) => (hasOwnTrash ? goTo(tab, trashPath) : request('desktop:open-trash'));

export function registerTrashCommands(): void {
  registerPaneCommands('Navigate', [
    { id: 'show-trash', title: 'Open the trash', keys: ['Alt+T'], run: showTrash },
  ]);
  if (!hasOwnTrash) return;
  registerPaneCommands('File', [
    {
      id: 'restore',
      title: 'Restore from the trash',
      keys: ['Alt+R'],
      applies: (tab) => tabCan(tab, 'restore') && hasChosen(tab),
      run: (tab) => restoreFiles(chosenPaths(tab)),
    },
    { id: 'empty-trash', title: 'Empty the trash', run: emptyTrash },
  ]);
}
