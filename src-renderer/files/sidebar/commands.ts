import { create } from 'zustand';
import { registerPaneCommands } from '../pane-commands';
import { sidebarSettings } from '../panes';

/** The sidebar takes the focus, as soon as it has loaded, and sets this back. */
export const useFocusWish = create<boolean>(() => false);

export function registerSidebarCommands(): void {
  registerPaneCommands('Show', [
    {
      id: 'sidebar',
      title: 'Sidebar',
      keys: ['Ctrl+Shift+B'],
      isUrgent: true,
      isChecked: () => sidebarSettings.get().isShown,
      run: () => sidebarSettings.patch({ isShown: !sidebarSettings.get().isShown }),
    },
  ]);
  registerPaneCommands('Navigate', [
    {
      id: 'focus-sidebar',
      title: 'Go to the sidebar',
      keys: ['Alt+0'],
      isUrgent: true,
      run() {
        sidebarSettings.patch({ isShown: true });
        useFocusWish.setState(true, true);
      },
    },
  ]);
}
