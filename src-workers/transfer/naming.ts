// Rename, new folder and new file. They take no time, so they throw a UserError where a job would ask.
import { basename, dirname } from 'node:path';
import { UserError } from '@shared/failure';
import { foldCase } from '@shared/text/fold';
import { renameFresh, renameInto } from '../disk/claim';
import { diskError, succeeds } from '../disk/errors';
import { fs } from '../disk/fs';
import { whenLetGo } from '../disk/held';
import { isListed } from '../disk/identity';
import {
  ancestorsOf,
  arrivalAt,
  childOf,
  follow,
  freeSibling,
  inspect,
  inspectIfThere,
} from '../disk/inspect';
import { native } from '../disk/lossless';
import { requireLegalName, requireValidName } from '../disk/names';
import { backupOutlook, land } from './backup';
import { isSameFile } from './conflicts';
import { movedTo } from './place';
import type { Supervisor } from './supervisor';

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
    requireLegalName(path);
    const make = () => {
      // Another job may be making the same folder.
      if (succeeds(['EEXIST'], () => fs.mkdirSync(native(path)))) return true;
      if (follow(path)?.isDirectory()) return false;
      throw new UserError('exists', `${path} already exists, and is not a folder.`, path);
    };
    supervisor.change({ kind: 'folder-made', to: path }, () => explaining('create', path, make));
  }
}

export function createEntry(
  { path, kind }: { path: string; kind: 'file' | 'folder' },
  supervisor: Supervisor,
): void {
  requireLegalName(path);
  if (explaining('create', path, () => inspectIfThere(path)))
    throw new UserError('exists', `${path} already exists.`, path);
  makeFolders(kind === 'folder' ? path : dirname(path), supervisor);
  if (kind === 'folder') return;
  requireLegalName(path);
  // What it will be known by cannot be said yet.
  supervisor.step({ kind: 'file-made', to: path, identity: '', stamp: '' }, () =>
    explaining('create', path, () => fs.writeFileSync(native(path), '', { flag: 'wx' })),
  );
  supervisor.record({ kind: 'file-made', ...arrivalAt(path, inspect(path)) });
}

/** Whether `to` only looks taken, because it is `from` itself on a disk that ignores case. */
export function isRespelling(from: string, to: string): boolean {
  if (dirname(from) !== dirname(to) || foldCase(from) !== foldCase(to) || !inspectIfThere(to)) return false;
  return !isListed(to);
}

export function respell(from: string, to: string): void {
  whenLetGo([from], () => fs.renameSync(native(from), native(to)));
  if (isListed(to)) return;
  // Linux takes both spellings for one file and does nothing. A kill here leaves the file in plain sight.
  const detour = freeSibling(from, false);
  renameFresh(from, detour);
  renameFresh(detour, to);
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
  requireLegalName(target);
  return explaining('rename', path, () => {
    const stats = inspect(path);
    if (isRespelling(path, target)) {
      supervisor.change(movedTo({ path: target }, path, stats), () => respell(path, target));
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
    const berth = {
      path: target,
      replaces,
      keepsOld: replaces && backupOutlook(target, supervisor).keepsOld,
    };
    const change = movedTo(berth, path, stats);
    land(berth, change, supervisor, (slot) => renameInto(path, slot));
    supervisor.record(change);
    return target;
  });
}
