// The benchmarks' real files and peers, fetched once into the tool cache.
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isOnPath, runStep } from '../../scripts/setup/processes.mjs';
import { toolCache } from '../../scripts/setup/project.mjs';

/** Builds the folder `name` under another name first, so that an interrupted fetch is never taken for a whole one. */
export function cached(name: string, make: (folder: string) => void) {
  const folder = join(toolCache, name);
  if (!existsSync(folder)) {
    const partial = `${folder}.partial`;
    rmSync(partial, { recursive: true, force: true });
    mkdirSync(partial, { recursive: true });
    console.log(`Preparing ${name}…`);
    make(partial);
    renameSync(partial, folder);
  }
  return folder;
}

/** Debian 12's Linux 6.1 sources: about 78,600 files and 1.3 GB. */
export function linuxTree() {
  const folder = cached('linux', (cwd) => {
    if (process.getuid?.() === 0) runStep('apt-get', ['update']);
    runStep('apt-get', ['download', 'linux-source-6.1'], { cwd });
    const [download = ''] = readdirSync(cwd);
    runStep('dpkg-deb', ['-x', download, 'package'], { cwd });
    runStep('tar', ['-xf', 'package/usr/src/linux-source-6.1.tar.xz'], { cwd });
    for (const name of [download, 'package']) rmSync(join(cwd, name), { recursive: true });
  });
  return join(folder, 'linux-source-6.1');
}

/** Hard links make more trees without more disk. They go to a copy, since linked files are copied and sized otherwise. */
export const manyTrees = (count: number) =>
  cached(`linux-times-${count}`, (into) => {
    runStep('cp', ['-a', linuxTree(), join(into, '0')]);
    for (let copy = 1; copy < count; copy++) runStep('cp', ['-al', join(into, '0'), join(into, `${copy}`)]);
  });

export function ripgrep() {
  if (isOnPath('rg') && runStep('rg', ['--version']).startsWith('ripgrep 15.')) return 'rg';
  const folder = cached('ripgrep-15', (prefix) => {
    runStep('micromamba', ['create', '-y', '-p', join(prefix, 'env'), '-c', 'conda-forge', 'ripgrep=15']);
  });
  return join(folder, 'env', 'bin', 'rg');
}
