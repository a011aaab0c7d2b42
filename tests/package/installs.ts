// The three ways to install Twindeck on Linux. Each puts `usr/bin/twindeck` into a sandbox.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runStep } from '../../scripts/setup/processes.mjs';
import { isRoot, root } from '../../scripts/setup/project.mjs';

export const switches = isRoot ? ['--no-sandbox'] : [];
const debugging = '--remote-debugging-port=0';

export interface Install {
  /** Twindeck's own files and libraries, without Electron. */
  readonly ownFolder: string;
  readonly licencesFile: string;
  /** Opens the window with Chromium's debugging port. */
  readonly windowCommand: string[];
  readonly env?: Record<string, string>;
}

export function builtDeb(): string {
  const dist = join(root, 'dist');
  const name = existsSync(dist) && readdirSync(dist).find((file) => file.endsWith('.deb'));
  if (!name) throw new Error('There is no .deb in dist/. Run `npm run dist` first.');
  return join(dist, name);
}

function deb(sandbox: string): Install {
  runStep('dpkg-deb', ['-x', builtDeb(), sandbox]);
  const app = join(sandbox, 'usr/lib/twindeck');
  return {
    ownFolder: join(app, 'resources'),
    licencesFile: join(app, 'THIRD-PARTY-LICENSES.md'),
    windowCommand: [join(app, 'twindeck'), ...switches, debugging],
  };
}

function withNpm(sandbox: string, ...args: string[]): Install {
  const options = ['--global', '--prefix', join(sandbox, 'usr'), '--prefer-offline', '--no-audit'];
  runStep('npm', ['install', ...options, ...args], { cwd: sandbox });
  // In the place of the runtime that the first start would download.
  const runtime = join(sandbox, 'runtime');
  mkdirSync(runtime);
  const wrapper = `#!/bin/sh\nexec "${process.env.TWINDECK_ELECTRON}" ${debugging} "$@"\n`;
  writeFileSync(join(runtime, 'electron'), wrapper, { mode: 0o755 });
  const ownFolder = join(sandbox, 'usr/lib/node_modules/twindeck');
  return {
    ownFolder,
    licencesFile: join(ownFolder, 'out/THIRD-PARTY-LICENSES.md'),
    windowCommand: [join(sandbox, 'usr/bin/twindeck')],
    env: { ELECTRON_OVERRIDE_DIST_PATH: runtime },
  };
}

function tarball(sandbox: string): Install {
  const name = runStep('npm', ['pack', '--pack-destination', sandbox]).trim().split('\n').at(-1);
  return withNpm(sandbox, join(sandbox, name));
}

/** From a repository of its own, so that what has yet to be committed is tested too. */
function git(sandbox: string): Install {
  const repository = join(sandbox, 'twindeck.git');
  const author = [
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.invalid',
    '-c',
    'commit.gpgsign=false',
  ];
  const inCheckout = [...author, '--git-dir', repository, '--work-tree', root];
  runStep('git', ['init', '--bare', repository]);
  runStep('git', [...inCheckout, 'add', '--all']);
  runStep('git', [...inCheckout, 'commit', '--message', 'The checkout']);
  return withNpm(sandbox, '--install-links', `git+${pathToFileURL(repository).href}`);
}

export const installs = { deb, tarball, git };
