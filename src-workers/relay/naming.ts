// Rename, new folder and new file on a server. They take no time, so they throw a UserError where a job would ask.
import { UserError, couldNot } from '@shared/failure';
import { pathsFor } from '@shared/files/paths';
import { isServerPath } from '@shared/servers/address';
import { foldCase } from '@shared/text/fold';
import type { Renaming } from '../transfer/naming';
import { paths } from './anywhere';
import type { Trip } from './trip';

/** What a server's own system forbids beyond this, the server says. */
export function requireNameAt(folder: string, name: string): void {
  const problem = (isServerPath(folder) ? pathsFor('linux') : paths).nameProblem(name);
  if (problem) throw new UserError('bad-input', problem);
}

/** Makes the folder and whatever is missing above it. */
export async function makeServerFolders(path: string, trip: Trip): Promise<void> {
  const facts = await trip.ask('facts', { path, followsLink: true });
  if (facts?.kind === 'folder') return;
  if (facts) throw new UserError('exists', `${path} already exists, and is not a folder.`, path);
  requireNameAt(path, paths.name(path));
  await makeServerFolders(paths.parent(path), trip);
  await trip.ask('makeFolder', { path });
  trip.record({ what: 'made', to: path });
}

export async function createOnServer(
  { path, kind }: { path: string; kind: 'file' | 'folder' },
  trip: Trip,
): Promise<void> {
  requireNameAt(path, paths.name(path));
  if (await trip.ask('facts', { path })) throw new UserError('exists', `${path} already exists.`, path);
  await makeServerFolders(kind === 'folder' ? path : paths.parent(path), trip);
  if (kind === 'folder') return;
  await trip.ask('makeFile', { path });
  trip.record({ what: 'made', to: path });
}

/** Gives the new path, or undefined if a file has the name and `overwrite` is not set. */
export async function renameOnServer(
  { path, name, overwrite }: Renaming,
  trip: Trip,
): Promise<string | undefined> {
  const { ask } = trip;
  requireNameAt(path, name);
  const folder = paths.parent(path);
  const to = paths.join(folder, name);
  if (to === path) return path;
  const [own, other] = await Promise.all([ask('facts', { path }), ask('facts', { path: to })]);
  if (!own) throw couldNot('not-found', 'rename', path, 'it does not exist');
  const isRespelling =
    other &&
    foldCase(path) === foldCase(to) &&
    !(await ask('list', folder)).some((entry) => entry.name === name);
  if (isRespelling) {
    // The server ignores case, and would call the name taken.
    const detour = paths.join(folder, `renaming-${Date.now()}-${Array.from(name).slice(-50).join('')}`);
    await ask('rename', { path, to: detour });
    await ask('rename', { path: detour, to });
  } else {
    if (other && (other.kind === 'folder' || own.kind !== other.kind))
      throw new UserError('exists', `There is already a ${other.kind} named ${name}.`, to);
    if (other && !overwrite) return undefined;
    if (!(await ask('place', { from: path, to, replaces: other?.stamp })))
      throw new UserError('exists', `Something else has taken the name ${to}.`, to);
  }
  trip.record({ what: 'renamed', from: path, to });
  return to;
}
