import { showCommandMenu } from '../commands/menus';
import { registerCommands } from '../commands/registry';
import { settings, stepZoom, toggleFullScreen } from '../app/appearance';
import { request } from '../app/ipc';
import { showView } from '../app/navigation';
import { registerGoToFile } from '../goto/command';
import { dialogCode } from '../ui/dialog-code';
import { views } from './views';

const manualCode = dialogCode(() => import('../manual/show'));

function toggleTheme(): void {
  const { theme } = settings.get();
  const isDark = theme === 'system' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark';
  settings.patch({ theme: isDark ? 'light' : 'dark' });
}

export function registerShellCommands(): void {
  registerCommands(
    'global',
    'Go to',
    views.map(({ id, title, keys }) => ({ id: `go.${id}`, title, keys, run: () => showView(id) })),
  );
  registerGoToFile();
  registerCommands('global', 'Window', [
    { id: 'window.menu', title: 'Menu', keys: ['F10'], inMenu: false, run: showCommandMenu },
    { id: 'window.theme', title: 'Switch between light and dark', run: toggleTheme },
    { id: 'window.zoom-in', title: 'Zoom in', keys: ['Ctrl+='], run: () => stepZoom(1) },
    { id: 'window.zoom-out', title: 'Zoom out', keys: ['Ctrl+-'], run: () => stepZoom(-1) },
    {
      id: 'window.zoom-reset',
      title: 'Actual size',
      keys: ['Ctrl+0'],
      run: () => settings.patch({ zoomPercent: 100 }),
    },
    { id: 'window.full-screen', title: 'Full screen', keys: ['F11'], run: toggleFullScreen },
    { id: 'window.quit', title: 'Quit', keys: ['Ctrl+Shift+Q'], run: () => request('app:request-close') },
  ]);
  registerCommands('global', 'Help', [
    {
      id: 'help.manual',
      title: 'Manual',
      keys: ['F1'],
      worksInDialogs: true,
      run: async () => (await manualCode.get()).showManual(),
    },
    {
      id: 'help.palette',
      title: 'Command palette',
      keys: ['Ctrl+Shift+P'],
      run: async () => (await import('../commands/Palette')).showPalette(),
    },
    {
      id: 'help.keys',
      title: 'List of keys',
      keys: ['Shift+F1'],
      run: async () => (await import('../commands/KeyList')).showKeyList(),
    },
    {
      id: 'help.welcome',
      title: 'Show or hide the first steps',
      run: () => settings.patch({ showsWelcome: !settings.get().showsWelcome }),
    },
  ]);
}
