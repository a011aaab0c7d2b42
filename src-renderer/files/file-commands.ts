// The commands that act on files. transfer/ and viewer/ do the work.
import { traitsOf } from '@shared/places/place';
import { parentRow } from '@shared/files/rows';
import { realFileOf } from '../places/copies';
import { showView } from '../app/navigation';
import { request } from '../app/ipc';
import { redoLastOperation, undoLastOperation } from '../history/revising';
import * as operations from '../transfer/operations';
import { dialogCode } from '../ui/dialog-code';
import { editFile, viewFile } from '../viewer/open';
import { stepToFile } from './stepping';
import { copyText, holdFiles, pasteInto } from './clipboard';
import { markRows } from './cursor';
import { openCursorItem } from './going';
import { reopen } from './loading';
import { isGradeTable, showContextMenu } from './menus';
import { registerPaneCommands } from './pane-commands';
import { otherTab, updateTab } from './panes';
import { paths } from '../ui/paths';
import {
  type Tab,
  addressIn,
  carrierOf,
  tabCan,
  chosenPaths,
  cursorPath,
  folderOnDisk,
  hasChosen,
  isCursorOnFolder,
  markedPaths,
  placeKindOf,
  shownPaths,
} from './tab';

const properties = dialogCode(() => import('./PropertiesDialog'));
const renameTool = dialogCode(() => import('../rename/RenameTool'));
const duplicatesTool = dialogCode(() => import('../duplicates/DuplicatesTool'));

const isOnItem = (tab: Tab) => cursorPath(tab) !== undefined;
const isOnFile = (tab: Tab) => isOnItem(tab) && !isCursorOnFolder(tab);
const canHoldNewFiles = (tab: Tab) => tab.entries !== undefined && !tab.results;
const targetFolder = () => otherTab().opening ?? otherTab().path;
const chosenOrFolder = (tab: Tab) => (hasChosen(tab) ? chosenPaths(tab) : [tab.path]);
const chosenOrAll = (tab: Tab) => (hasChosen(tab) ? chosenPaths(tab) : shownPaths(tab));

function searchRoots(tab: Tab): readonly string[] {
  const marked = markedPaths(tab);
  return marked.length > 0 ? marked : (tab.results?.paths ?? [tab.path]);
}

/** Marks have served once the operation is queued; they stay if the user backs out. */
export const withChosen = (operate: (files: string[]) => Promise<boolean>) => async (tab: Tab) => {
  if (await operate(chosenPaths(tab))) markRows(tab.id, () => false);
};

function remove(tab: Tab, isForGood: boolean): Promise<void> {
  const { removal } = traitsOf[placeKindOf(tab)];
  return withChosen((files) =>
    isForGood || removal ? operations.deleteFiles(files, removal) : operations.trashFiles(files),
  )(tab);
}

async function create(
  tab: Tab,
  make: (parent: string) => Promise<string | undefined>,
): Promise<string | undefined> {
  const path = await make(tab.path);
  if (path !== undefined) void reopen(tab.id, { cursorPath: path, insists: true });
  return path;
}

export function registerFileCommands(): void {
  registerPaneCommands('File', [
    { id: 'open', title: 'Open', keys: ['Enter'], run: openCursorItem },
    {
      id: 'view',
      title: 'View',
      keys: ['F3'],
      applies: isOnFile,
      run: (tab) => viewFile(addressIn(tab, cursorPath(tab) ?? ''), stepToFile),
    },
    {
      id: 'edit',
      title: 'Edit',
      needs: ['write', 'edit files'],
      keys: ['F4'],
      applies: isOnFile,
      run: (tab) => editFile(addressIn(tab, cursorPath(tab) ?? '')),
    },
    {
      id: 'copy',
      title: 'Copy to the other pane',
      shortTitle: 'Copy',
      keys: ['F5'],
      applies: hasChosen,
      run: withChosen((files) => operations.copyFiles(files, targetFolder())),
    },
    {
      id: 'copy-in-place',
      title: 'Copy in place',
      needs: ['write', 'make copies'],
      keys: ['Shift+F5'],
      applies: hasChosen,
      run: withChosen(operations.copyInPlace),
    },
    {
      id: 'move',
      title: 'Move to the other pane',
      needs: ['remove', 'move files that are'],
      shortTitle: 'Move',
      keys: ['F6'],
      applies: hasChosen,
      run: withChosen((files) => operations.moveFiles(files, targetFolder())),
    },
    {
      id: 'rename',
      title: 'Rename',
      needs: ['rename', 'rename files'],
      keys: ['F2', 'Shift+F6'],
      applies: isOnItem,
      run: (tab) =>
        updateTab(tab.id, () => ({ renamingPath: cursorPath(tab), revealCount: tab.revealCount + 1 })),
    },
    {
      id: 'new-folder',
      title: 'New folder',
      needs: ['write', 'make folders'],
      shortTitle: 'Folder',
      keys: ['F7'],
      applies: canHoldNewFiles,
      run: (tab) => create(tab, operations.createFolder),
    },
    {
      id: 'new-file',
      title: 'New file',
      needs: ['write', 'make files'],
      keys: ['Shift+F4'],
      applies: canHoldNewFiles,
      run: async (tab) => {
        const path = await create(tab, operations.createFile);
        if (path !== undefined) await editFile(addressIn(tab, path));
      },
    },
    {
      id: 'trash',
      title: 'Move to the trash',
      needs: ['remove', 'delete files'],
      shortTitle: 'Trash',
      keys: ['F8', 'Delete'],
      applies: hasChosen,
      run: (tab) => remove(tab, tabCan(tab, 'restore')),
    },
    {
      id: 'delete',
      title: 'Delete for good',
      needs: ['remove', 'delete files'],
      keys: ['Shift+Delete', 'Shift+F8'],
      applies: hasChosen,
      run: (tab) => remove(tab, true),
    },
    {
      id: 'properties',
      title: 'Properties',
      needs: ['describe', 'show or change properties'],
      keys: ['Alt+Enter'],
      run: async (tab) => (await properties.get()).showProperties(chosenOrFolder(tab)),
    },
    {
      id: 'context-menu',
      title: 'Context menu',
      keys: ['Shift+F10', 'ContextMenu'],
      inMenu: false,
      run: () => showContextMenu(),
    },
  ]);
  registerPaneCommands('Edit', [
    {
      id: 'undo',
      title: 'Undo the last operation',
      keys: ['Ctrl+Z'],
      run: undoLastOperation,
    },
    {
      id: 'redo',
      title: 'Redo the last undone operation',
      keys: ['Ctrl+Shift+Z', 'Ctrl+Y'],
      run: redoLastOperation,
    },
    {
      id: 'cut',
      title: 'Cut',
      needs: ['remove', 'move files that are'],
      keys: ['Ctrl+X'],
      applies: hasChosen,
      run: (tab) => holdFiles(chosenPaths(tab), true),
    },
    {
      id: 'clip',
      title: 'Copy to the clipboard',
      keys: ['Ctrl+C'],
      applies: hasChosen,
      run: (tab) => holdFiles(chosenPaths(tab), false),
    },
    {
      id: 'paste',
      title: 'Paste',
      needs: ['write', 'paste files'],
      keys: ['Ctrl+V'],
      applies: canHoldNewFiles,
      run: (tab) => pasteInto(tab.path),
    },
    {
      id: 'copy-path',
      title: 'Copy path',
      keys: ['Ctrl+Shift+C'],
      run: (tab) => copyText(chosenOrFolder(tab), 'path'),
    },
    {
      id: 'copy-name',
      title: 'Copy name',
      run: (tab) => copyText(chosenOrFolder(tab).map(paths.name), 'name'),
    },
  ]);
  registerPaneCommands('Tools', [
    {
      id: 'find',
      title: 'Find files here',
      shortTitle: 'Find',
      keys: ['Alt+F7', 'Ctrl+F'],
      run(tab) {
        const isInArchive = tab.entries?.listing.archive !== undefined;
        const roots = isInArchive || tabCan(tab, 'write') ? searchRoots(tab) : [carrierOf(tab)];
        return showView('find', { roots, opensArchive: isInArchive && roots.includes(carrierOf(tab)) });
      },
    },
    {
      id: 'multi-rename',
      title: 'Multi-rename',
      needs: ['rename', 'rename files'],
      keys: ['Ctrl+M'],
      applies: (tab) => tab.rows.some((entry) => entry !== parentRow),
      run: async (tab) => {
        if (await (await renameTool.get()).showRenameTool(chosenOrAll(tab))) markRows(tab.id, () => false);
      },
    },
    {
      id: 'duplicates',
      title: 'Find duplicates',
      needs: ['address', 'look for duplicates'],
      keys: ['Alt+D'],
      run: async (tab) => (await duplicatesTool.get()).showDuplicatesTool(searchRoots(tab)),
    },
    {
      id: 'terminal',
      title: 'Terminal here',
      keys: ['F9'],
      run: (tab) => request('files:open-terminal', folderOnDisk(tab)),
    },
    {
      id: 'grades',
      title: 'Open in Grades',
      keys: ['Ctrl+G'],
      applies: (tab) => isOnFile(tab) && isGradeTable(cursorPath(tab)),
      async run(tab) {
        const path = cursorPath(tab) ?? '';
        if (tabCan(tab, 'address')) return showView('grades', { path });
        const copy = await realFileOf(addressIn(tab, path));
        if (copy !== undefined)
          showView('grades', { path: copy, keepAs: paths.join(folderOnDisk(tab), paths.name(path)) });
      },
    },
  ]);
}
