import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { spawnSync } from 'node:child_process';
import { requireDisplay } from './display.mjs';
import { ensureElectron } from './electron-runtime.mjs';
import { runInForeground } from './processes.mjs';
import { SetupError, isPackaged, isRoot, root } from './project.mjs';

/**
 * Chromium refuses to sandbox itself as root. Everyone else keeps the sandbox, which needs either user
 * namespaces or a setuid helper.
 * @param {string} electronPath
 */
export function sandboxFlags(electronPath) {
  if (isRoot) return ['--no-sandbox'];
  if (process.platform !== 'linux') return [];
  const helper = join(dirname(electronPath), 'chrome-sandbox');
  const stats = statSync(helper, { throwIfNoEntry: false });
  const helperIsSetuid = stats?.uid === 0 && (stats.mode & 0o4000) !== 0;
  if (!helperIsSetuid && spawnSync('unshare', ['--user', '--map-root-user', 'true']).status === 1) {
    throw new SetupError(
      "This system forbids user namespaces, so Electron's sandbox needs its helper set up once. Run:\n\n" +
        `  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"\n`,
    );
  }
  return [];
}

/**
 * @param {string[]} args
 * @param {{ command: string, beforeWindow?: () => Promise<void> }} options
 * @returns {Promise<number>} the exit status
 */
export async function openWindow(args, { command, beforeWindow }) {
  requireDisplay(command);
  await beforeWindow?.();
  const electron = isPackaged ? process.execPath : ensureElectron();
  // The packaged command and terminals inside Electron-based editors set this, which means plain Node.
  const { ELECTRON_RUN_AS_NODE: _asNode, ...env } = process.env;
  const appArguments = [...sandboxFlags(electron), ...(isPackaged ? [] : [root]), '--', ...args];
  // The packaged launcher is itself a whole Electron, too heavy to stay and wait.
  if (
    isPackaged &&
    process.platform !== 'win32' &&
    'execve' in process &&
    typeof process.execve === 'function'
  )
    process.execve(electron, [electron, ...appArguments], env);
  return runInForeground(electron, appArguments, { env });
}
