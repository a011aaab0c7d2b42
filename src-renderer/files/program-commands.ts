// The commands that hand the chosen files to other programs. programs/ does the work.
import { request } from '../app/ipc';
import { unregisterCommands } from '../commands/registry';
import { fileToOpen } from '../places/copies';
import { followOutput, toggleOutput } from '../programs/output';
import { ownPrograms } from '../programs/own-tools';
import { dialogCode } from '../ui/dialog-code';
import { showToast } from '../ui/toasts';
import { editFile, viewFile } from '../viewer/open';
import { anchorAt } from './menus';
import { registerPaneCommands } from './pane-commands';
import { activeSide, otherTab } from './panes';
import { type Tab, addressIn, chosenPaths, cursorPath, hasChosen, isCursorOnFolder, tabCan } from './tab';

const openWith = dialogCode(() => import('../programs/open-with'));
const commandDialog = dialogCode(() => import('../programs/CommandDialog'));

const isOnFile = (tab: Tab) => cursorPath(tab) !== undefined && !isCursorOnFolder(tab);

async function offerApplications(tab: Tab): Promise<void> {
  const { showOpenWith } = await openWith.get();
  const anchor = anchorAt(activeSide(), 'cursor');
  if (tabCan(tab, 'address')) return showOpenWith(chosenPaths(tab), anchor);
  const [path = '', ...more] = chosenPaths(tab);
  if (more.length > 0 || isCursorOnFolder(tab))
    return showToast('From here, only one file at a time can be opened. F5 copies more out.', {
      tone: 'warning',
    });
  const copy = await fileToOpen(addressIn(tab, path));
  if (copy !== undefined) await showOpenWith([copy], anchor);
}

function registerOwnCommands(): void {
  unregisterCommands((id) => id.startsWith('files.run-'));
  registerPaneCommands(
    'Your commands',
    ownPrograms()
      .get()
      .commands.map(({ id, title, key }) => ({
        id: `run-${id}`,
        title,
        keys: key === undefined ? [] : [key],
        needs: ['address', 'run your commands'],
        run: (tab) =>
          request('programs:run', {
            id,
            files: chosenPaths(tab),
            folder: tab.path,
            otherFolder: tabCan(otherTab(), 'address') ? otherTab().path : undefined,
          }),
      })),
  );
}

export function registerProgramCommands(): void {
  registerPaneCommands('File', [
    {
      id: 'open-with',
      title: 'Open with…',
      keys: ['Shift+Enter'],
      applies: hasChosen,
      run: offerApplications,
    },
    {
      id: 'view-built-in',
      title: 'View in Twindeck',
      keys: ['Alt+F3'],
      inMenu: false,
      applies: isOnFile,
      run: (tab) => viewFile({ ...addressIn(tab, cursorPath(tab) ?? ''), isBuiltIn: true }),
    },
    {
      id: 'edit-built-in',
      title: 'Edit in Twindeck',
      keys: ['Ctrl+Shift+F4'],
      inMenu: false,
      needs: ['write', 'edit files'],
      applies: isOnFile,
      run: (tab) => editFile({ ...addressIn(tab, cursorPath(tab) ?? ''), isBuiltIn: true }),
    },
  ]);
  registerPaneCommands('Tools', [
    {
      id: 'own-commands',
      title: 'New command of your own…',
      run: async () => (await commandDialog.get()).editCommand(),
    },
    {
      id: 'command-output',
      title: 'Show or hide command output',
      keys: ['Ctrl+O'],
      isUrgent: true,
      run: toggleOutput,
    },
  ]);
  followOutput();
  ownPrograms().subscribe(registerOwnCommands);
  if (ownPrograms().isLoaded()) registerOwnCommands();
}
