// Finds all that a job is about before it changes anything. So a folder that is copied into itself, by another name
// of its server, cannot grow without end.
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError, couldNot } from '@shared/failure';
import { inParallel } from '@shared/in-parallel';
import { isServerPath } from '@shared/servers/address';
import { requestsAtOnce, serverLimits } from '@shared/servers/limits';
import { formatCount } from '@shared/text/format';
import { isTemporaryName } from '../disk/temporary';
import type { Facts } from '../servers/facts';
import { factsAt, listAt, paths } from './anywhere';
import type { Trip } from './trip';

export interface Found {
  readonly path: string;
  readonly name: string;
  readonly facts: Facts;
  readonly parent?: Found;
  readonly depth: number;
  /** Something in this folder is left as it is, so it cannot be removed. */
  holdsMore?: boolean;
  isUnread?: boolean;
}

/** By how much a server's clock may be wrong. */
const clockErrorMs = 2 * 86_400_000;

export function markAsStaying({ parent }: Pick<Found, 'parent'>): void {
  for (let folder = parent; folder && !folder.holdsMore; folder = folder.parent) folder.holdsMore = true;
}

interface Surveying {
  /** Completes "Could not …". */
  readonly action: string;
  readonly countsBytes?: boolean;
  readonly takesTemporaries?: boolean;
  /** The items are to be copied and then removed. */
  readonly isMove?: boolean;
}

/** A folder comes before what it holds. The files are added to the job's total. */
export async function survey(tops: readonly string[], how: Surveying, trip: Trip): Promise<Found[]> {
  const { ask, supervisor } = trip;
  const found: Found[] = [];
  const folders: Found[] = [];
  function add(item: Found): void {
    if (found.push(item) > serverLimits.items)
      throw new UserError(
        'too-large',
        `A job on a server takes at most ${formatCount(serverLimits.items)} items. Nothing was changed.`,
      );
    if (item.facts.kind === 'folder') folders.push(item);
    else supervisor.progress.addTotal(how.countsBytes ? item.facts.sizeBytes : 0, 1);
  }

  const factsOfTops = new Map<string, Facts | undefined>();
  await inParallel(tops, requestsAtOnce, async (path) => {
    const look = async () =>
      (await factsAt(path, ask)) ?? Promise.reject(couldNot('not-found', 'open', path, 'it does not exist'));
    factsOfTops.set(path, await trip.attempt(how.action, path, look));
  });
  for (const path of tops) {
    const facts = factsOfTops.get(path);
    if (facts) add({ path, name: paths.name(path), facts, depth: 0 });
  }

  await inParallel(folders, requestsAtOnce, async (parent) => {
    const depth = parent.depth + 1;
    const tooDeep = `it lies more than ${serverLimits.depth} folders deep`;
    const listed = await trip.attempt('open it', parent.path, () =>
      depth > serverLimits.depth
        ? Promise.reject(couldNot('too-large', 'open', parent.path, tooDeep))
        : listAt(parent.path, ask),
    );
    parent.isUnread = !listed;
    if (!listed) markAsStaying({ parent });
    for (const { name, flaw, kind, sizeBytes, modifiedMs, mode, stamp } of listed ?? []) {
      if (flaw) supervisor.report(parent.path, flaw);
      else if (how.isMove && isTemporaryName(name))
        supervisor.report(parent.path, `It stays, because it holds ${name}, an unfinished copy.`);
      if (flaw || (isTemporaryName(name) && !how.takesTemporaries)) markAsStaying({ parent });
      else
        add({
          path: paths.join(parent.path, name),
          name,
          facts: { kind, sizeBytes, modifiedMs, mode, stamp },
          parent,
          depth,
        });
    }
  });
  // A server's dates are whole seconds. Only once that second is over does every write change a file's stamp.
  const mayBeFresh = ({ path, facts }: Found) =>
    facts.kind === 'file' && isServerPath(path) && Math.abs(Date.now() - facts.modifiedMs) < clockErrorMs;
  if (how.isMove && found.some(mayBeFresh)) await sleep(1000);
  return found;
}

/** The deepest first, and those of one depth together. */
export async function fromTheDepths<T extends { readonly depth: number }>(
  items: readonly T[],
  work: (item: T) => Promise<unknown>,
): Promise<void> {
  const levels: T[][] = [];
  for (const item of items) (levels[item.depth] ??= []).push(item);
  for (const level of levels.toReversed()) await inParallel(level ?? [], requestsAtOnce, work);
}
