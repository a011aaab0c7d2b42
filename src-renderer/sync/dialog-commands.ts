// The keys inside the sync view and the side-by-side view.
import { commandsFor } from '../commands/actions';
import { registerCommands } from '../commands/registry';

registerCommands(
  'sync',
  'Sync view',
  commandsFor('sync', {
    'copy-right': ['Copy to the right', 'ArrowRight'],
    'copy-left': ['Copy to the left', 'ArrowLeft'],
    trash: ['Trash what only one side has', 'Delete'],
    skip: ['Skip', 'Backspace'],
    'next-action': ['Take the next possible action', 'Space'],
    'select-all': ['Select all rows', 'Ctrl+A'],
    open: ['Show the files, or fold or unfold the folder', 'Enter', 'F3'],
    direction: ['Go to Direction', 'Alt+D'],
    jobs: ['Open Jobs', 'Alt+J'],
    compare: ['Compare again', 'Ctrl+R'],
    save: ['Save as a job', 'Ctrl+S'],
    run: ['Sync', 'Ctrl+Enter'],
  }),
);

registerCommands(
  'comparison',
  'Side by side',
  commandsFor('comparison', {
    previous: ['Previous difference', 'Shift+F3', 'Alt+ArrowUp'],
    next: ['Next difference', 'F3', 'Alt+ArrowDown'],
    'take-left': ['Take the difference to the left', 'Alt+ArrowLeft'],
    'take-right': ['Take the difference to the right', 'Alt+ArrowRight'],
    'other-side': ['Go to the other side', 'F6'],
    save: ['Save', 'Ctrl+S', 'F2'],
    fold: ['Fold unchanged lines', 'Alt+U'],
  }),
);
