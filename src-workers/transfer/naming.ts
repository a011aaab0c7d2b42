// Rename, new folder and new file. They take no time, so they throw a UserError where a job would ask.
import { basename, dirname } from 'node:path';
import { pathsFor } from '@shared/files/paths';
import { UserError } from '@shared/ipc/failure';
import { foldCase } from '@shared/text/fold';
import { diskError } from '../disk/errors';
import { fs } from '../disk/fs';
import { native, readFolder } from '../disk/lossless';
import { isSameFile } from './conflicts';
import { ancestorsOf, arrivalAt, childOf, follow, freeSibling, inspect, inspectIfThere } from './inspect';
import { renameInto } from './place';
import type { Supervisor } from './supervisor';

const paths = pathsFor(process.platform);

export function requireValidName(name: string): void {
  const problem = paths.nameProblem(name);
  if (problem) throw new UserError('bad-input', problem);
}

function explaining<T>(action: string, path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw diskError(error, action, path);
  }
}

/** Makes the folder and whatever is missing above it. */
export function makeFolders(folder: string, supervisor: Supervisor): void {
  const line = [folder, ...ancestorsOf(folder)];
  const firstThere = explaining('create', folder, () => line.findIndex(follow));
  const missing = line.slice(0, firstThere).toReversed();
  for (const path of missing) requireValidName(basename(path));
  for (const path of missing) {
    explaining('create', path, () => fs.mkdirSync(native(path)));
    supervisor.record({ kind: 'folder-made', to: path });
  }
}

export function createEntry(
  { path, kind }: { path: string; kind: 'file' | 'folder' },
  supervisor: Supervisor,
): void {
  requireValidName(basename(path));
  if (explaining('create', path, () => inspectIfThere(path)))
    throw new UserError('exists', `${path} already exists.`, path);
  makeFolders(kind === 'folder' ? path : dirname(path), supervisor);
  if (kind === 'folder') return;
  explaining('create', path, () => fs.writeFileSync(native(path), '', { flag: 'wx' }));
  supervisor.record({ kind: 'file-made', ...arrivalAt(path, inspect(path)) });
}

function isListed(path: string): boolean {
  const name = basename(path);
  return readFolder(dirname(path)).some((entry) => entry.name === name);
}

/** Whether `to` only looks taken, because it is `from` itself on a disk that ignores case. */
export function isRespelling(from: string, to: string): boolean {
  if (dirname(from) !== dirname(to) || foldCase(from) !== foldCase(to) || !inspectIfThere(to)) return false;
  return !isListed(to);
}

export function respell(from: string, to: string): void {
  fs.renameSync(native(from), native(to));
  if (isListed(to)) return;
  // Linux takes both spellings for one file and does nothing. A kill here leaves the file in plain sight.
  const detour = freeSibling(from, false);
  renameInto(from, { path: detour });
  renameInto(detour, { path: to });
}

export interface Renaming {
  readonly path: string;
  readonly name: string;
  readonly overwrite: boolean;
}

/** Gives the new path, or undefined if a file has the name and `overwrite` is not set. */
export function rename({ path, name, overwrite }: Renaming, supervisor: Supervisor): string | undefined {
  requireValidName(name);
  const target = childOf(dirname(path), name);
  if (target === path) return path;
  return explaining('rename', path, () => {
    const stats = inspect(path);
    if (isRespelling(path, target)) {
      respell(path, target);
      supervisor.record({ kind: 'moved', from: path, ...arrivalAt(target, stats) });
      return target;
    }
    const replaces = inspectIfThere(target);
    if (replaces) {
      if (replaces.isDirectory() || stats.isDirectory())
        throw new UserError(
          'exists',
          `There is already a ${replaces.isDirectory() ? 'folder' : 'file'} named ${name}.`,
          target,
        );
      if (isSameFile({ source: path, target }, stats, replaces))
        throw new UserError('exists', `${name} is the same file under another name.`, target);
      if (!overwrite) return undefined;
    }
    renameInto(path, { path: target, replaces });
    supervisor.record({ kind: replaces ? 'replaced' : 'moved', from: path, ...arrivalAt(target, stats) });
    return target;
  });
}
