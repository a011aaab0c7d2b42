// A search can be hours old. So directly before a copy goes, it is compared byte for byte with one that stays.
import type { Removal } from '@shared/duplicates/groups';
import { UserError } from '@shared/failure';
import { haveSameContent } from '../disk/content';
import { tolerating } from '../disk/errors';
import { fs } from '../disk/fs';
import { haveSameIdentity, isSameEntry } from '../disk/identity';
import { inspect, stampOf } from '../disk/inspect';
import { native } from '../disk/lossless';
import type { Supervisor } from '../transfer/supervisor';
import { trashOne } from '../transfer/trash';

function isTwin(path: string, other: string, advance: (bytes: number) => void): boolean {
  const [ours, theirs] = [inspect(path), inspect(other)];
  if (!theirs.isFile() || theirs.size !== ours.size) return false;
  const isSameFile = haveSameIdentity(ours, theirs) || isSameEntry(path, other);
  return (
    !isSameFile &&
    haveSameContent(path, other, advance) &&
    stampOf(inspect(path)) === stampOf(ours) &&
    stampOf(inspect(other)) === stampOf(theirs)
  );
}

/** Gives a check that throws if the copy must stay. Where the user marked a whole group, nothing has to match. */
function checkOf(
  { path, modifiedMs }: Removal['marked'][number],
  { sizeBytes, kept }: Removal,
  advance: (bytes: number) => void,
) {
  return () => {
    const stats = fs.lstatSync(native(path));
    if (!stats.isFile() || stats.size !== sizeBytes || stats.mtimeMs !== modifiedMs)
      throw new UserError('busy', 'It has changed since the search, so it was kept.');
    const matches = (other: string) => tolerating(['ENOENT', 'ENOTDIR'], () => isTwin(path, other, advance));
    if (kept.length > 0 && !kept.some(matches))
      throw new UserError('busy', 'No unmarked copy has the same content any more, so it was kept.');
  };
}

export function trashCopies(
  { removals, homeTrash }: { removals: readonly Removal[]; homeTrash: string },
  supervisor: Supervisor,
): void {
  const { progress, control } = supervisor;
  for (const { sizeBytes, marked } of removals) progress.addTotal(sizeBytes * marked.length, marked.length);
  progress.markTotalFinal();
  for (const removal of removals) {
    for (const copy of removal.marked) {
      let leftBytes = removal.sizeBytes;
      const check = checkOf(copy, removal, (bytes) => {
        const counted = Math.min(bytes, leftBytes);
        leftBytes -= counted;
        progress.addDone(counted);
        control.checkpoint();
      });
      trashOne(copy.path, homeTrash, supervisor, check);
      if (!control.isCancelled) progress.addDone(leftBytes);
    }
  }
}

/** For the system's trash, which only the main process can reach: those of the marked copies that may go. */
export function checkCopies(removal: Removal, supervisor: Supervisor): string[] {
  return removal.marked.flatMap(
    (copy) =>
      supervisor.attempt('compare it', copy.path, () => {
        checkOf(copy, removal, () => supervisor.control.checkpoint())();
        return copy.path;
      }) ?? [],
  );
}
