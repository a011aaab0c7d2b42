// Finds the files to compare. Links are not followed, so each entry is met once.
import { basename } from 'node:path';
import type { Copy, DuplicatesQuery } from '@shared/duplicates/groups';
import type { JobControl } from '@shared/jobs/control';
import type { JobProblem } from '@shared/jobs/job';
import { parseMask } from '@shared/masks/mask';
import { diskError, reasonOf } from '../disk/errors';
import { fs } from '../disk/fs';
import { ancestorsOf, childOf, follow, identityOf, inspect } from '../disk/inspect';
import { native, readFolder, realPath } from '../disk/lossless';

export interface Candidate extends Copy {
  readonly sizeBytes: number;
  /** The same for two names of one file. */
  readonly identity: string;
}

export interface Folder {
  readonly path: string;
  /** False until the walk is below a folder that the mask asks for. */
  readonly isWanted: boolean;
}

export interface Listing {
  /** Those still to list. */
  readonly folders: Folder[];
  readonly files: Candidate[];
  readonly problems: JobProblem[];
}

/** A task hands back the folders that it has not reached after this long. */
const taskBudgetMs = 15;

/** A copy in the trash must never pass for the one that stays. */
function isTrash(path: string, name: string, homeTrash: string): boolean {
  return path === homeTrash || /^(\.Trash(es|-\d+)?|\$Recycle\.Bin)$/i.test(name);
}

function candidateAt(path: string): Candidate {
  const { size, mtimeMs, nlink, dev, ino } = fs.lstatSync(native(path));
  // Bigints are slow, and only some disks need them. Some network disks give every file the number 0.
  const identity = ino === 0 ? path : Number.isSafeInteger(ino) ? `${dev}:${ino}` : identityOf(inspect(path));
  return { path, sizeBytes: size, modifiedMs: mtimeMs, otherNameCount: Math.max(0, nlink - 1), identity };
}

/** Which folders the walk goes into, and which files it takes. */
function filterOf(query: DuplicatesQuery, homeTrash: string) {
  const mask = query.mask.trim() === '' ? undefined : parseMask(query.mask, 'find');
  const isShown = (name: string) => query.includesHidden || !name.startsWith('.');
  return {
    isShown,
    enters: (path: string, name: string) =>
      isShown(name) && !mask?.skipsFolder(name) && !isTrash(path, name, homeTrash),
    wantsFolder: (name: string) => mask?.wantsFolder?.(name) ?? true,
    wantsFile: (name: string) => mask?.matchesFile(name) ?? true,
  };
}

/** Where the walk begins. A root that the walk of another will reach is dropped. Throws a UserError. */
export function listRoots(query: DuplicatesQuery, homeTrash: string): Listing {
  const filter = filterOf(query, homeTrash);
  const folders = new Map<string, string>();
  const files = new Map<string, Candidate>();
  for (const path of query.roots) {
    try {
      if (inspect(path).isFile()) files.set(realPath(path), candidateAt(path));
      else if (follow(path)?.isDirectory()) {
        fs.accessSync(native(path), fs.constants.R_OK | fs.constants.X_OK);
        if (!folders.has(realPath(path))) folders.set(realPath(path), path);
      }
    } catch (error) {
      throw diskError(error, 'open', path);
    }
  }
  function isReached(real: string): boolean {
    for (const folder of ancestorsOf(real)) {
      if (folders.has(folder)) return true;
      if (!filter.enters(folder, basename(folder))) return false;
    }
    return false;
  }
  return {
    folders: [...folders]
      .filter(([real]) => !(filter.enters(real, basename(real)) && isReached(real)))
      .map(([, path]) => ({ path, isWanted: filter.wantsFolder(basename(path)) })),
    files: [...files]
      .filter(
        ([real]) => filter.wantsFile(basename(real)) && !(filter.isShown(basename(real)) && isReached(real)),
      )
      .map(([, file]) => file)
      .filter(({ sizeBytes }) => sizeBytes >= query.minSizeBytes),
    problems: [],
  };
}

export function listFolders(
  folders: readonly Folder[],
  query: DuplicatesQuery,
  homeTrash: string,
  control: JobControl,
): Listing {
  const filter = filterOf(query, homeTrash);
  const listing: Listing = { folders: [...folders], files: [], problems: [] };
  function reporting<T>(path: string, work: () => T): T | undefined {
    control.checkpoint();
    try {
      return work();
    } catch (error) {
      return void listing.problems.push({ path, reason: reasonOf(error) });
    }
  }

  const deadline = performance.now() + taskBudgetMs;
  do {
    const folder = listing.folders.pop();
    if (!folder) break;
    for (const entry of reporting(folder.path, () => readFolder(folder.path)) ?? []) {
      const { name } = entry;
      const path = childOf(folder.path, name);
      if (entry.isDirectory()) {
        if (!filter.enters(path, name)) continue;
        listing.folders.push({ path, isWanted: folder.isWanted || filter.wantsFolder(name) });
      } else if (entry.isFile() && folder.isWanted && filter.isShown(name) && filter.wantsFile(name)) {
        const file = reporting(path, () => candidateAt(path));
        if (file && file.sizeBytes >= query.minSizeBytes) listing.files.push(file);
      }
    }
  } while (performance.now() < deadline);
  return listing;
}
