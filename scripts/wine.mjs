// A Windows for the tests in tests/windows: Wine, a Windows Node and a copy of the built command line.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { binariesFor, commonLibraries, fetchBinary } from './package/libraries.mjs';
import { findOnPath, isOnPath, runStep } from './setup/processes.mjs';
import { SetupError, root, say, toolCache } from './setup/project.mjs';
import { ensurePrograms } from './setup/system-packages.mjs';

function ensureWindowsNode() {
  const path = process.env.TWINDECK_WINDOWS_NODE ?? join(toolCache, 'node-22-win-64', 'node.exe');
  if (existsSync(path)) return path;
  if (process.env.TWINDECK_WINDOWS_NODE || !isOnPath('micromamba'))
    throw new SetupError(
      'A Windows Node is missing. Install micromamba, or set TWINDECK_WINDOWS_NODE to a node.exe of version 22.',
    );
  say('Downloading Node for Windows…');
  mkdirSync(join(path, '..'), { recursive: true });
  const scratch = mkdtempSync(join(toolCache, 'partial-'));
  try {
    const from = ['--platform', 'win-64', '--override-channels', '-c', 'conda-forge'];
    runStep('micromamba', ['create', '-y', '-p', join(scratch, 'env'), ...from, 'nodejs=22']);
    renameSync(join(scratch, 'env', 'node.exe'), path);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return path;
}

/** What an npm install on Windows would hold. @param {string} folder */
function copyApp(folder) {
  for (const path of [
    'package.json',
    'out/node',
    'scripts/twindeck.mjs',
    'scripts/setup',
    ...commonLibraries(),
  ])
    cpSync(join(root, path), join(folder, path), { recursive: true });
  for (const path of binariesFor('win32', 'x64'))
    cpSync(fetchBinary(path), join(folder, path), { recursive: true });
}

/**
 * Runs `work` with the environment of a fresh Wine, whose D: is on another device than its C:. Wine and all that it
 * has started are ended afterwards.
 * @template T
 * @param {(env: NodeJS.ProcessEnv) => Promise<T>} work
 */
export async function withWine(work) {
  if (process.platform !== 'linux' || process.arch !== 'x64')
    throw new SetupError('The Windows tests need Windows, or x64 Linux for Wine.');
  ensurePrograms({ wine: 'wine', wineserver: 'wine64' });
  const node = ensureWindowsNode();
  const [home, far] = [mkdtempSync(join(tmpdir(), 'twindeck-wine-')), mkdtempSync('/dev/shm/twindeck-wine-')];
  const prefix = join(home, 'prefix');
  const { DISPLAY: _x11, WAYLAND_DISPLAY: _wayland, ...inherited } = process.env;
  const env = {
    ...inherited,
    WINEPREFIX: prefix,
    WINEDEBUG: '-all',
    // Without these it would offer to download .NET and a browser, and add to the desktop's menus.
    WINEDLLOVERRIDES: 'mscoree,mshtml=;winemenubuilder.exe=d',
    LC_ALL: 'C.UTF-8',
    // Wine's Recycle Bin is the trash in here.
    HOME: home,
    XDG_CACHE_HOME: join(toolCache, '..'),
    XDG_DATA_HOME: join(home, '.local', 'share'),
  };
  // Wine's own processes would keep a pipe open for as long as they live.
  const quietly = { env, stdio: /** @type {const} */ ('ignore') };
  const server = findOnPath('wineserver') ?? 'wineserver';
  try {
    say('Starting Wine…');
    for (const folder of [prefix, env.XDG_DATA_HOME]) mkdirSync(folder, { recursive: true });
    // Starting it anew for each command would take seconds.
    runStep(server, ['--persistent=60'], quietly);
    runStep('wine', ['winecfg', '-v', 'win10'], quietly);
    rmSync(join(prefix, 'dosdevices', 'd:'), { force: true });
    symlinkSync(far, join(prefix, 'dosdevices', 'd:'));
    copyApp(join(prefix, 'drive_c', 'Twindeck app'));
    return await work({ ...env, TWINDECK_WINDOWS_NODE: node });
  } finally {
    for (const option of ['--kill', '--wait']) spawnSync(server, [option], quietly);
    for (const folder of [home, far]) rmSync(folder, { recursive: true, force: true });
  }
}
