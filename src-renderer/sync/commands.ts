// Comparing, as the panes offer it. The views load on first use.
import { registerPaneCommands } from '../files/public';
import { dialogCode } from '../ui/dialog-code';

const comparing = dialogCode(() => import('./compare-panes'));
const syncView = dialogCode(() => import('./SyncView'));

export function registerSyncCommands(): void {
  registerPaneCommands('Tools', [
    {
      id: 'compare-panes',
      title: 'Mark what differs between the panes',
      keys: ['Shift+F2'],
      run: async () => (await comparing.get()).markDifferences(),
    },
    {
      id: 'compare-files',
      title: 'Compare two files side by side',
      keys: ['Shift+F3'],
      run: async () => (await comparing.get()).compareChosenFiles(),
    },
    {
      id: 'sync',
      title: 'Compare and sync folders',
      keys: ['Ctrl+Shift+S'],
      needs: ['address', 'sync folders'],
      run: async () => (await syncView.get()).showSyncView(),
    },
  ]);
}
