import { basename, dirname } from 'node:path';
import { UserError } from '@shared/failure';
import { looseName } from '@shared/files/loose-name';
import { type Survey, type SurveyedFolder, type SurveyedItem, maxBatchItems } from '@shared/rename/plan';
import { formatCount } from '@shared/text/format';
import { diskError } from '../disk/errors';
import { type Stats, childOf, inspect, inspectIfThere } from '../disk/inspect';
import { readFolder, realPath } from '../disk/lossless';
import type { Supervisor } from '../transfer/supervisor';

/** One of the names with a letter in the other case, if any has a letter. */
export function respelling(names: readonly string[]): string | undefined {
  return names
    .find((name) => /[a-z]/i.test(name))
    ?.replace(/[a-z]/i, (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase()));
}

/** Asks the disk, since Linux mounts USB sticks that ignore case, and a Mac can have disks that do not. */
function ignoresCase(folder: string, names: readonly string[]): boolean {
  const respelt = respelling(names);
  if (respelt === undefined) return process.platform !== 'linux';
  return !names.includes(respelt) && inspectIfThere(childOf(folder, respelt)) !== undefined;
}

export function refuseIfTooMany(paths: readonly string[]): void {
  if (paths.length > maxBatchItems)
    throw new UserError(
      'too-large',
      `A batch holds at most ${formatCount(maxBatchItems)} items, and this one has ${formatCount(paths.length)}.`,
    );
}

/** Looks at a batch and at the folders that it is in. A folder that is reached by two ways counts once. */
export function surveyBatch(
  paths: readonly string[],
  { control }: Supervisor,
  onItem?: (argument: number, stats: Stats) => void,
): Survey {
  refuseIfTooMany(paths);
  const folders: SurveyedFolder[] = [];
  const indexByPath = new Map<string, number>();
  function indexOf(path: string): number {
    const known = indexByPath.get(path);
    if (known !== undefined) return known;
    const real = realPath(path);
    const index = indexByPath.get(real) ?? folders.length;
    if (index === folders.length) {
      const names = readFolder(path).map(({ name }) => name);
      folders.push({ path, names, ignoresCase: ignoresCase(path, names) });
    }
    indexByPath.set(path, index).set(real, index);
    return index;
  }

  const spellings: { exact: Set<string>; loose: Map<string, string> }[] = [];
  /** The name as the folder has it, where the disk has let another spelling through. */
  function listedName(folder: number, given: string): string {
    const { names } = folders[folder] as SurveyedFolder;
    const known = (spellings[folder] ??= { exact: new Set(names), loose: new Map() });
    if (known.exact.has(given)) return given;
    if (known.loose.size === 0) for (const name of names) known.loose.set(looseName(name), name);
    return known.loose.get(looseName(given)) ?? given;
  }

  const items = new Map<string, SurveyedItem>();
  for (const [argument, path] of paths.entries()) {
    control.checkpoint();
    const home = dirname(path);
    if (home === path) throw new UserError('bad-input', `${path} is a root, and cannot be renamed.`, path);
    try {
      const stats = inspect(path);
      const folder = indexOf(home);
      const name = listedName(folder, basename(path));
      const key = `${folder}/${name}`;
      if (items.has(key)) continue;
      onItem?.(argument, stats);
      items.set(key, {
        name,
        folder,
        argument,
        isFolder: stats.isDirectory(),
        parent: basename(home),
        grandparent: basename(dirname(home)),
        modifiedMs: Number(stats.mtimeMs),
      });
    } catch (error) {
      throw diskError(error, 'rename', path);
    }
  }
  return { platform: process.platform, folders, items: [...items.values()] };
}
