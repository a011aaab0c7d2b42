import { basename } from 'node:path';
import { mayOpenAsFolder } from '@shared/archives/file-names';
import type { Drive } from '@shared/files/drives';
import type { Listing, ListingSource } from '@shared/files/listing';
import type { Handlers } from '@shared/ipc/contract';
import { UserError, failureOf } from '@shared/ipc/failure';
import { silentDisk, within } from '../helpers/patience';
import { askHelper } from '../helpers/pool';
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

/** For a path that could not be listed as a folder. `error` says why, and stands unless it leads into an archive. */
async function listInArchive(source: ListingSource, error: unknown, signal: AbortSignal): Promise<Listing> {
  const { code } = failureOf(error);
  if (source.kind === 'paths' || !['not-a-folder', 'not-found', 'name-too-long'].includes(code)) throw error;
  const location = await askHelper('locate', source.path, signal);
  const isMeant = source.kind === 'flat' || source.isArchive || mayOpenAsFolder(basename(source.path));
  if (location && (location.inner || isMeant))
    return (await import('../archives/opened')).listArchive(location, source, signal);
  if (code !== 'not-a-folder' || source.kind !== 'folder' || !source.isArchive) throw error;
  throw new UserError(code, `${source.path} is not a zip, tar, gz, bz2, xz, zst or 7z archive.`, source.path);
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
    'files:list': ({ ticket, source, detail, settlesForNames }) =>
      withTicket(ticket, async (signal) => {
        const attempts = [askHelper('list', { source, detail }, signal)];
        if (settlesForNames && source.kind === 'folder') {
          const patience = new Promise((resolve) => setTimeout(resolve, detailsPatienceMs));
          attempts.push(patience.then(() => askHelper('list', { source, detail: 'none' }, signal)));
        }
        const listing = await Promise.race(attempts).catch((error: unknown) =>
          listInArchive(source, error, signal),
        );
        return {
          ...compacted(listing),
          names: compacted(listing.names),
          foldedNames: compacted(listing.foldedNames),
          unaccentedNames: listing.unaccentedNames && compacted(listing.unaccentedNames),
        };
      }),
    'files:measure': ({ ticket, path }) =>
      withTicket(ticket, async (signal) => {
        const location = await askHelper('locate', path, signal);
        if (!location) return askHelper('measureFolder', path, signal);
        return (await import('../archives/opened')).measureInArchive(location, path, signal);
      }),
    'files:complete': ({ ticket, ...typed }) =>
      withTicket(ticket, (signal) => askHelper('completeFolder', typed, signal)),
    'files:match-mask': (input) => withTicket('mask', (signal) => askHelper('matchMask', input, signal)),
    'files:give-up': giveUp,
    'files:watch': createWatcher(
      (folder) => send('files:changed', folder),
      (error) => notify(`Outside changes may not show until you refresh: ${error.message}.`),
    ),
    'files:drives': listDrives,
    'files:properties': (paths) => askHelper('properties', paths, answerFrom(paths[0])),
    'files:change-mode': (change) => askHelper('changeMode', change, answerFrom(change.paths[0])),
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
