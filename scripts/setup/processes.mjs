import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';
import { SetupError, isPackaged, root } from './project.mjs';

/** @param {string} name */
export function findOnPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** @param {string} name */
export const isOnPath = (name) => findOnPath(name) !== undefined;

/**
 * Runs a set-up step quietly and returns its stdout. A failure is explained with the step's own output.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runStep(command, args, options = {}) {
  const result = spawnSync(command, args, {
    cwd: isPackaged ? undefined : root,
    maxBuffer: 1 << 28,
    ...options,
    encoding: 'utf8',
  });
  if (result.status === 0) return result.stdout;
  const output = result.error?.message ?? `${result.stdout}${result.stderr}`.trim().slice(-4000);
  throw new SetupError(`"${command} ${args.join(' ')}" failed:\n${output}`);
}

/**
 * Installs into `folder`, whatever options the npm that started this script was given. No package here needs
 * its install scripts, and the project's own `prepare` would start this again.
 * @param {string[]} args
 * @param {string} folder
 */
export function runNpm(args, folder) {
  const options = ['--global=false', '--dry-run=false', '--prefix=.', '--ignore-scripts', '--loglevel=error'];
  runStep('npm', [...args, ...options], { cwd: folder, shell: process.platform === 'win32' });
}

/**
 * Runs a program on this terminal, passing signals on, and resolves to its exit status.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function runInForeground(command, args, options = {}) {
  const child = spawn(command, args, { stdio: 'inherit', ...options });
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => child.kill(signal);
  process.on('SIGINT', forward).on('SIGTERM', forward);
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new SetupError(`Could not run ${command}: ${error.message}`)));
    child.on('exit', (status, signal) => {
      process.off('SIGINT', forward).off('SIGTERM', forward);
      resolve(status ?? 128 + (signal ? constants.signals[signal] : 0));
    });
  });
}
