// Deletion on a server, which is always for good. It never follows a link.
import { inParallel } from '@shared/in-parallel';
import { noTrashThere } from '@shared/servers/address';
import { requestsAtOnce } from '@shared/servers/limits';
import { isTemporaryName } from '../disk/temporary';
import { outermost } from './anywhere';
import { type Found, fromTheDepths, markAsStaying, survey } from './survey';
import type { Trip } from './trip';

/** Whether the user agrees that it is deleted instead of trashed. If not, it has been reported. */
function agreesToDelete(path: string, { supervisor }: Trip): boolean {
  if (supervisor.ask({ kind: 'no-trash', path, message: noTrashThere }) === 'delete') return true;
  supervisor.report(path, `It was left, because it cannot go to the trash. ${noTrashThere}`);
  return false;
}

async function deleteFound(found: readonly Found[], trip: Trip): Promise<void> {
  const { supervisor } = trip;
  const gone: Found[] = [];
  async function remove(item: Found): Promise<void> {
    const { path, holdsMore } = item;
    const isFolder = item.facts.kind === 'folder';
    const work = () => trip.ask('remove', { path, isFolder }).then(() => true);
    if (holdsMore || !(await trip.attempt('delete it', path, work))) return markAsStaying(item);
    if (gone.push(item) === 1) supervisor.mention({ kind: 'deleted', from: path });
    if (!isFolder) supervisor.progress.addDone(0, 1);
  }
  const isFolder = ({ facts }: Found) => facts.kind === 'folder';
  await inParallel(
    found.filter((item) => !isFolder(item)),
    requestsAtOnce,
    remove,
  );
  await fromTheDepths(found.filter(isFolder), remove);
  for (const { path, parent } of gone)
    if (!parent || parent.holdsMore) supervisor.record({ kind: 'deleted', from: path });
}

/** Of these items and all that is inside them, by whole path. */
export async function stampsBelow(paths: readonly string[], trip: Trip): Promise<Record<string, string>> {
  const found = await survey(outermost(paths), { action: 'read it', isMove: true }, trip);
  trip.supervisor.progress.addTotal(0, -found.filter(({ facts }) => facts.kind !== 'folder').length);
  return Object.fromEntries(found.map(({ path, facts }) => [path, facts.stamp]));
}

export interface Deletion {
  readonly paths: readonly string[];
  readonly isForGood: boolean;
  /** If given, an item goes only while it and all that it holds have these. */
  readonly stamps?: Readonly<Record<string, string>>;
}

function withoutChanged(
  found: readonly Found[],
  stamps: Record<string, string>,
  { supervisor }: Trip,
): Found[] {
  const topOf = (item: Found): Found => (item.parent ? topOf(item.parent) : item);
  const kept = new Set<Found>();
  for (const item of found) {
    if (stamps[item.path] === item.facts.stamp || isTemporaryName(item.name) || kept.has(topOf(item)))
      continue;
    kept.add(topOf(item));
    supervisor.report(topOf(item).path, `It was kept, because ${item.path} is new or has changed meanwhile.`);
  }
  return found.filter((item) => !kept.has(topOf(item)));
}

export async function deleteOnServer({ paths, isForGood, stamps }: Deletion, trip: Trip): Promise<void> {
  const agreed = outermost(paths).filter((path) => isForGood || agreesToDelete(path, trip));
  const found = await survey(agreed, { action: 'delete it', takesTemporaries: true }, trip);
  trip.supervisor.progress.markTotalFinal();
  await deleteFound(stamps ? withoutChanged(found, stamps, trip) : found, trip);
}
