import { spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isOnPath, runStep } from './processes.mjs';
import { SetupError, isRoot, say, toolCache } from './project.mjs';

const electronLibraries = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'libxss1',
  'libxtst6',
  'libnotify4',
];

/** Ubuntu 24.04 and Debian 13 added "t64" to some library names. @param {string} name */
function nameOnThisSystem(name) {
  const renamed = spawnSync('apt-cache', ['show', `${name}t64`], { encoding: 'utf8' });
  return renamed.status === 0 && renamed.stdout !== '' ? `${name}t64` : name;
}

/** Suites run side by side, and apt fails where it could wait its turn. @param {string[]} args */
const apt = (...args) =>
  runStep('flock', ['/var/lib/apt', 'apt-get', ...args], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });

/**
 * Installs Debian packages as root; anyone else is given the command to run.
 * @param {string[]} names
 * @param {string} missing what is missing, as the start of a sentence
 */
function installPackages(names, missing) {
  if (!isOnPath('apt-get')) {
    throw new SetupError(`${missing}. Install your system's equivalents of: ${names.join(' ')}`);
  }
  if (!isRoot) {
    const command = `sudo apt-get update && sudo apt-get install -y ${names.map(nameOnThisSystem).join(' ')}`;
    throw new SetupError(`${missing}. Run:\n\n  ${command}\n`);
  }
  say(`Installing system packages: ${names.join(' ')}…`);
  apt('update');
  apt('install', '-y', '--no-install-recommends', ...names.map(nameOnThisSystem));
}

/** @param {Record<string, string>} packageByProgram */
export function ensurePrograms(packageByProgram) {
  if (process.platform !== 'linux') return;
  const missing = Object.entries(packageByProgram).filter(([program]) => !isOnPath(program));
  if (missing.length === 0) return;
  installPackages(
    missing.map(([, name]) => name),
    `These programs are missing: ${missing.map(([program]) => program).join(', ')}`,
  );
}

/**
 * Unpacks Debian packages into the tool cache, so that no service starts and nobody needs to be root. Gives the folder.
 * @param {string} name @param {string[]} packages
 */
export function unpackPackages(name, packages) {
  // What was unpacked for another list would lack a package.
  const folder = join(toolCache, `${name}-${hash('sha256', packages.join()).slice(0, 8)}`);
  if (existsSync(folder)) return folder;
  if (!isOnPath('apt-get'))
    throw new SetupError(`Without apt, unpack ${packages.join(', ')} into ${folder}.`);
  say(`Fetching ${packages.join(' ')}…`);
  mkdirSync(toolCache, { recursive: true });
  const scratch = mkdtempSync(join(toolCache, 'partial-'));
  try {
    if (isRoot) apt('update');
    runStep('apt-get', ['download', ...packages.map(nameOnThisSystem)], { cwd: scratch });
    for (const file of readdirSync(scratch)) runStep('dpkg-deb', ['-x', file, 'all'], { cwd: scratch });
    // A suite that runs beside this one may have been quicker.
    if (!existsSync(folder)) renameSync(join(scratch, 'all'), folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return folder;
}

/** @param {string} electronPath */
export function ensureElectronLibraries(electronPath) {
  if (process.platform !== 'linux') return;
  const linked = spawnSync('ldd', [electronPath], { encoding: 'utf8' }).stdout ?? '';
  const missing = [...linked.matchAll(/(\S+) => not found/g)].map((match) => match[1]);
  if (missing.length === 0) return;
  installPackages([...electronLibraries, 'xdg-utils'], `Electron needs ${[...new Set(missing)].join(', ')}`);
}
