import { isNamedLikeArchive } from '@shared/archives/file-names';
import type { NameEncoding } from '@shared/archives/name-encodings';
import { isUtf16 } from '@shared/text/encodings';
import { request } from '../app/ipc';
import {
  type Tab,
  activeSide,
  anchorAt,
  chosenPaths,
  cursorPath,
  folderOnDisk,
  hasChosen,
  isCursorOnFolder,
  markRows,
  openAsFolder,
  openCursorItem,
  otherTab,
  registerPaneCommands,
} from '../files/public';
import { dialogCode } from '../ui/dialog-code';
import { encodingItems } from '../ui/encoding-choices';
import { showMenu } from '../ui/menu';
import { paths } from '../ui/paths';

const dialogs = dialogCode(() => import('./dialogs')).get;

/** Set while the tab shows the inside of an archive. */
const archiveOf = (tab: Tab) => tab.entries?.listing.archive;

const targetFolder = () => otherTab().opening ?? folderOnDisk(otherTab());

function isFolderIn({ entries }: Tab, path: string): boolean {
  return entries?.is(entries.indexOf(path), 'folder') ?? false;
}

/** Inside an archive, and unless others in it are chosen, it is that archive. */
function archivesToUnpack(tab: Tab): string[] {
  const root = archiveOf(tab)?.root;
  const chosen = chosenPaths(tab);
  return root === undefined ||
    (chosen.length > 0 && chosen.every((path) => isNamedLikeArchive(paths.name(path))))
    ? chosen
    : [root];
}

const hasArchives = (tab: Tab) =>
  archiveOf(tab) !== undefined || (hasChosen(tab) && (!isCursorOnFolder(tab) || tab.marks.includes(1)));

function chooseNameEncoding(tab: Tab): Promise<void> | undefined {
  const archive = archiveOf(tab);
  if (!archive) return undefined;
  const choosing = (nameEncoding: NameEncoding | undefined) => ({
    isChecked: nameEncoding === archive.nameEncoding,
    async run() {
      await request('archives:set-name-encoding', { archive: archive.root, nameEncoding });
      // The folder on show may have another name now.
      await openAsFolder(tab.id, archive.root);
    },
  });
  const items = [
    { label: 'Detect', ...choosing(undefined) },
    ...encodingItems(archive.nameEncoding, (name) => (isUtf16(name) ? undefined : choosing(name))),
  ];
  return showMenu('Encoding of names', items, anchorAt(activeSide(), 'drives'));
}

export function registerArchiveCommands(): void {
  registerPaneCommands('Navigate', [
    {
      id: 'enter-archive',
      title: 'Open as a folder',
      keys: ['Ctrl+PageDown'],
      run(tab) {
        const path = cursorPath(tab);
        return path === undefined || isCursorOnFolder(tab) ? openCursorItem(tab) : openAsFolder(tab.id, path);
      },
    },
  ]);
  registerPaneCommands('Tools', [
    {
      id: 'pack',
      title: 'Pack into an archive',
      keys: ['Alt+F5', 'Ctrl+Shift+K'],
      applies: hasChosen,
      needs: ['address', 'pack files that are'],
      async run(tab) {
        const items = chosenPaths(tab);
        const isOnlyAFile = items.length === 1 && !isFolderIn(tab, items[0] ?? '');
        if (await (await dialogs()).pack(items, targetFolder(), isOnlyAFile)) markRows(tab.id, () => false);
      },
    },
    {
      id: 'unpack',
      title: 'Unpack',
      keys: ['Alt+F9', 'Ctrl+Shift+E'],
      applies: hasArchives,
      async run(tab) {
        if (await (await dialogs()).unpack(archivesToUnpack(tab), targetFolder()))
          markRows(tab.id, () => false);
      },
    },
    {
      id: 'test-archive',
      title: 'Test archive',
      keys: ['Alt+Shift+F9'],
      applies: hasArchives,
      run: (tab) => request('archives:test', archivesToUnpack(tab)),
    },
  ]);
  registerPaneCommands('Show', [
    {
      id: 'name-encoding',
      title: 'Encoding of names in this archive',
      applies: (tab) => archiveOf(tab) !== undefined,
      run: chooseNameEncoding,
    },
  ]);
}
