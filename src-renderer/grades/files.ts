// Opening, saving and closing, and the draft that survives a crash.
import { emptyGradebook, gradebookExtension } from '@shared/grades/gradebook';
import { UserError } from '@shared/failure';
import { printable } from '@shared/text/format';
import { guardClosing } from '../app/closing';
import { request } from '../app/ipc';
import { setSubtitle, showView, useNavigation } from '../app/navigation';
import { stored } from '../app/stored';
import { choose, confirm } from '../ui/questions';
import { showToast } from '../ui/toasts';
import {
  type Editor,
  closeEditor,
  commitTyping,
  editor,
  isDirty,
  openEditor,
  preferences,
  useEditor,
} from './editor';

const maxRecentFiles = 10;
const draftDelayMs = 500;

export const fileNameOf = (path: string) => printable(path.split(/[\\/]/).at(-1) ?? path);

export function documentName({ file, source }: Editor): string {
  return file ? fileNameOf(file.path) : source ? `Imported from ${fileNameOf(source)}` : 'New gradebook';
}

function remember(path: string, isPresent = true): void {
  const others = preferences.get().recent.filter((other) => other !== path);
  preferences.patch({ recent: isPresent ? [path, ...others].slice(0, maxRecentFiles) : others });
}

/** Asks where to write, and makes sure of the extension. `suffix` is added to the suggested name. */
export async function pickTarget(
  title: string,
  kind: string,
  extension: string,
  suffix = '',
): Promise<string | undefined> {
  const { file, source, book } = editor();
  const safe = (text: string) => text.replace(/[\\/:*?"<>|]/g, '-').slice(0, 60);
  const stem =
    (file?.path ?? source)?.replace(/\.[^./\\]*$/, '') ?? safe(book.title || book.group || 'Grades');
  const filters = [{ name: kind, extensions: [extension] }];
  const picked = await request('desktop:pick-save-path', {
    title,
    filters,
    defaultPath: `${stem}${safe(suffix)}.${extension}`,
  });
  if (picked === undefined || picked.toLowerCase().endsWith(`.${extension}`)) return picked;
  // The system asked about replacing the name as typed, not this one.
  const path = `${picked}.${extension}`;
  const isFree = !(await request('grades:exists', path));
  return isFree ||
    (await confirm('Replace the file?', `${printable(path)} already exists.`, 'Replace', 'danger'))
    ? path
    : undefined;
}

async function saveTo(path: string, modifiedMs?: number): Promise<boolean> {
  const { book, opening } = editor();
  const file = await request('grades:save', { path, modifiedMs, book: JSON.stringify(book) });
  if (file === 'changed-on-disk') {
    const choice = await choose(
      'The file has changed',
      `${printable(path)} was changed by something else after you opened it.`,
      [
        { value: 'replace', label: 'Replace it', variant: 'danger' },
        { value: 'copy', label: 'Save as…', variant: 'primary' },
      ],
    );
    return choice === 'replace' ? saveTo(path) : choice === 'copy' && saveAs();
  }
  // A slow disk may answer after another gradebook has been opened.
  if (editor().opening === opening)
    useEditor.setState({ file, saved: book, isRecovered: false, run: undefined });
  remember(path);
  return true;
}

/** Resolves to whether it was saved. */
export async function saveAs(): Promise<boolean> {
  const path = await pickTarget('Save the gradebook', 'Gradebook', gradebookExtension);
  return path !== undefined && saveTo(path);
}

let lastSave: Promise<unknown> = Promise.resolve();

/** Saves wait for one another, or the second would take the first for another program's change. */
export function save(): Promise<boolean> {
  const start = () => {
    const { file } = editor();
    return file ? saveTo(file.path, file.modifiedMs) : saveAs();
  };
  const saving = lastSave.then(start, start);
  lastSave = saving;
  return saving;
}

/** Resolves to true once the open gradebook may be dropped. */
async function settleChanges(): Promise<boolean> {
  commitTyping();
  if (!isDirty(editor())) return true;
  showView('grades');
  const choice = await choose(
    'Save the gradebook?',
    `${documentName(editor())} has changes that are not saved.`,
    [
      { value: 'discard', label: 'Don’t save' },
      { value: 'save', label: 'Save', variant: 'primary' },
    ],
  );
  return choice === 'discard' || (choice === 'save' && save());
}

export async function newGradebook(): Promise<void> {
  if (await settleChanges()) openEditor({ book: emptyGradebook, saved: emptyGradebook });
}

export async function closeGradebook(): Promise<void> {
  if (await settleChanges()) closeEditor();
}

async function read(path: string) {
  useEditor.setState({ reading: path });
  try {
    return await request('grades:read', { path });
  } catch (error) {
    if (error instanceof UserError && error.code === 'not-found') remember(path, false);
    throw error;
  } finally {
    useEditor.setState({ reading: undefined });
  }
}

/** Opens a gradebook, or imports a sheet. With `keepAs` the file is temporary, and nothing is saved to or beside it. */
export async function openPath(path: string, keepAs?: string): Promise<void> {
  const opened = await read(path);
  if (opened.type === 'sheet') {
    const book = await (await import('./ImportDialog')).previewImport({ ...opened, path });
    if (book && (await settleChanges())) openEditor({ book, source: keepAs ?? path });
    return;
  }
  const before = editor().file;
  if (!(await settleChanges())) return;
  if (keepAs !== undefined) return openEditor({ book: opened.book, saved: opened.book, source: keepAs });
  // The question may have been answered by saving over what was just read.
  if (editor().file !== before && editor().file?.path === path) return;
  openEditor({ book: opened.book, saved: opened.book, file: opened.file });
  remember(path);
}

export async function pickAndOpen(): Promise<void> {
  const path = await request('desktop:pick-file', {
    title: 'Open a gradebook or import a sheet',
    filters: [
      {
        name: 'Gradebooks and sheets',
        extensions: [gradebookExtension, 'xlsx', 'xlsm', 'xls', 'ods', 'csv', 'tsv', 'txt'],
      },
      { name: 'All files', extensions: ['*'] },
    ],
  });
  if (path !== undefined) await openPath(path);
}

let draftTimer: number | undefined;

function writeDraft(): Promise<void> {
  clearTimeout(draftTimer);
  draftTimer = undefined;
  const state = editor();
  return isDirty(state)
    ? request('grades:keep-draft', { book: JSON.stringify(state.book), file: state.file })
    : request('grades:drop-draft');
}

/** Brings back unsaved work, then keeps the draft and the window's title in step with the editor. */
export async function startKeepingWork(): Promise<void> {
  const draft = stored('grades-draft');
  await Promise.all([draft.loaded, preferences.loaded]);
  useEditor.subscribe((state, old) => {
    if (state.book === old.book && state.saved === old.saved && state.opening === old.opening) return;
    const subtitle = state.isOpen ? `${isDirty(state) ? '• ' : ''}${documentName(state)}` : undefined;
    if (subtitle !== useNavigation.getState().subtitles.grades) setSubtitle('grades', subtitle);
    if (isDirty(state)) draftTimer ??= setTimeout(() => void writeDraft(), draftDelayMs);
    else if (isDirty(old)) void writeDraft();
  });
  guardClosing(async () => {
    if (!(await settleChanges())) return false;
    clearTimeout(draftTimer);
    draftTimer = undefined;
    if (isDirty(editor())) await request('grades:drop-draft');
    return true;
  });

  const recovered = draft.get();
  if (!recovered) return;
  openEditor({ ...recovered, isRecovered: true });
  if (useNavigation.getState().active !== 'grades')
    showToast('A gradebook with unsaved changes was recovered.', {
      tone: 'warning',
      action: { label: 'Show', run: () => showView('grades') },
    });
}
