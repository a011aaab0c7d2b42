// koffi's binary comes in a package for each system, and npm installs only this machine's.
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runNpm } from '../setup/processes.mjs';
import { SetupError, root, say, toolCache } from '../setup/project.mjs';

/** @param {string} system such as "win32-x64" */
export const koffiPackage = (system) => `node_modules/@koromix/koffi-${system}`;

/**
 * @param {string} lockFile
 * @param {string} path
 * @returns {{ version: string, integrity: string } | undefined}
 */
const lockedIn = (lockFile, path) =>
  existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages[path] : undefined;

/** Gives the folder of the very package that the lock file names. @param {string} system */
export function fetchKoffi(system) {
  const path = koffiPackage(system);
  const wanted = lockedIn(join(root, 'package-lock.json'), path);
  if (!wanted) throw new SetupError(`koffi has no binary for ${system}.`);
  const project = join(toolCache, `koffi-${system}-${wanted.version}`);
  const isThere = () => lockedIn(join(project, 'package-lock.json'), path)?.integrity === wanted.integrity;
  if (isThere()) return join(project, path);

  say(`Downloading koffi for ${system}…`);
  rmSync(project, { recursive: true, force: true });
  mkdirSync(project, { recursive: true });
  const dependencies = { [path.replace('node_modules/', '')]: wanted.version };
  writeFileSync(join(project, 'package.json'), JSON.stringify({ dependencies }));
  // Without force, npm refuses a package for another system.
  runNpm(['install', '--force', '--package-lock'], project);
  if (!isThere())
    throw new SetupError(`koffi for ${system} does not have the checksum in package-lock.json.`);
  return join(project, path);
}

/** In the order of electron-builder's `Arch`. A universal app is made from an x64 and an arm64 one. */
const architectures = ['ia32', 'x64', 'arm', 'arm64'];

/** @typedef {import('electron-builder').AfterPackContext} PackContext */

/** @param {PackContext} context */
const systemOf = ({ electronPlatformName, arch }) =>
  architectures[arch] && `${electronPlatformName}-${architectures[arch]}`;

/** For electron-builder. A package without its binary would work, but silently without native calls. */
export const koffiHooks = {
  /** @param {PackContext} context */
  beforePack(context) {
    const system = systemOf(context);
    if (!system || existsSync(join(root, koffiPackage(system)))) return;
    const folder = join(root, koffiPackage(system));
    cpSync(fetchKoffi(system), folder, { recursive: true });
    process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  },
  /** @param {PackContext} context */
  afterPack(context) {
    const system = systemOf(context);
    const unpacked = join(context.packager.getResourcesDir(context.appOutDir), 'app.asar.unpacked');
    if (system && !existsSync(join(unpacked, koffiPackage(system))))
      throw new SetupError(`The package lacks koffi's binary for ${system}.`);
  },
};
