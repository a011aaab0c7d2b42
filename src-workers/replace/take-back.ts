// Gives a rewritten file its old content again, from the journal.
import { dirname } from 'node:path';
import { UserError } from '@shared/failure';
import type { ChangeOf } from '@shared/transfer/changes';
import { inspectAfresh } from '../disk/disk-kind';
import { Draft } from '../disk/draft';
import { type Stats, arrivalAt, inspect, stampOf } from '../disk/inspect';
import { discard } from '../disk/temporary';
import { keepAt } from '../transfer/backup';
import { replaceRewritten } from '../transfer/rewritten';
import type { Supervisor } from '../transfer/supervisor';

type Rewritten = ChangeOf<'rewritten'>;

export const isAsBefore = ({ oldStamp, stamp }: Rewritten, now: Stats | undefined) =>
  now !== undefined && stampOf(now) === oldStamp && oldStamp !== stamp;

/** An archive cannot be made again from the record of its change, so an undo keeps the new one for a redo. */
const undoneCopyOf = ({ kept }: Rewritten) => `${kept}.undone`;

/** `isLast` is false where the same operation went on to rewrite the file again. */
export function obstacleToOldContent(change: Rewritten, isLast = true): string | undefined {
  const { to, kept, stamp, oldStamp } = change;
  const now = inspectAfresh(to);
  if (isAsBefore(change, now)) return undefined;
  if (!now) return `${to} is no longer there.`;
  if (isLast && stampOf(now) !== stamp) return `${to} has changed since.`;
  const old = inspectAfresh(kept);
  // One that has other names may have been edited through those, and is still the file that was there.
  const isWhole = old && (old.nlink > 1n || old.size === BigInt(parseInt(oldStamp)));
  return isWhole ? undefined : `The old content of ${to} is no longer in the journal.`;
}

export function bringOldContentBack(change: Rewritten, supervisor: Supervisor): true {
  const { to, kept } = change;
  let replaces = inspectAfresh(to);
  const obstacle = obstacleToOldContent(change);
  if (obstacle) throw new UserError('other', obstacle);
  if (!isAsBefore(change, replaces)) {
    if (change.isArchive && replaces) {
      discard(undoneCopyOf(change));
      keepAt(to, replaces, undoneCopyOf(change), supervisor);
      // A second name changes the file's change time.
      replaces = inspectAfresh(to);
      if (!replaces || stampOf(replaces) !== change.stamp)
        throw new UserError('other', `${to} has changed since.`);
    }
    supervisor.writeIn(dirname(to));
    // The journal keeps its own until the file is in place: a kill would leave a draft to be cleared away.
    const draft = Draft.beside(to);
    try {
      const stats = keepAt(kept, inspect(kept), draft.path, supervisor);
      supervisor.change({ kind: 'replaced', ...arrivalAt(to, stats) }, () =>
        draft.place({ path: to, replaces }),
      );
    } finally {
      draft.abandon();
    }
    discard(kept);
  }
  supervisor.progress.addDone(0, 1);
  return true;
}

export const obstacleToNewContent = (change: Rewritten) =>
  change.isArchive && !inspectAfresh(undoneCopyOf(change))
    ? `The new content of ${change.to} is no longer in the journal.`
    : undefined;

/** The redo of an archive's change. */
export function bringNewContentBack(change: Rewritten, supervisor: Supervisor): void {
  const { to: path, count } = change;
  const changed = () => new UserError('other', `${path} has changed since.`);
  const [old, undone] = [inspect(path), undoneCopyOf(change)];
  if (!isAsBefore(change, old)) throw changed();
  supervisor.writeIn(dirname(path));
  const draft = Draft.beside(path);
  try {
    keepAt(undone, inspect(undone), draft.path, supervisor);
    replaceRewritten({ path, old, draft, count, isArchive: true }, changed, supervisor);
  } finally {
    draft.abandon();
  }
  discard(undone);
}
