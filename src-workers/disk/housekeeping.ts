// What systems keep for themselves in the top folder of a disk. A stick collects that of every system it has met.
import { dirname } from 'node:path';
import { inspect } from './inspect';
import { realPath } from './lossless';

const trashName = /^(\.Trash(es|-\d+)?|\$Recycle\.Bin)$/i;
const otherNames = new Set([
  'recycler',
  'system volume information',
  'pagefile.sys',
  'hiberfil.sys',
  'swapfile.sys',
  'dumpstack.log.tmp',
  '.spotlight-v100',
  '.fseventsd',
  '.temporaryitems',
  '.documentrevisions-v100',
  'lost+found',
]);

export const isTrashName = (name: string): boolean => trashName.test(name);

function isTopOfDisk(folder: string): boolean {
  const real = realPath(folder);
  return real === dirname(real) || inspect(real).dev !== inspect(dirname(real)).dev;
}

/** Anywhere else, an entry of such a name is the user's. */
export function isHousekeeping(folder: string, name: string): boolean {
  return (isTrashName(name) || otherNames.has(name.toLowerCase())) && isTopOfDisk(folder);
}
