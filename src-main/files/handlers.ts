import { UserError } from '@shared/failure';
import type { Drive } from '@shared/files/drives';
import type { ListingSource } from '@shared/files/listing';
import type { Handlers } from '@shared/ipc/contract';
import { can } from '@shared/places/place';
import { isServerPath } from '@shared/servers/address';
import { silentDisk, within } from '../helpers/patience';
import { askHelper } from '../helpers/pool';
import type { Provider } from '../places/provider';
import { providerAbleTo, providerOf } from '../places/providers';
import type { Services } from '../services';
import { createWatcher } from './watcher';

/** For requests that have no Esc of their own. */
const answerMs = 15_000;
const driveAnswerMs = 1500;
/** One dead mount point or link in a folder holds up all of its details, but not its names. */
const detailsPatienceMs = 2000;

const answerFrom = (path = 'it') => within(answerMs, silentDisk(path));

async function listDrives(): Promise<Drive[]> {
  const candidates = await askHelper('driveCandidates', undefined, answerFrom('the list of drives'));
  const drives: Drive[] = [];
  // One at a time, so that the wait for a dead drive is not counted against the next.
  for (const path of candidates) {
    const signal = within(driveAnswerMs, silentDisk(path));
    try {
      const space = await askHelper('spaceIfKnown', path, signal);
      if (space) drives.push({ path, space });
    } catch (error) {
      if (!signal.aborted) throw error;
      drives.push({ path });
    }
  }
  return drives;
}

function providerFor(source: ListingSource, signal: AbortSignal): Promise<Provider> {
  if (source.kind === 'paths')
    return providerOf({ kind: source.paths.some(isServerPath) ? 'server' : 'disk' });
  const resolving =
    source.kind === 'flat'
      ? askHelper('resolveInside', source.path, signal)
      : askHelper('resolveFolder', source, signal);
  return resolving.then(providerOf);
}

/** Arrays from a child are views of its whole message, which would be copied once for each on the way on. */
function compacted<T extends object>(record: T): T {
  const fields = Object.entries(record).map(([name, value]: [string, unknown]) => [
    name,
    ArrayBuffer.isView(value) ? (value as Uint8Array).slice() : value,
  ]);
  return Object.fromEntries(fields) as T;
}

export function createHandlers({ send, store, notify }: Services): Handlers<'files'> {
  const tickets = new Map<string, AbortController>();
  const givenUp = new UserError('cancelled', 'The request was given up.');
  const giveUp = (ticket: string) => tickets.get(ticket)?.abort(givenUp);

  async function withTicket<T>(ticket: string, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    giveUp(ticket);
    const controller = new AbortController();
    tickets.set(ticket, controller);
    try {
      return await work(controller.signal);
    } finally {
      controller.abort(givenUp);
      if (tickets.get(ticket) === controller) tickets.delete(ticket);
    }
  }

  return {
    'files:list': ({ ticket, source, detail, settlesForNames, connects }) =>
      withTicket(ticket, async (signal) => {
        const provider = await providerFor(source, signal);
        if (connects)
          await provider.connect?.(source.kind === 'paths' ? source.paths : [source.path], signal);
        const attempts = [provider.list(source, detail, signal)];
        if (
          settlesForNames &&
          source.kind === 'folder' &&
          !provider.connect &&
          can(provider.kind, 'describe')
        ) {
          const patience = new Promise((resolve) => setTimeout(resolve, detailsPatienceMs));
          attempts.push(patience.then(() => provider.list(source, 'none', signal)));
        }
        const listing = await Promise.race(attempts);
        return {
          ...compacted(listing),
          names: compacted(listing.names),
          foldedNames: compacted(listing.foldedNames),
          unaccentedNames: listing.unaccentedNames && compacted(listing.unaccentedNames),
        };
      }),
    'files:measure': ({ ticket, path }) =>
      withTicket(ticket, async (signal) => {
        const provider = await providerOf(await askHelper('resolveInside', path, signal));
        return provider.measure(path, signal);
      }),
    'files:complete': ({ ticket, ...typed }) =>
      withTicket(
        ticket,
        async (signal) =>
          (await providerOf(await askHelper('resolveInside', typed.folder, signal))).complete?.(
            typed,
            signal,
          ) ?? [],
      ),
    'files:subfolders': (folder) => askHelper('subfoldersOf', folder, answerFrom(folder)),
    'files:match-mask': (input) => withTicket('mask', (signal) => askHelper('matchMask', input, signal)),
    'files:give-up': giveUp,
    'files:watch': createWatcher(
      (folder) => send('files:changed', folder),
      (error) => notify(`Outside changes may not show until you refresh: ${error.message}.`),
    ),
    'files:drives': listDrives,
    'files:properties': async (paths) =>
      (await providerAbleTo('describe', paths, 'show or change properties')).describe(
        paths,
        answerFrom(paths[0]),
      ),
    'files:opening-kind': (path) => askHelper('openingKind', path, answerFrom(path)),
    'files:run': (path) => askHelper('runProgram', path, answerFrom(path)),
    'files:open-terminal': (folder) =>
      askHelper(
        'openTerminal',
        { folder, chosen: store.read('files-settings').terminal.trim() },
        answerFrom(folder),
      ),
  };
}
