// A tab's menu, and the commands in it that rearrange the tabs.
import { commandItems } from '../commands/menus';
import { type MenuAnchor, showMenu } from '../ui/menu';
import { copyText } from './clipboard';
import { registerPaneCommands } from './pane-commands';
import { activeSide, activeTab, usePanes } from './panes';
import { canReopenTab, closeTab, reopenTab, sendTabAcross, shiftTab } from './tabs';

const pane = () => usePanes.getState()[activeSide()];
const hasOthers = () => pane().tabs.length > 1;
const hasLater = () => pane().activeTab < pane().tabs.length - 1;

function closeLater(): void {
  while (hasLater()) closeTab(activeSide(), pane().tabs.length - 1);
}

function closeOthers(): void {
  closeLater();
  while (hasOthers()) closeTab(activeSide(), 0);
}

export function showTabMenu(anchor: MenuAnchor): Promise<void> {
  const { path } = activeTab();
  const items = commandItems([
    'files.new-tab',
    'files.reopen-tab',
    '-',
    'files.tab-left',
    'files.tab-right',
    'files.tab-across',
    '-',
    'files.close-tab',
    'files.close-other-tabs',
    'files.close-later-tabs',
    '-',
  ]);
  return showMenu('Tab', [...items, { label: 'Copy its path', run: () => copyText([path], 'path') }], anchor);
}

export function registerTabMenuCommands(): void {
  registerPaneCommands('Panes and tabs', [
    {
      id: 'close-other-tabs',
      title: 'Close the other tabs',
      keys: ['Ctrl+Shift+W'],
      applies: hasOthers,
      run: closeOthers,
    },
    { id: 'close-later-tabs', title: 'Close the tabs to the right', applies: hasLater, run: closeLater },
    {
      id: 'reopen-tab',
      title: 'Reopen the closed tab',
      keys: ['Ctrl+Shift+T'],
      applies: canReopenTab,
      run: () => reopenTab(activeSide()),
    },
    {
      id: 'tab-left',
      title: 'Move the tab left',
      keys: ['Ctrl+Shift+PageUp'],
      applies: () => pane().activeTab > 0,
      run: () => shiftTab(activeSide(), -1),
    },
    {
      id: 'tab-right',
      title: 'Move the tab right',
      keys: ['Ctrl+Shift+PageDown'],
      applies: hasLater,
      run: () => shiftTab(activeSide(), 1),
    },
    {
      id: 'tab-across',
      title: 'Move the tab to the other pane',
      applies: hasOthers,
      run: () => sendTabAcross(activeSide()),
    },
    {
      id: 'tab-menu',
      title: 'Menu of the tab',
      keys: ['Ctrl+Shift+F10'],
      inMenu: false,
      run: () =>
        showTabMenu(
          document.querySelector('.pane[data-active] [role=tab][aria-selected=true]') ?? { x: 0, y: 0 },
        ),
    },
  ]);
}
