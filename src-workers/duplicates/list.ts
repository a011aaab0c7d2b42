// Finds the files to compare. Links are not followed, so each entry is met once.
import type { Dirent } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Copy, DuplicatesQuery } from '@shared/duplicates/groups';
import type { JobControl } from '@shared/jobs/control';
import type { JobProblem } from '@shared/jobs/job';
import { diskError } from '../disk/errors';
import { FolderFlags, cloudOnlyReason, isCloudOnly } from '../disk/flags';
import { fs } from '../disk/fs';
import { isTrashName } from '../disk/housekeeping';
import { ancestorsOf, follow, identityOf, inspect } from '../disk/inspect';
import { native, realPath } from '../disk/lossless';
import { Selection, type WalkedFolder, walkSlice, withSeparator } from '../disk/walk';

export interface Candidate extends Copy {
  readonly sizeBytes: number;
  /** The same for two names of one file. */
  readonly identity: string;
}

export interface Listing {
  /** Those still to list. */
  readonly folders: WalkedFolder[];
  readonly files: Candidate[];
  readonly problems: JobProblem[];
}

/** A copy in the trash must never pass for the one that stays. */
function isTrash(path: string, name: string, homeTrash: string): boolean {
  return path === homeTrash || isTrashName(name);
}

function candidateAt(path: string): Candidate {
  const { size, mtimeMs, nlink, dev, ino } = fs.lstatSync(native(path));
  // Bigints are slow, and only some disks need them. Some network disks give every file the number 0.
  const identity = ino === 0 ? path : Number.isSafeInteger(ino) ? `${dev}:${ino}` : identityOf(inspect(path));
  return { path, sizeBytes: size, modifiedMs: mtimeMs, otherNameCount: Math.max(0, nlink - 1), identity };
}

/** Where the walk begins. A root that the walk of another will reach is dropped. Throws a UserError. */
export function listRoots(query: DuplicatesQuery, homeTrash: string): Listing {
  const selection = new Selection(query.mask, query.includesHidden);
  const shows = (path: string) => selection.shows(basename(path), new FolderFlags(dirname(path)));
  const enters = (path: string, name = basename(path)) =>
    shows(path) && !selection.mask?.skipsFolder(name) && !isTrash(path, name, homeTrash);
  const folders = new Map<string, string>();
  const files = new Map<string, Candidate>();
  const problems: JobProblem[] = [];
  for (const path of query.roots) {
    try {
      if (isCloudOnly(path)) problems.push({ path, reason: cloudOnlyReason });
      else if (inspect(path).isFile()) files.set(realPath(path), candidateAt(path));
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
      if (!enters(folder)) return false;
    }
    return false;
  }
  return {
    folders: [...folders]
      .filter(([real]) => !(enters(real) && isReached(real)))
      .map(([, path]) => ({ path, isWanted: selection.wantsFolder(basename(path)) })),
    files: [...files]
      .filter(([real]) => selection.wantsFile(basename(real)) && !(shows(real) && isReached(real)))
      .map(([, file]) => file)
      .filter(({ sizeBytes }) => sizeBytes >= query.minSizeBytes),
    problems,
  };
}

export function listFolders(
  folders: readonly WalkedFolder[],
  query: DuplicatesQuery,
  homeTrash: string,
  control: JobControl,
): Listing {
  const selection = new Selection(query.mask, query.includesHidden);
  const listing: Listing = {
    folders: folders.map((folder) => ({ ...folder, path: withSeparator(folder.path) })),
    files: [],
    problems: [],
  };
  function visit(folder: WalkedFolder, entry: Dirent, flags: FolderFlags): void {
    const { name } = entry;
    const path = folder.path + name;
    if (entry.isDirectory()) {
      const below = selection.subfolder(folder, name);
      if (below && !isTrash(path, name, homeTrash)) listing.folders.push(below);
    } else if (entry.isFile() && folder.isWanted && selection.wantsFile(name)) {
      control.checkpoint();
      const file = candidateAt(path);
      if (file.sizeBytes < query.minSizeBytes) return;
      if (flags.isCloudOnly(name)) listing.problems.push({ path, reason: cloudOnlyReason });
      else listing.files.push(file);
    }
  }
  walkSlice({ ...listing, selection, control, visit });
  return listing;
}
