// Gives a rewritten file its old content again, from the journal.
import { dirname } from 'node:path';
import { UserError } from '@shared/failure';
import type { ChangeOf } from '@shared/transfer/changes';
import { inspectAfresh } from '../disk/disk-kind';
import { Draft } from '../disk/draft';
import { type Stats, arrivalAt, inspect, stampOf } from '../disk/inspect';
import { discard } from '../disk/temporary';
import { keepAt } from '../transfer/backup';
import type { Supervisor } from '../transfer/supervisor';

type Rewritten = ChangeOf<'rewritten'>;

export const isAsBefore = ({ oldStamp, stamp }: Rewritten, now: Stats | undefined) =>
  now !== undefined && stampOf(now) === oldStamp && oldStamp !== stamp;

export function obstacleToOldContent(change: Rewritten): string | undefined {
  const { to, kept, stamp, oldStamp } = change;
  const now = inspectAfresh(to);
  if (isAsBefore(change, now)) return undefined;
  if (!now) return `${to} is no longer there.`;
  if (stampOf(now) !== stamp) return `${to} has changed since.`;
  const old = inspectAfresh(kept);
  // One that has other names may have been edited through those, and is still the file that was there.
  const isWhole = old && (old.nlink > 1n || old.size === BigInt(parseInt(oldStamp)));
  return isWhole ? undefined : `The old content of ${to} is no longer in the journal.`;
}

export function bringOldContentBack(change: Rewritten, supervisor: Supervisor): true {
  const { to, kept } = change;
  const replaces = inspectAfresh(to);
  const obstacle = obstacleToOldContent(change);
  if (obstacle) throw new UserError('other', obstacle);
  if (!isAsBefore(change, replaces)) {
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
