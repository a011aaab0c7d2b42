// What a pane asks of a server.
import { UserError, couldNot } from '@shared/failure';
import { type FolderSize, type Listing, maxEntries } from '@shared/files/listing';
import { completes, maxCompletions } from '@shared/files/completion';
import { naturalOrder } from '@shared/files/natural-order';
import { pathsFor } from '@shared/files/paths';
import type { Properties } from '@shared/files/properties';
import { type ListingRow, listingOfRows } from '@shared/files/rows-listing';
import { inParallel } from '@shared/in-parallel';
import { isServerPath } from '@shared/servers/address';
import { mostLookedThrough, requestsAtOnce, serverLimits } from '@shared/servers/limits';
import { formatCount } from '@shared/text/format';
import type { Call } from './call';
import type { Listed } from './facts';
import { isBreak, unlessRefused } from './refusals';
import type { Session } from './session';

const paths = pathsFor('linux');

/** A server says "no such file" of a file that is opened as a folder. */
async function explained(error: unknown, path: string, session: Session): Promise<never> {
  const facts =
    error instanceof UserError && !isBreak(error) && (await unlessRefused(session.facts(path, true)));
  throw facts && facts.kind !== 'folder'
    ? couldNot('not-a-folder', 'open', path, 'it is not a folder')
    : error;
}

/** Throws a UserError past the limit, since a part must not pass for the whole. */
export async function listWhole(folder: string, call: Call): Promise<Listed[]> {
  const session = await call.session(folder);
  const listed = await session
    .list(folder, serverLimits.items, call.signal)
    .catch((error: unknown) => explained(error, folder, session));
  if (listed.length <= serverLimits.items) return listed;
  throw couldNot('too-large', 'open', folder, `it holds more than ${formatCount(serverLimits.items)} items`);
}

/** Stops once `visit` gives false. Gives why things could not be read. */
async function walk(
  top: string,
  call: Call,
  enters: (name: string) => boolean,
  visit: (folder: string, entry: Listed) => boolean,
): Promise<string[]> {
  const session = await call.session(top);
  const folders = [{ path: top, depth: 0 }];
  const troubles: string[] = [];
  let goesOn = true;
  await inParallel(folders, requestsAtOnce, async ({ path, depth }) => {
    try {
      if (depth > serverLimits.depth) throw couldNot('too-large', 'open', path, 'it lies too deep');
      for (const entry of goesOn ? await session.list(path, maxEntries, call.signal) : []) {
        if (entry.flaw) troubles.push(entry.flaw);
        else if (entry.kind === 'folder' && enters(entry.name))
          folders.push({ path: paths.join(path, entry.name), depth: depth + 1 });
        goesOn &&= folders.length <= serverLimits.items && (entry.flaw !== undefined || visit(path, entry));
      }
    } catch (error) {
      if (path === top) return explained(error, top, session);
      if (!(error instanceof UserError) || isBreak(error) || call.signal.aborted) throw error;
      troubles.push(error.message);
    }
  });
  return troubles;
}

async function followed(row: ListingRow, session: Session): Promise<ListingRow> {
  const path = paths.join(row.folder, row.name);
  const [linkTarget, facts] = await Promise.all([
    unlessRefused(session.readLink(path)),
    unlessRefused(session.facts(path, true)),
  ]);
  return { ...row, ...facts, kind: 'link', linkTarget, leadsTo: facts?.kind ?? 'broken' };
}

export async function listing(
  { path, flat }: { path: string; flat?: { withHidden: boolean } },
  call: Call,
): Promise<Listing> {
  const session = await call.session(path);
  const top = session.whole(path);
  const rows: ListingRow[] = [];
  const enters = (name: string) => flat !== undefined && (flat.withHidden || !name.startsWith('.'));
  const [space, [first, ...more]] = await Promise.all([
    session.space(top),
    walk(top, call, enters, (folder, entry) => {
      if (!flat || entry.kind !== 'folder') rows.push({ ...entry, folder });
      return rows.length <= maxEntries;
    }),
  ]);
  const links = rows.flatMap(({ kind }, index) => (kind === 'link' ? index : []));
  await inParallel(links, requestsAtOnce, async (index) => {
    call.signal.throwIfAborted();
    rows[index] = await followed(rows[index] as ListingRow, session);
  });
  const others = more.length > 0 ? ` ${formatCount(more.length)} more could not be read.` : '';
  return {
    ...listingOfRows(rows, first ? [first + others] : []),
    space,
    path: top,
    place: { kind: 'server' },
  };
}

/** Those of a search's results that still exist. */
export async function listingOfPaths(chosen: readonly string[], call: Call): Promise<Listing> {
  const rows: ListingRow[] = [];
  const onServers = [...new Set(chosen)].filter(isServerPath);
  await inParallel(onServers, requestsAtOnce, async (path) => {
    call.signal.throwIfAborted();
    const session = await call.session(path);
    const facts = await unlessRefused(session.facts(path));
    const row = facts && { ...facts, folder: paths.parent(path), name: paths.name(path) };
    if (row) rows.push(row.kind === 'link' ? await followed(row, session) : row);
  });
  const warnings = chosen.every(isServerPath) ? [] : ['Only the results that are on servers are listed.'];
  return { ...listingOfRows(rows, warnings), place: { kind: 'server' } };
}

export async function complete(
  { folder, prefix }: { folder: string; prefix: string },
  call: Call,
): Promise<string[]> {
  const session = await call.session(folder);
  const usable = (await session.list(folder, mostLookedThrough, call.signal)).filter(({ flaw }) => !flaw);
  const begun = usable
    .filter(({ name }) => completes(prefix, name))
    .map((entry): ListingRow => ({ ...entry, folder }));
  const rows = await Promise.all(
    begun.map(async (row) => (row.kind === 'link' ? followed(row, session) : row)),
  );
  const names = rows.flatMap(({ name, kind, leadsTo = kind }) => (leadsTo === 'folder' ? name : []));
  return naturalOrder(names)
    .slice(0, maxCompletions)
    .map((index) => names[index] ?? '');
}

export async function measure(path: string, call: Call): Promise<FolderSize> {
  const size = { bytes: 0, files: 0, folders: 0 };
  const troubles = await walk(
    path,
    call,
    () => true,
    (_, { kind, sizeBytes }) => {
      size[kind === 'folder' ? 'folders' : 'files']++;
      size.bytes += sizeBytes;
      return true;
    },
  );
  return { ...size, unreadable: troubles.length + Number(size.folders >= serverLimits.items) };
}

export async function properties(chosen: readonly string[], call: Call): Promise<Properties[]> {
  const described = new Map<string, Properties>();
  // Only a listing has the names of owners.
  const listings = new Map<string, Promise<Map<string, Listed>>>();
  await inParallel(chosen, requestsAtOnce, async (path) => {
    const session = await call.session(path);
    const own = await session.facts(path);
    if (!own) throw couldNot('not-found', 'open', path, 'it does not exist');
    const folder = paths.parent(path);
    const neighbours =
      listings.get(folder) ??
      unlessRefused(session.list(folder, mostLookedThrough)).then(
        (all) => new Map(all?.map((entry) => [entry.name, entry])),
      );
    listings.set(folder, neighbours);
    const { owner = '', group = '' } = (await neighbours).get(paths.name(path)) ?? {};
    const row = { ...own, folder, name: paths.name(path) };
    const {
      kind,
      leadsTo = kind,
      linkTarget,
      ...facts
    } = own.kind === 'link' ? await followed(row, session) : (row as ListingRow);
    const { sizeBytes = 0, mode = 0, modifiedMs = NaN } = facts;
    described.set(path, {
      path,
      kind: leadsTo === 'broken' || leadsTo === 'link' ? 'broken-link' : leadsTo,
      linkTarget,
      sizeBytes,
      mode,
      owner,
      group,
      modifiedMs,
      accessedMs: NaN,
      createdMs: NaN,
    });
  });
  return chosen.flatMap((path) => described.get(path) ?? []);
}
