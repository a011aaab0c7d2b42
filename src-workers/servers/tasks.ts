// All that the servers' process can be asked. A task takes one argument that can cross processes.
import { addressOf } from '@shared/servers/address';
import { complete, listWhole, listing, listingOfPaths, measure, properties } from './browse';
import { type Call, withReadFile } from './call';
import { copyFile, datesOf, discard } from './copy-file';
import type { Facts } from './facts';
import { discardLeftovers, place } from './place';
import { forgetForGood } from './secrets';
import { isMissing, unlessRefused } from './refusals';
import type { Session } from './session';
import { accountOf } from './sign-in';
import { configuredHosts, settingsFor } from './ssh-config';
import { digestOf, readAt } from './streaming';

/** A task that is one request about `path`. */
const about =
  <Input extends { path: string }, Output>(
    ask: (session: Session, input: Input) => Promise<Output> | Output,
  ) =>
  async (input: Input, call: Call): Promise<Output> =>
    ask(await call.session(input.path), input);

type At<More = unknown> = { path: string } & More;

const digest = (path: string, call: Call) =>
  withReadFile(path, call, async (file) =>
    digestOf(file, (await file.facts()).sizeBytes, () => call.checkpoint()),
  );

async function forgetSecrets({ path, keyFile }: At<{ keyFile?: string }>): Promise<boolean> {
  const settings = settingsFor(addressOf(path), keyFile);
  const forgotten = [];
  for (const account of [accountOf(settings), ...settings.keyFiles])
    forgotten.push(await forgetForGood(account));
  return forgotten.includes(true);
}

export const serverTasks = {
  connect: ({ path, keyFile }: At<{ keyFile?: string }>, call: Call) =>
    call.sessions.connect(path, keyFile, call.signal),
  disconnect: (path: string, call: Call) => call.sessions.disconnect(path),
  configuredHosts,
  forgetSecrets,
  listing,
  listingOfPaths,
  complete,
  measure,
  properties,
  list: listWhole,
  copyFile,
  discard,
  discardLeftovers,
  place,
  digest,
  readStart: ({ path, lengthBytes }: At<{ lengthBytes: number }>, call: Call) =>
    withReadFile(path, call, (file) => readAt(file, 0, lengthBytes)),
  whole: about((session, { path }: At) => session.whole(path)),
  realPath: about((session, { path }: At) => session.realPath(path)),
  facts: about((session, { path, followsLink }: At<{ followsLink?: boolean }>) =>
    session.facts(path, followsLink),
  ),
  readLink: about((session, { path }: At) => session.readLink(path, true)),
  makeLink: about((session, { path, target }: At<{ target: string }>) => session.makeLink(path, target)),
  makeFolder: about((session, { path, mode }: At<{ mode?: number }>) => session.makeFolder(path, mode)),
  makeFile: about(async (session, { path }: At) => (await session.open(path, 'new')).close()),
  /** Throws unless the user may write to the file. */
  tryWriting: about(async (session, { path }: At) => (await session.open(path, 'again')).close()),
  rename: about((session, { path, to }: At<{ to: string }>) => session.rename(path, to)),
  setAttributes: about(
    (session, { path, mode, modifiedMs = NaN }: At<Partial<Pick<Facts, 'mode' | 'modifiedMs'>>>) =>
      session.setAttributes(path, { mode, ...datesOf({ modifiedMs }) }),
  ),
  /** Gives whether it could. Only root may give a file away, but the group may still be one of the user's. */
  takeOwnerOf: about(async (session, { path, model }: At<{ model: string }>) => {
    const [wanted, own] = await Promise.all([session.ownerOf(model), session.ownerOf(path)]);
    const give = (owner: typeof wanted) => unlessRefused(session.setAttributes(path, owner).then(() => true));
    if ((wanted.uid === own.uid && wanted.gid === own.gid) || (await give(wanted))) return true;
    await give({ ...own, gid: wanted.gid });
    return false;
  }),
  /** What has gone already is no failure. */
  remove: about((session, { path, isFolder }: At<{ isFolder: boolean }>) =>
    session
      .remove(path, isFolder)
      .catch((error: unknown) => (isMissing(error) ? undefined : Promise.reject(error))),
  ),
};

export type ServerTask = keyof typeof serverTasks;
export type ServerInput<Task extends ServerTask> = Parameters<(typeof serverTasks)[Task]>[0];
export type ServerOutput<Task extends ServerTask> = Awaited<ReturnType<(typeof serverTasks)[Task]>>;

/** How main and the threads ask. Every failure is thrown as a UserError. */
export type AskServer = <Task extends ServerTask>(
  task: Task,
  input: ServerInput<Task>,
) => Promise<ServerOutput<Task>>;
