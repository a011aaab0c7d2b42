// Comparing, as the panes offer it. The views load on first use.
import { registerPaneCommands } from '../files/pane-commands';

export function registerSyncCommands(): void {
  registerPaneCommands('Tools', [
    {
      id: 'compare-panes',
      title: 'Mark what differs between the panes',
      keys: ['Shift+F2'],
      run: async () => (await import('./compare-panes')).markDifferences(),
    },
    {
      id: 'compare-files',
      title: 'Compare two files side by side',
      keys: ['Shift+F3'],
      run: async () => (await import('./compare-panes')).compareChosenFiles(),
    },
    {
      id: 'sync',
      title: 'Compare and sync folders',
      keys: ['Ctrl+Shift+S'],
      run: async () => (await import('./SyncView')).showSyncView(),
    },
  ]);
}
