// The freedesktop.org trash, which Linux desktops share: https://specifications.freedesktop.org/trash-spec/
// The home disk has one bin, and each other disk its own.
import { basename, dirname, join } from 'node:path';
import { reasonOf, systemCode, tolerating } from '../disk/errors';
import { fs } from '../disk/fs';
import { ancestorsOf, follow, inspect, inspectIfThere } from '../disk/inspect';
import { native, realPath } from '../disk/lossless';

export class NoTrashError extends Error {}

export interface Bin {
  readonly folder: string;
  /** On other disks than the home's, paths are noted from this mount point, so that it can change. */
  readonly top?: string;
}

const stickyBit = 0o1000n;
const userId = () => process.geteuid?.() ?? 0;

function isOwnFolder(path: string): boolean {
  const stats = inspectIfThere(path);
  return stats !== undefined && stats.isDirectory() && Number(stats.uid) === userId();
}

/** The places that the specification allows on the disk mounted at `top`, the preferred first. */
function placesOn(top: string): string[] {
  const shared = inspectIfThere(join(top, '.Trash'));
  const own = join(top, `.Trash-${userId()}`);
  return shared?.isDirectory() && shared.mode & stickyBit
    ? [join(top, '.Trash', String(userId())), own]
    : [own];
}

/** Those that exist. */
export function binsOn(top: string): Bin[] {
  return placesOn(top)
    .filter(isOwnFolder)
    .map((folder) => ({ folder, top }));
}

/** The bin whose `files` folder holds the item. */
export function binOf(item: string): Bin {
  const folder = dirname(dirname(item));
  if (basename(folder).startsWith('.Trash-')) return { folder, top: dirname(folder) };
  return basename(dirname(folder)) === '.Trash' ? { folder, top: dirname(dirname(folder)) } : { folder };
}

const requireWritable = (folder: string) => fs.accessSync(native(folder), fs.constants.W_OK);

function chooseBin(folder: string, homeTrash: string, makes: boolean): Bin {
  const { dev } = inspect(folder);
  const home = [homeTrash, ...ancestorsOf(homeTrash)].find(follow);
  if (home && follow(home)?.dev === dev) return { folder: homeTrash };

  let top = folder;
  while (top !== dirname(top) && inspect(dirname(top)).dev === dev) top = dirname(top);
  function isUsable(place: string): boolean {
    if (!makes && !inspectIfThere(place)) return (requireWritable(dirname(place)), true);
    if (makes) tolerating(['EEXIST'], () => fs.mkdirSync(native(place), 0o700));
    return isOwnFolder(place);
  }
  const places = placesOn(top);
  const own = places.pop() as string;
  const shared = places.find((place) => tolerating(['EACCES'], () => isUsable(place)));
  if (shared === undefined && !isUsable(own)) throw new NoTrashError(`${own} is not a folder of yours.`);
  return { folder: shared ?? own, top };
}

export function explainingNoTrash<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (systemCode(error) === undefined) throw error;
    throw new NoTrashError(`The trash of this disk cannot be used: ${reasonOf(error)}.`);
  }
}

/** The bin for the item at the real path `location`, made if need be. Throws a NoTrashError. */
export function binFor(location: string, homeTrash: string): Bin {
  return explainingNoTrash(() => {
    const bin = chooseBin(dirname(location), homeTrash, true);
    for (const part of ['files', 'info'])
      fs.mkdirSync(native(join(bin.folder, part)), { recursive: true, mode: 0o700 });
    const real = realPath(bin.folder);
    if (`${location}/`.startsWith(`${real}/`)) throw new NoTrashError('It is in the trash already.');
    if (real.startsWith(`${location}/`)) throw new NoTrashError('The trash itself is inside it.');
    return bin;
  });
}

/** Why the files of a folder cannot go to a trash, as far as that can be told without making one. */
export function whyNoBin(folder: string, homeTrash: string): string | undefined {
  try {
    return explainingNoTrash(() => {
      const files = join(chooseBin(realPath(folder), homeTrash, false).folder, 'files');
      const nearest = [files, ...ancestorsOf(files)].find(follow) ?? files;
      if (!follow(nearest)?.isDirectory()) return `${nearest} is not a folder.`;
      return void requireWritable(nearest);
    });
  } catch (error) {
    if (error instanceof NoTrashError) return error.message;
    throw error;
  }
}
