// Finds the files to compare. Links are not followed, so each entry is met once.
import { basename } from 'node:path';
import type { Copy, DuplicatesQuery } from '@shared/duplicates/groups';
import type { JobControl } from '@shared/jobs/control';
import type { JobProblem } from '@shared/jobs/job';
import { parseMask } from '@shared/masks/mask';
import { diskError, reasonOf } from '../disk/errors';
import { fs } from '../disk/fs';
import { native, readFolder, realPath } from '../disk/lossless';
import { ancestorsOf, childOf, identityOf, inspect } from '../transfer/inspect';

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

/** Where the walk begins. A root that is inside another, or is another way to it, is dropped. Throws a UserError. */
export function listRoots({ roots, mask, minSizeBytes }: DuplicatesQuery): Listing {
  const { wantsFolder } = parseMask(mask, 'find');
  const byRealPath = new Map<string, { path: string; isFolder: boolean }>();
  for (const path of roots) {
    try {
      const real = realPath(path);
      const isFolder = inspect(real).isDirectory();
      if (isFolder) fs.accessSync(native(real), fs.constants.R_OK | fs.constants.X_OK);
      if (!byRealPath.has(real)) byRealPath.set(real, { path, isFolder });
    } catch (error) {
      throw diskError(error, 'open', path);
    }
  }
  const listing: Listing = { folders: [], files: [], problems: [] };
  for (const [real, { path, isFolder }] of byRealPath) {
    if ([...ancestorsOf(real)].some((folder) => byRealPath.has(folder))) continue;
    if (isFolder) listing.folders.push({ path, isWanted: wantsFolder?.(basename(path)) ?? true });
    else if (inspect(path).isFile() && inspect(path).size >= minSizeBytes)
      listing.files.push(candidateAt(path));
  }
  return listing;
}

export function listFolders(
  folders: readonly Folder[],
  query: DuplicatesQuery,
  homeTrash: string,
  control: JobControl,
): Listing {
  const mask = query.mask.trim() === '' ? undefined : parseMask(query.mask, 'find');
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
      if (!query.includesHidden && name.startsWith('.')) continue;
      const path = childOf(folder.path, name);
      if (entry.isDirectory()) {
        if (mask?.skipsFolder(name) || isTrash(path, name, homeTrash)) continue;
        listing.folders.push({ path, isWanted: folder.isWanted || (mask?.wantsFolder?.(name) ?? true) });
      } else if (entry.isFile() && folder.isWanted && (mask?.matchesFile(name) ?? true)) {
        const file = reporting(path, () => candidateAt(path));
        if (file && file.sizeBytes >= query.minSizeBytes) listing.files.push(file);
      }
    }
  } while (performance.now() < deadline);
  return listing;
}
