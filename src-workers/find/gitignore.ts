import { dirname, join, relative, sep } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import type { JobProblem } from '@shared/jobs/job';
import { reasonOf } from '../disk/errors';
import { fs } from '../disk/fs';
import { native, realPath } from '../disk/lossless';
import { asBuffer } from '../text/codec';
import { decodeText } from '../text/decode-text';
import type { Folder } from './tasks';

type IgnoreFiles = Folder['ignoreFiles'];

const maxRulesKept = 256;
/** Of a file that has to be fetched. */
export const maxRulesBytes = 1024 * 1024;

/** The rules that reach a search's root from above it, as far up as its repository goes. */
export function inheritedIgnoreFiles(root: string): IgnoreFiles {
  const real = realPath(root);
  const found: [string, string][] = [];
  for (let folder = real; ; folder = dirname(folder)) {
    const way = folder === real ? '' : `${relative(folder, real).replaceAll(sep, '/')}/`;
    const add = (path: string) => fs.existsSync(native(path)) && found.unshift([path, way]);
    if (folder !== real) add(join(folder, '.gitignore'));
    if (fs.existsSync(native(join(folder, '.git')))) {
      add(join(folder, '.git', 'info', 'exclude'));
      return found;
    }
    if (dirname(folder) === folder) return [];
  }
}

export class IgnoreRules {
  private readonly byPath = new Map<string, Ignore>();

  /** `fetched` has the content of the files that are not on a disk. */
  constructor(private readonly fetched?: ReadonlyMap<string, Uint8Array>) {}

  /** The innermost file with a rule for the entry decides. */
  ignores(files: IgnoreFiles, name: string, isFolder: boolean, problems: JobProblem[]): boolean {
    if (name === '.git') return true;
    for (const [path, way] of files.toReversed()) {
      const { ignored, unignored } = this.rulesIn(path, problems).test(`${way}${name}${isFolder ? '/' : ''}`);
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  private rulesIn(path: string, problems: JobProblem[]): Ignore {
    let rules = this.byPath.get(path);
    if (rules) return rules;
    rules = ignore({ ignorecase: process.platform !== 'linux', allowRelativePaths: true });
    try {
      rules.add(
        decodeText(asBuffer(this.fetched?.get(path) ?? fs.readFileSync(native(path)))).text.split(/\r\n?|\n/),
      );
    } catch (error) {
      problems.push({ path, reason: `its rules were not applied: ${reasonOf(error)}` });
    }
    if (this.byPath.size >= maxRulesKept) this.byPath.clear();
    this.byPath.set(path, rules);
    return rules;
  }
}
