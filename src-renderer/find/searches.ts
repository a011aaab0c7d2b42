// History and saved searches.
import { type Form, splitFolders } from '@shared/find/form';
import { paths } from '../ui/paths';
import { type MenuItem, anchorById, showMenu } from '../ui/menu';
import { askText, confirm } from '../ui/questions';
import { showToast } from '../ui/toasts';
import { editForm, findSettings, startSearch, useFind } from './state';

export function recall(form: Form): Promise<void> {
  editForm(form);
  return startSearch();
}

/** Repeats the search whose results are shown, even if its form has been edited since. */
export function searchAgainWith(changes: Partial<Form>): Promise<void> {
  const { form, searchedForm = form } = useFind.getState();
  return recall({ ...searchedForm, ...changes });
}

export function describeSearch({ text, mask, folders }: Form): { label: string; hint: string } {
  const where = splitFolders(folders).map(paths.name).join(', ') || 'home';
  return {
    label: text || mask || 'Every name',
    hint: `${text && mask ? `${mask} ` : ''}in ${where}`.slice(0, 48),
  };
}

export async function saveSearch(): Promise<void> {
  const { form } = useFind.getState();
  const name = (
    await askText({
      title: 'Save this search',
      label: 'Name',
      action: 'Save',
      initial: describeSearch(form).label,
    })
  )?.trim();
  if (!name) return;
  const { saved } = findSettings.get();
  const others = saved.filter((search) => search.name !== name);
  if (
    others.length < saved.length &&
    !(await confirm(`Replace “${name}”?`, 'A saved search already has this name.', 'Replace'))
  )
    return;
  findSettings.patch({ saved: [...others, { name, form }].toSorted((a, b) => a.name.localeCompare(b.name)) });
  showToast(`Saved the search “${name}”.`);
}

function forget(name: string): void {
  const { saved } = findSettings.get();
  findSettings.patch({ saved: saved.filter((search) => search.name !== name) });
  const restore = () =>
    findSettings.patch({
      saved: [...findSettings.get().saved, ...saved.filter((search) => search.name === name)],
    });
  showToast(`Removed the search “${name}”.`, { action: { label: 'Undo', run: restore } });
}

export function showSavedSearches(): Promise<void> {
  const { saved } = findSettings.get();
  const items: MenuItem[] = [
    ...saved.map(({ name, form }) => ({
      label: name,
      hint: describeSearch(form).hint,
      run: () => recall(form),
    })),
    ...(saved.length > 0 ? ['-' as const] : []),
    { label: 'Save this search…', run: saveSearch },
    ...(saved.length > 0
      ? [{ label: 'Remove', items: saved.map(({ name }) => ({ label: name, run: () => forget(name) })) }]
      : []),
  ];
  return showMenu('Saved searches', items, anchorById('find-saved'));
}

export function showHistory(): Promise<void> {
  const { history } = findSettings.get();
  const items: MenuItem[] =
    history.length === 0
      ? [{ label: 'No searches yet', isDisabled: true }]
      : [
          ...history.map((form) => ({ ...describeSearch(form), run: () => recall(form) })),
          '-',
          { label: 'Clear history', run: () => findSettings.patch({ history: [] }) },
        ];
  return showMenu('History', items, anchorById('find-history'));
}
