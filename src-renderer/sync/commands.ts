// Comparing, as the panes offer it. The views load on first use.
import './dialog-commands';
import { printable } from '@shared/text/format';
import { stored } from '../app/stored';
import { unregisterCommands } from '../commands/registry';
import { registerPaneCommands } from '../files/public';
import { dialogCode } from '../ui/dialog-code';

const comparing = dialogCode(() => import('./compare-panes'));
const syncView = dialogCode(() => import('./SyncView'));

/** Each job is a command, so that the palette finds it and Settings can give it a key. */
function registerJobs(): void {
  unregisterCommands((id) => id.startsWith('files.sync-job-'));
  registerPaneCommands(
    'Sync jobs',
    stored('sync-jobs')
      .get()
      .jobs.map((job) => ({
        id: `sync-job-${job.name}` as const,
        title: `Sync job: ${printable(job.name)}`,
        run: async () => (await syncView.get()).showSyncView(job),
      })),
  );
}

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
      run: async () => (await syncView.get()).showSyncView(),
    },
    {
      id: 'sync-jobs',
      title: 'Run a sync job',
      keys: ['Alt+J'],
      run: async () => (await syncView.get()).chooseJob(),
    },
    {
      id: 'sync-again',
      title: 'Run the last sync job again',
      keys: ['Alt+Shift+J'],
      run: async () => (await syncView.get()).runLastJob(),
    },
  ]);
  stored('sync-jobs').subscribe(registerJobs);
}
