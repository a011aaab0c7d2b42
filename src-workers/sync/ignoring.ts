// The .gitignore files of a sync. Those of each side hold for both, so that a mirror never trashes what the other
// side merely ignores.
import type { JobProblem } from '@shared/jobs/job';
import { couldNot } from '@shared/failure';
import { pathsFor } from '@shared/files/paths';
import type { Side } from '@shared/sync/comparison';
import { IgnoreRules, inheritedIgnoreFiles } from '../find/gitignore';
import type { Named } from './sides';

type IgnoreFiles = ReturnType<typeof inheritedIgnoreFiles>;

/** The files whose rules reach a folder. */
export type Ignores = Readonly<Record<Side, IgnoreFiles>>;

/** A copy of a repository is of no use without the whole of this, and rules such as "logs/" are not meant for it. */
const repositoryName = '.git';

export const rulesFileIn = (folder: string) => pathsFor(process.platform).join(folder, '.gitignore');

export function ignoresInside(ignores: Ignores | undefined, name: string): Ignores | undefined {
  if (!ignores || name === repositoryName) return undefined;
  const deeper = (files: IgnoreFiles) => files.map(([path, way]) => [path, `${way}${name}/`] as const);
  return { left: deeper(ignores.left), right: deeper(ignores.right) };
}

export class Ignoring {
  private readonly rules: IgnoreRules;

  constructor(fetched?: ReadonlyMap<string, Uint8Array>) {
    this.rules = new IgnoreRules(fetched);
  }

  /** `above`, and the rules in the folder at `path`. */
  filesFor(above: IgnoreFiles, path: string, entries: readonly Named[], isRoot: boolean): IgnoreFiles {
    // Whoever syncs a folder that its repository ignores as a whole, such as "dist", wants what is in it.
    const inherited = (isRoot ? inheritedIgnoreFiles(path) : []).filter(
      (file) => file[1] === '' || !this.test([file], '', false),
    );
    const hasOwn = entries.some((entry) => entry.name === '.gitignore' && entry.isFile());
    return [...inherited, ...above, ...(hasOwn ? [[rulesFileIn(path), ''] as const] : [])];
  }

  /** Throws a UserError for rules that cannot be read. */
  hides(ignores: Ignores | undefined, entry: Named | undefined): boolean {
    if (!ignores || !entry || entry.name === repositoryName) return false;
    return [ignores.left, ignores.right].some((files) => this.test(files, entry.name, entry.isDirectory()));
  }

  private test(files: IgnoreFiles, name: string, isFolder: boolean): boolean {
    const problems: JobProblem[] = [];
    const isIgnored = this.rules.ignores(files, name, isFolder, problems);
    const [problem] = problems;
    if (problem) throw couldNot('bad-input', 'follow', problem.path, problem.reason);
    return isIgnored;
  }
}
