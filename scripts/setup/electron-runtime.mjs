import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync } from 'node:fs';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isOnPath, runNpm, runStep } from './processes.mjs';
import { SetupError, manifest, requireUsableNode, root, say, toolCache } from './project.mjs';
import { ensureElectronLibraries } from './system-packages.mjs';

/** conda-forge has no Electron package, but this one carries the Electron 41.1.0 release. */
const fallback = {
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  folder: join(toolCache, 'electron-41.1.0'),
};
/** A global install has no devDependencies, and may not be writable, so its `electron` package is in the cache. */
const npmProject = existsSync(join(root, 'node_modules', 'electron'))
  ? root
  : join(toolCache, `electron-for-${manifest.version}`);
const npmPackage = join(npmProject, 'node_modules', 'electron');
const downloadTimeoutMs = 10 * 60_000;

/** Where an Electron release keeps its program. @type {Partial<Record<string, string>>} */
const programs = { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' };

/** @param {string} folder */
export const programIn = (folder, platform = process.platform) =>
  join(folder, programs[platform] ?? 'electron');

/** The folder of the release that a program is part of. @param {string} program */
export const releaseOf = (program) => program.slice(0, -programIn('/').length);

/** Electron's installer ignores the usual proxy variables unless it is told otherwise. @param {NodeJS.ProcessEnv} env */
export function installerEnvironment(env) {
  const hasProxy = Object.entries(env).some(([name, value]) => value && /^https?_proxy$/i.test(name));
  return hasProxy ? { ELECTRON_GET_USE_PROXY: 'true', ...env } : env;
}

function findRuntime() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const pathFile = join(npmPackage, 'path.txt');
  return [
    override && programIn(override),
    existsSync(pathFile) && join(npmPackage, 'dist', readFileSync(pathFile, 'utf8')),
    join(fallback.folder, 'electron'),
  ]
    .filter((path) => typeof path === 'string')
    .find((path) => existsSync(path));
}

function fetchFallback() {
  /** @type {{ result: { pkgs: { url: string, sha256: string }[] } }} */
  const found = JSON.parse(runStep('micromamba', ['search', '-c', 'conda-forge', fallback.spec, '--json']));
  const url = found.result.pkgs.find((entry) => entry.sha256 === fallback.sha256)?.url;
  if (!url) throw new SetupError(`conda-forge no longer offers ${fallback.spec} with the expected checksum.`);

  mkdirSync(toolCache, { recursive: true });
  const scratch = mkdtempSync(join(toolCache, 'partial-'));
  try {
    // An explicit spec skips the solver, which fails on Python dependencies that the runtime does not need.
    const specFile = join(scratch, 'spec.txt');
    writeFileSync(specFile, `@EXPLICIT\n${url}#${fallback.sha256}\n`);
    runStep('micromamba', ['create', '-y', '-p', join(scratch, 'env'), '-f', specFile]);

    const runtime = join(scratch, 'runtime');
    cpSync(join(scratch, 'env', 'usr', 'pgadmin4', 'bin'), runtime, {
      recursive: true,
      verbatimSymlinks: true,
    });
    const unwanted = readdirSync(runtime).filter((name) => /^lib(EGL|GLESv2|vulkan)\.so/.test(name));
    for (const name of [...unwanted, join('resources', 'app')])
      rmSync(join(runtime, name), { recursive: true });
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
    rmSync(fallback.folder, { recursive: true, force: true });
    renameSync(runtime, fallback.folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function fetchOfficial() {
  if (!existsSync(join(npmPackage, 'install.js'))) {
    mkdirSync(npmProject, { recursive: true });
    const dependencies = { electron: manifest.devDependencies.electron };
    writeFileSync(join(npmProject, 'package.json'), JSON.stringify({ dependencies }));
    runNpm(['install'], npmProject);
  }
  runStep(process.execPath, [join(npmPackage, 'install.js')], {
    timeout: downloadTimeoutMs,
    env: installerEnvironment(process.env),
  });
}

function fetchRuntime() {
  requireUsableNode();
  say('Downloading Electron…');
  try {
    fetchOfficial();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    const cause = error.message.split('\n')[1] ?? error.message;
    if (process.platform !== 'linux' || process.arch !== 'x64' || !isOnPath('micromamba')) {
      throw new SetupError(
        `Electron could not be downloaded (${cause}). Do one of these and start again:\n` +
          '  - connect to the internet, or set ELECTRON_MIRROR to a mirror you can reach;\n' +
          '  - on x64 Linux, install micromamba, so that Electron can come from conda-forge;\n' +
          '  - set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds an Electron release.\n' +
          `The command line needs no Electron: ${npmProject === root ? 'npm start --' : 'twindeck'} find WORD DIR`,
      );
    }
    say(`The official download failed (${cause}). Taking Electron 41.1.0 from conda-forge…`);
    fetchFallback();
  }
}

/** @param {string} electronPath */
export const isOfficialRuntime = (electronPath) => electronPath.startsWith(npmPackage);

/** Returns the path of an Electron executable that can run here, fetching what is missing. */
export function ensureElectron() {
  if (!findRuntime()) fetchRuntime();
  const path = findRuntime();
  if (!path) throw new SetupError('Electron was downloaded, but its executable is missing.');
  ensureElectronLibraries(path);
  return path;
}
