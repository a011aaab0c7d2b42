import { commandsFor } from '../../commands/actions';
import { registerCommands } from '../../commands/registry';

registerCommands(
  'arcade',
  'Level editor',
  commandsFor('level', {
    'previous-brush': ['Previous brush', 'Q'],
    'next-brush': ['Next brush', 'E'],
    undo: ['Undo', 'Ctrl+Z'],
    redo: ['Redo', 'Ctrl+Y', 'Ctrl+Shift+Z'],
    test: ['Test play', 'F5'],
    save: ['Save under a name', 'Ctrl+S'],
  }),
);
