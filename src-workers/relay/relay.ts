// A copy or move that has a server at one end or both.
import { UserError, couldNot } from '@shared/failure';
import { inParallel } from '@shared/in-parallel';
import { isServerPath, serverOf } from '@shared/servers/address';
import { requestsAtOnce } from '@shared/servers/limits';
import { type Change, ofKind } from '@shared/transfer/changes';
import type { Facts } from '../servers/facts';
import { unlessRefused } from '../servers/refusals';
import type { Item } from '../transfer/steps';
import { type Transfer, checkTargetFolder } from '../transfer/plan';
import { factsAt, outermost, paths, refuseIfInArchive } from './anywhere';
import { Carrier, type Load } from './carrier';
import { requireNameAt } from './naming';
import { survey } from './survey';
import type { Trip } from './trip';

/** Whether it is there. Throws a UserError if something else is. */
async function checkFolder(folder: string, { ask }: Trip): Promise<boolean> {
  if (!isServerPath(folder)) return checkTargetFolder(folder);
  const facts = await factsAt(folder, ask, true);
  if (facts?.kind !== 'folder') await refuseIfInArchive(folder, ask);
  if (facts && facts.kind !== 'folder')
    throw new UserError('not-a-folder', `${folder} is not a folder.`, folder);
  return facts !== undefined;
}

async function refuseOwnSubfolder({ sources, folder, isMove }: Transfer, { ask }: Trip): Promise<void> {
  const real = (path: string) => unlessRefused(ask('realPath', { path })).then((found) => found ?? path);
  const near = sources.filter((source) => serverOf(source) === serverOf(folder));
  const target = near.length > 0 ? await real(folder) : folder;
  const homes = new Map<string, string>();
  for (const source of near) {
    const home = homes.get(paths.parent(source)) ?? (await real(paths.parent(source)));
    homes.set(paths.parent(source), home);
    if (paths.contains(paths.join(home, paths.name(source)), target))
      throw new UserError(
        'bad-input',
        `The folder ${source} cannot be ${isMove ? 'moved' : 'copied'} into itself.`,
        source,
      );
  }
}

/** Gives the transfer as it will be done, or throws a UserError if it cannot begin. Changes nothing. */
export async function planRelay(
  { mayBeName, ...asked }: Transfer & { readonly mayBeName: boolean },
  trip: Trip,
) {
  const { ask } = trip;
  const whole = async (path: string) => (/^sftp:\/\/[^/]*\/~/.test(path) ? ask('whole', { path }) : path);
  const [typed = '', ...sources] = await Promise.all([asked.folder, ...asked.sources].map(whole));
  const isName = mayBeName && sources.length === 1 && (await factsAt(typed, ask, true))?.kind !== 'folder';
  const [folder, name] = isName ? [paths.parent(typed), paths.name(typed)] : [typed, asked.name];
  const transfer: Transfer = { ...asked, sources, folder, name };
  const isMissing = !(await checkFolder(folder, trip));
  if (name !== undefined) requireNameAt(folder, name);
  const root = sources.find((source) => paths.parent(source) === source);
  if (root)
    throw new UserError(
      'bad-input',
      `${root} is a whole disk or server. Choose the items in it instead.`,
      root,
    );
  if (asked.isMove && sources.every((source) => source === paths.join(folder, name ?? paths.name(source))))
    throw new UserError(
      'bad-input',
      `${sources.length === 1 ? `${sources[0]} is` : 'The items are'} already in ${folder}.`,
    );
  await refuseOwnSubfolder(transfer, trip);
  return { transfer, isMissing };
}

/** A source that is missing is left for its own step to ask about, unless all are. */
export async function requireSources({ sources, isMove }: Transfer, { ask }: Trip): Promise<void> {
  for (const source of sources) if (await factsAt(source, ask)) return;
  throw couldNot('not-found', isMove ? 'move' : 'copy', sources[0] ?? '', 'it does not exist');
}

/** On one server a whole folder moves by a rename. Gives the sources that are left. */
async function renameWhatCan(
  sources: readonly string[],
  { folder, name }: Transfer,
  trip: Trip,
): Promise<string[]> {
  const moved = new Set<string>();
  const near = sources.filter((source) => serverOf(source) === serverOf(folder));
  await inParallel(near, requestsAtOnce, async (from) => {
    const to = paths.join(folder, name ?? paths.name(from));
    const isMoved = await trip.attempt(
      'move it',
      from,
      async () => (await unlessRefused(trip.ask('place', { from, to }))) ?? false,
    );
    if (isMoved !== false) moved.add(from);
    if (!isMoved) return;
    trip.record({ what: 'moved', from, to });
    trip.supervisor.progress.addTotal(0, 1);
    trip.supervisor.progress.addDone(0, 1);
  });
  return sources.filter((source) => !moved.has(source));
}

export interface Relay {
  readonly transfer: Transfer;
  readonly verify: boolean;
  /** The changes of an interrupted run. */
  readonly earlier?: readonly Change[];
}

export async function relay({ transfer, verify, earlier = [] }: Relay, trip: Trip): Promise<void> {
  const { isMove, folder, name, oldNames, duplicates, makesFolder = false } = transfer;
  const gone = new Set(ofKind(earlier, 'on-server').map(({ from }) => from));
  const chosen = (isMove ? outermost(transfer.sources) : [...new Set(transfer.sources)]).filter(
    (path) => !gone.has(path),
  );
  const carrier = new Carrier({ isMove, verify }, chosen, trip, earlier);
  await carrier.targetAt(folder).join(folder, makesFolder);
  const sources = isMove && isServerPath(folder) ? await renameWhatCan(chosen, transfer, trip) : chosen;
  const found = await survey(
    sources,
    { action: isMove ? 'move it' : 'copy it', countsBytes: true, isMove },
    trip,
  );
  for (const top of found.filter(({ parent }) => !parent)) {
    const newName = name ?? oldNames?.[top.path] ?? top.name;
    const keepsBoth = duplicates && !isMove && top.path === paths.join(folder, newName);
    Object.assign(top, { name: newName, into: folder, keepsBoth });
  }
  await carrier.carry(found);
}

export interface ItemRelay {
  /** Files, and folders without what they hold. A parent comes before its children. */
  readonly items: readonly (Item & { readonly followsLink?: boolean })[];
  readonly verify: boolean;
  readonly earlier?: readonly Change[];
}

/** Copies each item to a path of its own, as a sync does. */
export async function relayItems({ items, verify, earlier }: ItemRelay, trip: Trip): Promise<void> {
  const carrier = new Carrier({ isMove: false, verify }, [], trip, earlier);
  const known = new Map<Item, Facts | undefined>();
  const folders = new Set(items.map(({ target }) => paths.parent(target)));
  await inParallel(items, requestsAtOnce, async (item) => {
    const { source } = item;
    const look = async () =>
      (await factsAt(source, trip.ask, item.followsLink)) ??
      Promise.reject(couldNot('not-found', 'copy', source, 'it does not exist'));
    known.set(item, await trip.attempt('copy it', source, look));
  });
  const loads = new Map<string, Load | undefined>();
  for (const item of items) {
    const { source: path, target, overwritesStamp } = item;
    const [facts, into] = [known.get(item), paths.parent(target)];
    const parent = loads.get(into);
    const depth = parent ? parent.depth + 1 : 0;
    const isOrphan = loads.has(into) && !parent;
    loads.set(
      target,
      facts && !isOrphan
        ? { path, name: paths.name(target), facts, parent, depth, into, overwritesStamp }
        : undefined,
    );
    if (facts && !isOrphan && facts.kind !== 'folder') trip.supervisor.progress.addTotal(facts.sizeBytes, 1);
  }
  const there = [...folders].filter((folder) => !loads.has(folder));
  await inParallel(there, requestsAtOnce, (folder) => carrier.targetAt(folder).join(folder, false));
  await carrier.carry([...loads.values()].filter((load) => load !== undefined));
}
