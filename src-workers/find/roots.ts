import { basename } from 'node:path';
import { UserError } from '@shared/failure';
import type { Query } from '@shared/find/query';
import { parseMask } from '@shared/masks/mask';
import { diskError } from '../disk/errors';
import { cloudOnlyReason, isCloudOnly } from '../disk/flags';
import { fs } from '../disk/fs';
import { native, realPathLater } from '../disk/lossless';
import { withSeparator } from '../disk/walk';
import { requireSearchable } from '../places/resolve';
import { ArchiveMask } from './containers/kinds';
import { containersOf, rootInArchive } from './containers/inner-roots';
import { passesFilters, specialFileReason } from './filters';
import { inheritedIgnoreFiles } from './gitignore';
import { batchOfNames, namedRun } from './hits';
import { shortReadMeansEnd } from './short-reads';
import { type Folder, type Outcome, fileList } from './tasks';

async function examine(path: string) {
  try {
    const stats = await fs.promises.stat(native(path));
    await fs.promises.access(native(path), stats.isDirectory() ? fs.constants.R_OK : fs.constants.F_OK);
    // A pipe such as /dev/stdin has no real path.
    const isOnDisk = stats.isDirectory() || stats.isFile();
    return {
      path,
      stats,
      real: isOnDisk ? await realPathLater(path) : path,
    };
  } catch (error) {
    requireSearchable(path);
    throw diskError(error, 'search', path);
  }
}

export interface Start extends Outcome {
  readonly shortReadMeansEnd: boolean;
  /** The real paths of the roots that are folders. */
  readonly realFolders: readonly string[];
}

/** The work that a search starts with. Throws a UserError for a root that is missing or unreadable. */
export async function startingWork(query: Query): Promise<Start> {
  if (query.roots.length === 0) throw new UserError('bad-input', 'Choose a folder to search in.');
  const mask = parseMask(query.mask, 'find', query.ignoreAccents);
  const examined = [];
  const inArchives = [];
  for (const path of query.roots) {
    const inside = query.isForReplace ? undefined : rootInArchive(path);
    if (inside) inArchives.push(inside);
    else examined.push(await examine(path));
  }

  // A root that the walk of another is sure to reach would be searched twice.
  const walksAll =
    query.maxDepth === undefined && query.hidden && !query.gitignore && !/[\\/]/.test(query.mask);
  const outer = walksAll
    ? examined.filter(({ stats }) => stats.isDirectory()).map(({ real }) => withSeparator(real))
    : [];
  const seen = new Set<string>();
  const roots = examined.filter(
    ({ real }) =>
      !seen.has(real) &&
      seen.add(real) &&
      !outer.some((folder) => real !== folder && real.startsWith(folder)),
  );

  const folders = roots
    .filter(({ stats }) => stats.isDirectory())
    .map(({ path, real }): Folder => ({
      path: withSeparator(path),
      depth: 0,
      isWanted: mask.wantsFolder?.(basename(real)) ?? true,
      ignoreFiles: query.gitignore ? inheritedIgnoreFiles(path) : [],
      ancestors: [],
      real: withSeparator(real),
    }));
  const archiveMask = new ArchiveMask(query);
  const isSelected = (name: string) => mask.matchesFile(name) || archiveMask.onlyOpens(name);
  const selected = roots.filter(
    ({ path, stats }) => stats.isFile() && isSelected(basename(path)) && passesFilters(query, stats),
  );
  const problems = roots
    .filter(({ stats }) => !stats.isFile() && !stats.isDirectory())
    .map(({ path, stats }) => ({ path, reason: specialFileReason(stats) }));

  const isCovered = (real: string) =>
    query.archives &&
    query.text !== '' &&
    query.mask === '' &&
    (seen.has(real) || outer.some((folder) => real.startsWith(folder)));
  const containers = containersOf(inArchives.filter(({ real }) => !isCovered(real)));
  const common = {
    containers,
    folders: folders.toReversed(),
    realFolders: roots.flatMap(({ stats, real }) => (stats.isDirectory() ? real : [])),
    problems,
    shortReadMeansEnd: !query.followLinks && shortReadMeansEnd(roots.map(({ real }) => real)),
  };
  const isByName = query.text === '';
  const named = isByName ? selected.filter(({ path }) => mask.matchesFile(basename(path))) : [];
  const toRead = isByName ? selected.filter(({ path }) => archiveMask.onlyOpens(basename(path))) : selected;
  const files = toRead.filter(({ path }) => {
    if (query.fetchesCloud || !isCloudOnly(path)) return true;
    problems.push({ path, reason: cloudOnlyReason });
    return false;
  });
  const sizes = files.map(({ stats }) => stats.size);
  return {
    ...common,
    files:
      files.length > 0
        ? [
            fileList(
              files.map(({ path }) => path),
              sizes,
            ),
          ]
        : [],
    added: {
      bytes: [...sizes, ...containers.map(({ sizeBytes }) => sizeBytes)].reduce((sum, size) => sum + size, 0),
      files: selected.length + containers.length,
    },
    hits: batchOfNames(named.map(({ path }) => namedRun(path, 'file'))),
    done: { bytes: 0, files: selected.length - files.length },
  };
}
