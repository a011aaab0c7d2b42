// Changes permissions on a server.
import { changedMode } from '@shared/files/mode-change';
import { inParallel } from '@shared/in-parallel';
import { requestsAtOnce } from '@shared/servers/limits';
import { couldNot } from '@shared/failure';
import type { ModeOrder } from '../permissions/change-modes';
import type { Facts } from '../servers/facts';
import { paths } from './anywhere';
import { fromTheDepths } from './survey';
import type { Trip } from './trip';

const ownerMayEnter = 0o500;

interface Visit {
  readonly path: string;
  readonly depth: number;
  readonly facts?: Facts;
}

export async function changeModesOnServer(order: ModeOrder, trip: Trip): Promise<void> {
  const { ask, supervisor } = trip;
  const visits: Visit[] = order.paths.map((path) => ({ path, depth: 0 }));
  /** A folder is opened before, or shut after, the work inside it. */
  const shutting: { depth: number; change: () => Promise<unknown> }[] = [];
  await inParallel(visits, requestsAtOnce, async ({ path, depth, facts: listed }) => {
    const look = async () =>
      (await ask('facts', { path, followsLink: true })) ??
      Promise.reject(couldNot('not-found', 'open', path, 'it does not exist'));
    const facts = listed ?? (await trip.attempt('change its permissions', path, look));
    if (!facts || facts.kind === 'link') return;
    const isFolder = facts.kind === 'folder';
    const mode = changedMode(facts.mode ?? 0, isFolder ? order.folders : order.files);
    const change = () =>
      trip.attempt('change its permissions', path, async () => {
        if (facts.mode === undefined)
          throw couldNot('denied', 'change', path, 'the server does not tell them');
        if (mode === facts.mode) return;
        await ask('setAttributes', { path, mode });
        trip.record({ what: 'mode', to: path });
      });
    if (isFolder && (mode & ownerMayEnter) !== ownerMayEnter) shutting.push({ depth, change });
    else await change();
    const entries =
      isFolder && order.isDeep ? await trip.attempt('open it', path, () => ask('list', path)) : [];
    for (const entry of entries ?? []) {
      if (entry.flaw) supervisor.report(path, entry.flaw);
      else visits.push({ path: paths.join(path, entry.name), depth: depth + 1, facts: entry });
    }
    supervisor.progress.addTotal(0, 1);
    supervisor.progress.addDone(0, 1);
  });
  await fromTheDepths(shutting, ({ change }) => change());
}
