import { joinFolders, splitFolders } from '@shared/find/form';
import { type Row, addressOf } from '@shared/find/results';
import { can } from '@shared/places/place';
import { plural } from '@shared/text/format';
import { request } from '../app/ipc';
import { showView, useNavigation } from '../app/navigation';
import { type MenuEntry, commandItems } from '../commands/menus';
import { registerCommands } from '../commands/registry';
import { openFile } from '../files/public';
import { useJobs } from '../jobs/jobs';
import { showProblems } from '../jobs/ProblemList';
import { type MenuAnchor, anchorById, showMenu } from '../ui/menu';
import { showToast } from '../ui/toasts';
import { editFile, viewFile } from '../viewer/open';
import { saveSearch, searchAgainWith, showHistory, showSavedSearches } from './searches';
import {
  cursorRow,
  editForm,
  editReplacing,
  findSettings,
  ignoresAccents,
  setCollapsed,
  startSearch,
  useFind,
} from './state';

const summary = () => useFind.getState().summary;
const hasRows = () => (summary()?.rowCount ?? 0) > 0;
const isSearching = () => summary() !== undefined && !summary()?.ending;
const currentJob = () => useJobs.getState().find((job) => job.id === summary()?.jobId);
const skippedCount = () => (summary()?.ending ?? currentJob())?.problemCount ?? 0;

export function focusField(id: 'find-text' | 'find-replacement' | 'find-filter' | 'find-results'): void {
  const element = document.getElementById(id);
  element?.focus();
  if (element instanceof HTMLInputElement) element.select();
}

/** A command that acts on the row under the cursor. */
const onRow = (act: (row: Row) => unknown) => ({
  isEnabled: hasRows,
  run: async () => {
    const row = await cursorRow();
    if (row) await act(row);
  },
});

const reveal = (row: Row) => showView('files', { kind: 'reveal', path: addressOf(row).path });

function view(row: Row) {
  if (row.kind === 'folder') return reveal(row);
  const { place, line, offset, encoding } = row;
  const query = summary()?.query;
  const typed = query?.mode === 'phrase' && !query.regex ? query.text : undefined;
  const find = row.kind === 'line' && !row.isContext ? row.text.slice(row.ranges[0], row.ranges[1]) : typed;
  return viewFile({
    ...addressOf(row),
    line,
    offset,
    encoding: row.kind === 'binary' ? undefined : encoding,
    find: find || undefined,
    isInDocument: place !== undefined,
    ocrLanguages: query?.ocr ? query.ocrLanguages : undefined,
    mayBeCut: place === undefined && row.kind !== 'file',
  });
}

function open(row: Row) {
  const address = addressOf(row);
  return openFile(address, async () =>
    can(address.place, 'address') ? request('desktop:open', address.path) : reveal(row),
  );
}

async function edit(row: Row) {
  const { path, place = 'disk' } = addressOf(row);
  const isWritable = can(place, 'write') || (await request('places:can-put-back', path));
  if (isWritable && !row.place) return editFile({ path, place, line: row.line });
  const what = isWritable ? 'A document' : 'A file in this archive';
  const action = { label: isWritable ? 'Open it' : 'Open a copy', run: () => open(row) };
  return showToast(`${what} cannot be edited here.`, { action });
}

async function copy(text: string, what: string): Promise<void> {
  await request('desktop:copy-text', text);
  showToast(`Copied the ${what}.`);
}

const copyPath = (row: Row) => copy(addressOf(row).path, 'path');

async function browse(): Promise<void> {
  const [defaultPath] = splitFolders(useFind.getState().form.folders);
  const folders = await request('desktop:pick-folders', { title: 'Search in', defaultPath });
  if (folders.length === 0) return;
  editForm({ folders: joinFolders(folders) });
  focusField('find-text');
}

async function exportResults(format: 'csv' | 'text'): Promise<void> {
  const [name, extension] = format === 'csv' ? ['CSV', 'csv'] : ['Text', 'txt'];
  const picker = {
    title: 'Export results',
    defaultPath: `results.${extension}`,
    filters: [{ name, extensions: [extension] }],
  };
  const path = await request('desktop:pick-save-path', picker);
  if (path === undefined) return;
  await request('find:export', { path, format });
  showToast(`Exported to ${path}`);
}

async function feed(): Promise<void> {
  const query = summary()?.query;
  showView('files', {
    kind: 'feed',
    title: query?.text || query?.mask || 'Results',
    paths: await request('find:paths'),
  });
}

async function togglePause(): Promise<void> {
  const job = currentJob();
  if (job) await request(job.status === 'paused' ? 'jobs:resume' : 'jobs:pause', job.id);
}

const toggle = (name: 'caseSensitive' | 'wholeWord' | 'regex') => ({
  isChecked: () => useFind.getState().form[name],
  run: () => editForm({ [name]: !useFind.getState().form[name] }),
});

export function showRowMenu(anchor: MenuAnchor): Promise<void> {
  const entries: MenuEntry[] = [
    'find.view',
    'find.edit',
    'find.open',
    'find.reveal',
    '-',
    'find.copy-path',
    'find.copy-line',
    '-',
    'find.collapse-all',
    'find.expand-all',
  ];
  return showMenu('Result', commandItems(entries), anchor);
}

registerCommands('find', 'Search', [
  { id: 'find.focus', title: 'Go to the search text', keys: ['Ctrl+F'], run: () => focusField('find-text') },
  { id: 'find.start', title: 'Search again', keys: ['Ctrl+R'], run: startSearch },
  {
    id: 'find.pause',
    title: 'Pause or resume the search',
    keys: ['Ctrl+P'],
    isEnabled: isSearching,
    run: togglePause,
  },
  {
    id: 'find.cancel',
    title: 'Cancel the search',
    keys: ['Escape'],
    isEnabled: isSearching,
    run: () => request('jobs:cancel', summary()?.jobId ?? 0),
  },
  {
    id: 'find.back',
    title: 'Back to the panes',
    keys: ['Escape'],
    isEnabled: () => useNavigation.getState().caller === 'files' && !isSearching(),
    run: () => showView('files'),
  },
  { id: 'find.case', title: 'Match case', keys: ['Alt+C'], ...toggle('caseSensitive') },
  {
    id: 'find.accents',
    title: 'Plain letters find accented ones',
    keys: ['Alt+A'],
    isChecked: () => ignoresAccents(useFind.getState()),
    run() {
      const state = useFind.getState();
      (state.replacing.isOpen ? editReplacing : editForm)({ ignoreAccents: !ignoresAccents(state) });
    },
  },
  { id: 'find.word', title: 'Whole words', keys: ['Alt+W'], ...toggle('wholeWord') },
  { id: 'find.regex', title: 'Regular expression', keys: ['Alt+R'], ...toggle('regex') },
  { id: 'find.browse', title: 'Choose folders…', keys: ['Alt+B'], run: browse },
  {
    id: 'find.options',
    title: 'More options',
    keys: ['Alt+M'],
    isChecked: () => findSettings.get().showsOptions,
    run: () => findSettings.patch({ showsOptions: !findSettings.get().showsOptions }),
  },
  { id: 'find.history', title: 'History', keys: ['Ctrl+H'], run: showHistory },
  { id: 'find.saved', title: 'Saved searches', keys: ['Ctrl+D'], run: showSavedSearches },
  { id: 'find.save', title: 'Save this search…', keys: ['Ctrl+Shift+D'], run: saveSearch },
]);

registerCommands('find', 'Results', [
  { id: 'find.view', title: 'View at this line', shortTitle: 'View', keys: ['F3', 'Enter'], ...onRow(view) },
  {
    id: 'find.edit',
    title: 'Edit at this line',
    shortTitle: 'Edit',
    keys: ['F4'],
    ...onRow(edit),
  },
  {
    id: 'find.open',
    title: 'Open with its application',
    shortTitle: 'Open',
    keys: ['Ctrl+O'],
    ...onRow(open),
  },
  {
    id: 'find.reveal',
    title: 'Show in its folder',
    shortTitle: 'To folder',
    keys: ['Ctrl+G'],
    ...onRow(reveal),
  },
  {
    id: 'find.feed',
    title: 'Show these files in a pane',
    shortTitle: 'To pane',
    keys: ['Ctrl+L'],
    isEnabled: hasRows,
    run: feed,
  },
  {
    id: 'find.copy-path',
    title: 'Copy path',
    keys: ['Ctrl+Shift+C'],
    ...onRow(copyPath),
  },
  {
    id: 'find.copy-line',
    title: 'Copy line',
    keys: ['Ctrl+C'],
    ...onRow((row) => (row.kind === 'line' ? copy(row.text, 'line') : copyPath(row))),
    // Text selected in the preview is copied the usual way.
    isEnabled: () => hasRows() && getSelection()?.isCollapsed !== false,
  },
  {
    id: 'find.filter',
    title: 'Search within results',
    keys: ['Ctrl+S'],
    isEnabled: () => summary() !== undefined,
    run: () => focusField('find-filter'),
  },
  {
    id: 'find.collapse-all',
    title: 'Fold all files',
    keys: ['Ctrl+ArrowLeft'],
    isEnabled: hasRows,
    run: () => setCollapsed(undefined, true),
  },
  {
    id: 'find.expand-all',
    title: 'Unfold all files',
    keys: ['Ctrl+ArrowRight'],
    isEnabled: hasRows,
    run: () => setCollapsed(undefined, false),
  },
  {
    id: 'find.read-scans',
    title: 'Search again, reading scans',
    isEnabled: () => (summary()?.scans ?? 0) > 0,
    run: () => searchAgainWith({ ocr: true }),
  },
  {
    id: 'find.skipped',
    title: 'List skipped files',
    isEnabled: () => skippedCount() > 0,
    run: async () =>
      showProblems(
        `${plural(skippedCount(), 'item')} skipped`,
        await request('find:skipped'),
        skippedCount(),
      ),
  },
  {
    id: 'find.export',
    title: 'Export…',
    keys: ['Ctrl+E'],
    inMenu: false,
    isEnabled: hasRows,
    run: () =>
      showMenu('Export', commandItems(['find.export-csv', 'find.export-text']), anchorById('find-export')),
  },
  { id: 'find.export-csv', title: 'Export as CSV…', isEnabled: hasRows, run: () => exportResults('csv') },
  { id: 'find.export-text', title: 'Export as text…', isEnabled: hasRows, run: () => exportResults('text') },
]);
