// What must hold before a copy or move writes anything, and its first steps.
import { basename, dirname } from 'node:path';
import { UserError } from '@shared/failure';
import { diskError, systemCode } from '../disk/errors';
import { fs } from '../disk/fs';
import { areOneFolder, describeFolder, withoutRespellings } from '../disk/identity';
import { type Stats, ancestorsOf, childOf, follow, identityOf, inspect, topMost } from '../disk/inspect';
import { discardLeftovers } from '../disk/leftovers';
import { native, realPath } from '../disk/lossless';
import { requireValidName } from '../disk/names';
import { requireWritable } from '../places/resolve';
import { discardLeftoversBefore, survey } from './folders';
import { makeFolders } from './naming';
import type { Item, Step } from './steps';
import type { Source, Supervisor } from './supervisor';

export interface Transfer {
  readonly isMove: boolean;
  /** Whole paths, from any folders. */
  readonly sources: readonly string[];
  readonly folder: string;
  /** A new name for the only source. */
  readonly name?: string;
  /** The sources lie in a trash. Each goes by the name that it had, and takes its note along if it moves. */
  readonly oldNames?: Readonly<Record<string, string>>;
  /** Make the folder if it is missing. */
  readonly makesFolder?: boolean;
  /** Copy a source that is already in the folder to a numbered name, instead of refusing it. */
  readonly duplicates?: boolean;
}

export function followOrExplain(path: string): Stats | undefined {
  try {
    return follow(path);
  } catch (error) {
    throw diskError(error, 'open', path);
  }
}

/** A source that cannot be seen is left for its own step to ask about, unless none can be. */
export function inspectSources(sources: readonly string[], action: string): Map<string, Stats> {
  const found = new Map<string, Stats>();
  let failure: UserError | undefined;
  for (const source of sources) {
    try {
      found.set(source, inspect(source));
    } catch (error) {
      if (systemCode(error) === undefined) throw error;
      failure ??= diskError(error, action, source);
    }
  }
  if (failure && found.size === 0) throw failure;
  return found;
}

/** For a target that is not a disk. Throws a UserError if the transfer cannot begin. */
export function checkSources({ sources, isMove }: Pick<Transfer, 'sources' | 'isMove'>): void {
  refuseWholeDisk(sources);
  inspectSources(sources, isMove ? 'move' : 'copy');
}

export function refuseWholeDisk(sources: readonly string[]): void {
  const root = sources.find((source) => dirname(source) === source);
  if (root)
    throw new UserError('bad-input', `${root} is a whole disk. Choose the items in it instead.`, root);
}

function refuseOwnSubfolder(sources: Map<string, Stats>, { folder, isMove }: Transfer): void {
  const nearest = realPath([folder, ...ancestorsOf(folder)].find(followOrExplain) ?? folder);
  const around = [nearest, ...ancestorsOf(nearest)].map(describeFolder);
  for (const [source, stats] of sources) {
    if (!stats.isDirectory()) continue;
    const chosen = describeFolder(source);
    if (around.some((above) => areOneFolder(above, chosen)))
      throw new UserError(
        'bad-input',
        `The folder ${source} cannot be ${isMove ? 'moved' : 'copied'} into itself.`,
        source,
      );
  }
}

/** One that could not be seen is still known by its path. */
export function sourcesOf(paths: readonly string[], found: ReadonlyMap<string, Stats>): Source[] {
  return paths.map((path) => ({ path, identity: identityOf(found.get(path) ?? { dev: 0n, ino: 0n }) }));
}

/** Whether it is there. Throws a UserError if something else is. */
export function checkTargetFolder(folder: string): boolean {
  const target = followOrExplain(folder);
  if (target?.isDirectory()) return true;
  requireWritable(folder);
  if (target) throw new UserError('not-a-folder', `${folder} is not a folder.`, folder);
  return false;
}

/** Throws a UserError if the transfer cannot begin. Changes nothing. */
export function checkTransfer(transfer: Transfer): Source[] {
  const { folder, name, sources } = transfer;
  if (!checkTargetFolder(folder) && !transfer.makesFolder)
    throw new UserError('not-found', `The folder ${folder} does not exist.`, folder);
  if (name !== undefined) requireValidName(name);
  refuseWholeDisk(sources);
  if (transfer.isMove && sources.every((source) => source === childOf(folder, name ?? basename(source))))
    throw new UserError(
      'bad-input',
      `${sources.length === 1 ? `${sources[0]} is` : 'The items are'} already in ${folder}.`,
    );
  const found = inspectSources(sources, transfer.isMove ? 'move' : 'copy');
  refuseOwnSubfolder(found, transfer);
  return sourcesOf(sources, found);
}

/** Reads a typed target as `cp` does: unless it is a folder, it is the new path of the only source. */
export function readTarget(transfer: Transfer & { readonly mayBeName: boolean }) {
  const isName =
    transfer.mayBeName && transfer.sources.length === 1 && !followOrExplain(transfer.folder)?.isDirectory();
  const target = isName
    ? { folder: dirname(transfer.folder), name: basename(transfer.folder) }
    : { folder: transfer.folder, name: transfer.name };
  checkTransfer({ ...transfer, ...target, makesFolder: true });
  return { ...target, isMissing: !fs.existsSync(native(target.folder)) };
}

export function itemsOf(transfer: Transfer): Item[] {
  const { folder, name, isMove, oldNames } = transfer;
  const sources = withoutRespellings(isMove ? topMost(transfer.sources) : [...new Set(transfer.sources)]);
  return sources.map((source) => {
    const target = childOf(folder, name ?? oldNames?.[source] ?? basename(source));
    return { source, target, keepsBoth: transfer.duplicates && !isMove && source === target };
  });
}

export function beginTransfer(transfer: Transfer, supervisor: Supervisor): Step[] {
  const { folder, isMove } = transfer;
  if (transfer.makesFolder) makeFolders(folder, supervisor);
  supervisor.writeIn(folder);
  const items = itemsOf(transfer);
  discardLeftoversBefore(items, folder);
  if (isMove)
    for (const from of new Set(items.map(({ source }) => dirname(source))))
      if (from !== folder) discardLeftovers(from);
  return survey(items, { target: folder, holdsOwnFiles: false, isTop: true }, isMove, supervisor);
}
