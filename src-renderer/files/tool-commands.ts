// The commands for disk usage, links, permissions and checksums. Their code loads on first use.
import { dialogCode } from '../ui/dialog-code';
import { withChosen } from './file-commands';
import { type PaneCommand, registerPaneCommands } from './pane-commands';
import { otherTab } from './panes';
import { chosenPaths, hasChosen, tabCan } from './tab';

const usage = dialogCode(() => import('../usage/UsageTool'));
const links = dialogCode(() => import('../tools/LinkDialog'));
const checksums = dialogCode(() => import('../tools/ChecksumDialog'));
const verifying = dialogCode(() => import('../tools/VerifyTool'));
const properties = dialogCode(() => import('./PropertiesDialog'));

const linking = (isHard: boolean): Pick<PaneCommand, 'needs' | 'applies' | 'run'> => ({
  needs: ['address', 'link to files'],
  applies: hasChosen,
  run(tab) {
    const folder = (tabCan(otherTab(), 'address') ? otherTab() : tab).path;
    return withChosen(async (items) => (await links.get()).makeLinks(items, folder, isHard))(tab);
  },
});

export function registerToolCommands(): void {
  registerPaneCommands('File', [
    { id: 'symbolic-link', title: 'Make a symbolic link…', keys: ['Ctrl+Shift+F5'], ...linking(false) },
    { id: 'hard-link', title: 'Make a hard link…', ...linking(true) },
    {
      id: 'permissions',
      title: 'Change permissions…',
      keys: ['Alt+P'],
      needs: ['describe', 'change permissions'],
      applies: hasChosen,
      run: async (tab) => (await properties.get()).showProperties(chosenPaths(tab), true),
    },
  ]);
  registerPaneCommands('Tools', [
    {
      id: 'disk-usage',
      title: 'What fills the disk',
      keys: ['Alt+U'],
      needs: ['address', 'show what fills a folder'],
      run: async (tab) => (await usage.get()).showUsageTool(tab.path),
    },
    {
      id: 'make-checksums',
      title: 'Make a checksum file…',
      keys: ['Alt+K'],
      needs: ['address', 'make checksums'],
      applies: hasChosen,
      run: (tab) => withChosen(async (items) => (await checksums.get()).makeChecksums(items, tab.path))(tab),
    },
    {
      id: 'verify-checksums',
      title: 'Verify checksums',
      keys: ['Alt+Shift+K'],
      needs: ['address', 'verify checksums'],
      applies: hasChosen,
      run: async (tab) => (await verifying.get()).verifyChecksums(chosenPaths(tab)),
    },
  ]);
}
