// The keys of the viewer and the editor.
import { type Keyed, commandsFor } from '../commands/actions';
import type { CommandId, CommandName } from '../commands/ids';
import { registerCommands, runCommand } from '../commands/registry';

const viewerCommands = {
  find: ['Find', 'Ctrl+F', 'F7', '/'],
  'find-next': ['Find next', 'F3'],
  'find-previous': ['Find previous', 'Shift+F3'],
  'go-to': ['Go to line, offset or page', 'Ctrl+G'],
  text: ['Show as text', '1'],
  document: ['Show the text of a document', '2'],
  hex: ['Show as hex', '3'],
  image: ['Show as it looks', '4'],
  wrap: ['Wrap lines', 'W', 'Alt+Z'],
  encoding: ['Encoding', 'E'],
  'zoom-in': ['Zoom in', '=', 'Shift+=', 'NumpadAdd'],
  'zoom-out': ['Zoom out', '-', 'NumpadSubtract'],
  fit: ['Fit the window or show actual size', 'F', '0'],
  'next-page': ['Next page or sheet', 'Ctrl+PageDown'],
  'previous-page': ['Previous page or sheet', 'Ctrl+PageUp'],
  'next-file': ['Next file', 'N'],
  'previous-file': ['Previous file', 'P'],
  edit: ['Edit', 'F4'],
  close: ['Close', 'Q', 'F10', 'Ctrl+W'],
} as const;

const editorCommands = {
  save: ['Save', 'Ctrl+S', 'F2'],
  'save-as': ['Save as', 'Ctrl+Shift+S'],
  reload: ['Reload from disk', 'Ctrl+R'],
  find: ['Find', 'Ctrl+F', 'F7'],
  replace: ['Replace', 'Ctrl+H'],
  'find-next': ['Find next', 'F3'],
  'find-previous': ['Find previous', 'Shift+F3'],
  'go-to': ['Go to line', 'Ctrl+G'],
  wrap: ['Wrap lines', 'Alt+Z'],
  encoding: ['Encoding', 'Ctrl+E'],
  'line-ends': ['Line ends', 'Ctrl+L'],
  close: ['Close', 'F10', 'Ctrl+W'],
} as const;

/** A dialog shuts out the window's commands, but these are wanted here too. */
const windowCommands = {
  larger: ['window.zoom-in', 'Larger text', 'Ctrl+='],
  smaller: ['window.zoom-out', 'Smaller text', 'Ctrl+-'],
  keys: ['help.keys', 'List of keys', 'Shift+F1'],
  palette: ['help.palette', 'Command palette', 'Ctrl+Shift+P'],
} as const;

function register<Scope extends 'viewer' | 'editor'>(
  scope: Scope,
  group: string,
  table: Record<Exclude<CommandName<Scope>, keyof typeof windowCommands>, Keyed>,
): void {
  registerCommands(scope, group, [
    ...commandsFor(scope, table),
    ...Object.entries(windowCommands).map(([name, [id, title, key]]) => ({
      id: `${scope}.${name}` as CommandId,
      title,
      keys: [key],
      run: () => runCommand(id),
    })),
  ]);
}

register('viewer', 'Viewer', viewerCommands);
register('editor', 'Editor', editorCommands);
