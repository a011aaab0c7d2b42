// One step of the walk, in a process that can be killed.
import { withTilde } from '@shared/goto/home';
import type { JobProblem } from '@shared/jobs/job';
import { codeOf, ifPossible, reasonOf } from '../disk/errors';
import { fs } from '../disk/fs';
import { native, readFolder, realPath } from '../disk/lossless';
import { withSeparator } from '../disk/walk';
import { type ListedFolder, dayMs, packBlock } from './block';
import { isOutOfTheWay } from './detours';
import { recentDays } from './standing';

const sliceMs = 40;
/** A small step leaves only young garbage, which is cheap to collect. */
const namesAtOnce = 4000;
const maxDatedNames = 2000;

export interface FoldersToList {
  readonly folders: readonly string[];
  readonly home: string;
  /** Where the walk starts. One of these that is missing is a problem, while any other folder may simply have gone. */
  readonly roots: readonly string[];
}

/** 0 unless it changed lately. */
function dayOf(path: string, today: number): number {
  const day = Math.floor((ifPossible(() => fs.lstatSync(native(path)).mtimeMs) ?? 0) / dayMs);
  return day >= today - recentDays && day <= today + 1 ? day : 0;
}

/** A bookmark that leads by a link into another root would list everything there twice. */
function isAlias(root: string, roots: readonly string[]): boolean {
  const real = withSeparator(realPath(root));
  return (
    real !== withSeparator(root) &&
    roots.some((other) => other !== root && real.startsWith(withSeparator(other)))
  );
}

/** Lists the first `doneCount` of the folders, without following links. */
export function listFolders({ folders, home, roots }: FoldersToList) {
  const deadline = performance.now() + sliceMs;
  const today = Math.floor(Date.now() / dayMs);
  const listed: ListedFolder[] = [];
  const subfolders: string[] = [];
  const problems: JobProblem[] = [];
  let nameCount = 0;

  function namesIn(folder: string, path: string): ListedFolder['names'] {
    if (folder !== home && roots.includes(folder) && isAlias(folder, roots)) return [];
    const prefix = withSeparator(folder);
    const entries = readFolder(folder);
    nameCount += entries.length;
    // Asking for every date would take several times as long as the walk. Making or saving a file changes its folder's.
    const folderDay = entries.length > maxDatedNames || isOutOfTheWay(path) ? 0 : dayOf(`${prefix}.`, today);
    return entries.map((entry) => {
      const isFolder = entry.isDirectory();
      if (isFolder) subfolders.push(prefix + entry.name);
      // A subfolder may be a mount that hangs, so it takes this folder's date.
      return {
        name: entry.name,
        isFolder,
        day: folderDay === 0 || isFolder ? folderDay : dayOf(prefix + entry.name, today),
      };
    });
  }

  for (const folder of folders) {
    const path = withTilde(folder, home);
    try {
      listed.push({ path, names: namesIn(folder, path) });
    } catch (error) {
      listed.push({ path, names: [] });
      if (codeOf(error) !== 'not-found' || roots.includes(folder))
        problems.push({ path: folder, reason: reasonOf(error) });
    }
    if (nameCount >= namesAtOnce || performance.now() > deadline) break;
  }
  const { buffer } = packBlock(listed);
  return {
    block: new Uint8Array(buffer),
    nameCount,
    doneCount: listed.length,
    subfolders,
    problems,
  };
}
