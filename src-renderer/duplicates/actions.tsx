// Marking copies, and what is done with them.
import { type Keeper, allBut, removalsOf, totalsOf } from '@shared/duplicates/groups';
import { joinFolders, splitFolders } from '@shared/find/form';
import { hasEnded } from '@shared/jobs/job';
import { formatBytes, plural } from '@shared/text/format';
import { useJobs } from '../jobs/jobs';
import { platform, request } from '../app/ipc';
import { ItemList } from '../ui/ItemList';
import { transferSettings } from '../transfer/settings';
import { confirm } from '../ui/questions';
import { type Row, rowsOf } from './rows';
import { editForm, showFailure, useDuplicates } from './state';

export function cursorRow(): Row | undefined {
  const { groups, cursor } = useDuplicates.getState();
  const rows = rowsOf(groups);
  return rows[Math.min(cursor, rows.length - 1)];
}

export function markAllBut(keeper: Keeper): void {
  useDuplicates.setState(({ groups }) => ({
    marks: new Set(groups.flatMap((group) => allBut(keeper, group))),
  }));
}

export function unmarkAll(): void {
  useDuplicates.setState({ marks: new Set() });
}

/** On a heading, it marks all but the newest of the group, or clears the group's marks. */
export function toggleMark({ group, copy }: Row): void {
  const marks = new Set(useDuplicates.getState().marks);
  const cleared = (copy ? [copy] : group.copies).filter(({ path }) => marks.delete(path));
  if (cleared.length === 0) for (const path of copy ? [copy.path] : allBut('newest', group)) marks.add(path);
  useDuplicates.setState({ marks });
}

export function canTrash(): boolean {
  const { marks, trashId } = useDuplicates.getState();
  return marks.size > 0 && !useJobs.getState().some(({ id, status }) => id === trashId && !hasEnded(status));
}

export async function trashMarked(): Promise<void> {
  await transferSettings.loaded;
  const { groups, marks } = useDuplicates.getState();
  const { markedCount, freedBytes, emptiedCount } = totalsOf(groups, marks);
  const removals = removalsOf(groups, marks);
  const message = (
    <div className="transfer-message">
      <ItemList items={removals.flatMap(({ marked }) => marked.map(({ path }) => path))} />
      {emptiedCount > 0 ? (
        <p className="error-text">
          In {plural(emptiedCount, 'group')} every copy is marked, so none of them would stay.
        </p>
      ) : (
        <p>A copy of each stays. Emptying the trash then frees {formatBytes(freedBytes)}.</p>
      )}
      {platform !== 'linux' && <p>Twindeck cannot undo this, but the system's trash can restore it.</p>}
    </div>
  );
  const title = `Move ${plural(markedCount, 'file')} to the trash?`;
  const mustAsk = emptiedCount > 0 || transferSettings.get().confirmTrash;
  if (mustAsk && !(await confirm(title, message, 'Move to trash', emptiedCount > 0 ? 'danger' : 'primary')))
    return;
  await request('duplicates:trash', removals).then(
    (trashId) => useDuplicates.setState({ trashId, error: undefined }),
    showFailure,
  );
}

export async function browse(): Promise<void> {
  const [defaultPath] = splitFolders(useDuplicates.getState().form.folders);
  const folders = await request('desktop:pick-folders', { title: 'Find duplicates in', defaultPath });
  if (folders.length > 0) editForm({ folders: joinFolders(folders) });
}
