// An SFTP server. A copy, move or save connects first. The rest is done from a pane, which has connected.
import { mayOpenAsFolder } from '@shared/archives/file-names';
import { failureOf } from '@shared/failure';
import type { Listing, ListingSource } from '@shared/files/listing';
import { refusalIn } from '@shared/places/place';
import { paths } from '@workers/relay/anywhere';
import type { RunTask } from '../operations/threads';
import { connect } from '../servers/connect';
import { runTrip } from '../servers/line';
import { askServer } from '../servers/process';
import type { Delivery, Provider, Sending } from './provider';
import { fileOnTheWay, openOnServer } from './server-archives';
import { fetchFromServer } from './server-copies';

async function planRelay({ verify, ...sending }: Sending, run: RunTask): Promise<Delivery> {
  await connect([...sending.sources, sending.folder]);
  const { transfer, isMissing } = await runTrip('planRelay', sending, run);
  const { sources, folder, name, oldNames, isMove } = transfer;
  return {
    folder,
    name,
    isMissing,
    paths: sources.flatMap((source) => [source, paths.join(folder, name ?? paths.name(source))]),
    orders: [],
    async deliver({ job }, runInJob, earlier) {
      await connect([...sources, folder], job.signal);
      await runTrip('relay', { transfer, verify, earlier }, runInJob, job);
      if (oldNames && isMove) await runInJob('dropNotes', sources);
    },
  };
}

async function planFromServer(sending: Sending, run: RunTask): Promise<Delivery> {
  await runTrip('requireSources', sending, run);
  return planRelay(sending, run);
}

/** The archive on the server that holds the first source, if one does. */
async function archiveOfSources({ sources: [first = ''] }: Sending): Promise<string | undefined> {
  await connect([first]);
  return fileOnTheWay(paths.parent(first));
}

async function listInside(
  source: Extract<ListingSource, { path: string }>,
  error: unknown,
  signal: AbortSignal,
): Promise<Listing> {
  const isForced = source.kind !== 'folder' || source.isForced;
  const file =
    ['not-found', 'not-a-folder'].includes(failureOf(error).code) &&
    (await fileOnTheWay(source.path, signal));
  if (!file || (file === source.path && !isForced && !mayOpenAsFolder(paths.name(file)))) throw error;
  const { provider, here, there } = await openOnServer(file, source.path, signal);
  const {
    archive: _,
    stamp: __,
    ...listing
  } = await provider.list({ ...source, path: here(source.path) }, 'all', signal);
  return { ...listing, folders: listing.folders.map(there), place: { kind: 'archive', carrier: file } };
}

export const serverProvider: Provider = {
  kind: 'server',
  connect,
  // A folder that cannot be read, or a server that has not been asked for, offers nothing.
  complete: (typed, signal) => askServer('complete', typed, signal).catch(() => []),
  list(source, _detail, signal) {
    if (source.kind === 'paths') return askServer('listingOfPaths', source.paths, signal);
    const flat = source.kind === 'flat' ? source : undefined;
    return askServer('listing', { path: source.path, flat }, signal).catch((error: unknown) =>
      listInside(source, error, signal),
    );
  },
  async measure(path, signal) {
    const file = await fileOnTheWay(path, signal);
    if (file === undefined) return askServer('measure', path, signal);
    const { provider, here } = await openOnServer(file, path, signal);
    return provider.measure(here(path), signal);
  },
  async send(sending, run) {
    const file = await archiveOfSources(sending);
    if (file === undefined) return planFromServer(sending, run);
    if (sending.isMove) throw refusalIn('archive', 'move files that are');
    const { provider, here } = await openOnServer(file, file);
    return provider.send({ ...sending, sources: sending.sources.map(here) }, run);
  },
  receive: planRelay,
  async shift(sending, run) {
    if ((await archiveOfSources(sending)) === undefined) return planFromServer(sending, run);
    if (sending.isMove) throw refusalIn('archive', 'move files that are');
    return undefined;
  },
  async fetch(path, fetching, signal) {
    const file = await fileOnTheWay(path, signal);
    if (file === undefined || file === path) return fetchFromServer(path, fetching, signal);
    const { provider, here } = await openOnServer(file, path, signal);
    return (await provider.fetch?.(here(path), fetching, signal)) ?? false;
  },
  stampOf: async (path, signal) => (await askServer('facts', { path, followsLink: true }, signal))?.stamp,
  isReadOnly: (path, signal) =>
    askServer('tryWriting', { path }, signal).then(
      () => false,
      (error: unknown) => failureOf(error).code === 'denied',
    ),
  async stampsBelow(chosen, { job }, run) {
    await connect(chosen, job.signal);
    return runTrip('stampsBelow', chosen, run, job);
  },
  async store(storing, { job }, run) {
    await connect([storing.path], job.signal);
    return runTrip('saveOnServer', storing, run, job);
  },
  describe: (chosen, signal) => askServer('properties', chosen, signal),
  write: (entry, run) => runTrip('createOnServer', entry, run),
  rename: (renaming, run) => runTrip('renameOnServer', renaming, run),
  surveyNames: (chosen, run) => runTrip('surveyOnServer', chosen, run),
  renameAll: (batch, run, { job }) => runTrip('renameBatchOnServer', batch, run, job),
  remove: (chosen, { isForGood, stamps }, { job }, run) =>
    runTrip('deleteOnServer', { paths: chosen, isForGood, stamps }, run, job),
};
