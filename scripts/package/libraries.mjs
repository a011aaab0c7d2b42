// The libraries that ship beside the bundle. A native one, such as koffi, has its binary in a package for each
// system, and npm installs only this machine's.
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runNpm } from '../setup/processes.mjs';
import { SetupError, root, say, toolCache } from '../setup/project.mjs';

/** @typedef {{ version: string, integrity: string, dev?: true, optional?: true, os?: string[], cpu?: string[] }} Locked */

/**
 * By their paths, which start with node_modules/.
 * @param {string} project
 * @returns {Partial<Record<string, Locked>>}
 */
function lockedIn(project) {
  const file = join(project, 'package-lock.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** piscina works without its addon, and Electron does not run on musl. */
const unwanted = /@napi-rs\/nice|musl/;

/** @param {(entry: Locked) => unknown} isWanted */
const shipped = (isWanted) =>
  Object.entries(lockedIn(root)).flatMap(([path, entry]) =>
    path && entry && !entry.dev && !unwanted.test(path) && isWanted(entry) ? [path] : [],
  );

/** Those that are the same on every system. */
export const commonLibraries = () => shipped(({ optional }) => !optional);

/** @param {string} platform @param {string} arch */
export const binariesFor = (platform, arch) =>
  shipped(({ os, cpu }) => os?.includes(platform) && cpu?.includes(arch));

/** Gives a folder with the very package that the lock file has at `path`. @param {string} path */
export function fetchBinary(path) {
  const [name, wanted] = [path.replace('node_modules/', ''), lockedIn(root)[path]];
  const project = join(toolCache, `${basename(name)}-${wanted?.version}`);
  const isThere = () => lockedIn(project)[path]?.integrity === wanted?.integrity;
  if (isThere()) return join(project, path);

  say(`Downloading ${name}…`);
  rmSync(project, { recursive: true, force: true });
  mkdirSync(project, { recursive: true });
  writeFileSync(join(project, 'package.json'), JSON.stringify({ dependencies: { [name]: wanted?.version } }));
  // Without force, npm refuses a package for another system.
  runNpm(['install', '--force', '--package-lock'], project);
  if (!isThere()) throw new SetupError(`${name} does not have the checksum in package-lock.json.`);
  return join(project, path);
}

/** In the order of electron-builder's `Arch`. A universal app is made from an x64 and an arm64 one. */
const architectures = ['ia32', 'x64', 'arm', 'arm64'];

/** @typedef {import('electron-builder').AfterPackContext} PackContext */

/** @param {PackContext} context */
const binariesOf = ({ electronPlatformName, arch }) =>
  binariesFor(electronPlatformName, architectures[arch] ?? '');

/** For electron-builder. A package without its binaries would start, and be the worse for it unnoticed. */
export const binaryHooks = {
  /** @param {PackContext} context */
  beforePack(context) {
    for (const path of binariesOf(context)) {
      const folder = join(root, path);
      if (existsSync(folder)) continue;
      cpSync(fetchBinary(path), folder, { recursive: true });
      process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
    }
  },
  /** @param {PackContext} context */
  afterPack(context) {
    const unpacked = join(context.packager.getResourcesDir(context.appOutDir), 'app.asar.unpacked');
    const missing = binariesOf(context).filter((path) => !existsSync(join(unpacked, path)));
    if (missing.length > 0) throw new SetupError(`The package lacks ${missing.join(' and ')}.`);
  },
};
