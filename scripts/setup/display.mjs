import { spawn } from 'node:child_process';
import { SetupError } from './project.mjs';
import { ensurePrograms } from './system-packages.mjs';

/** @param {string} command how this user starts Twindeck */
export function requireDisplay(command) {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return;
  throw new SetupError(
    'There is no display to open the window on (DISPLAY and WAYLAND_DISPLAY are unset).\n' +
      `The command line works without one:\n\n  ${command} find WORD DIR\n`,
  );
}

/**
 * Runs `work` with an environment whose display is a private Xvfb, so that test windows neither take the
 * user's focus nor lose their own. Other systems use the real display.
 * @template T
 * @param {(env: NodeJS.ProcessEnv) => Promise<T>} work
 */
export async function withPrivateDisplay(work) {
  if (process.platform !== 'linux') return work(process.env);
  ensurePrograms({ Xvfb: 'xvfb' });
  const server = spawn(
    'Xvfb',
    ['-displayfd', '3', '-screen', '0', '1920x1080x24', '-nolisten', 'tcp', '-noreset'],
    {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    },
  );
  try {
    /** @type {string} */
    const number = await new Promise((resolve, reject) => {
      server.stdio[3]?.once('data', (data) => resolve(String(data).trim()));
      server.once('exit', (status) => reject(new SetupError(`Xvfb stopped with status ${status}.`)));
    });
    const { WAYLAND_DISPLAY: _wayland, ...env } = process.env;
    return await work({ ...env, DISPLAY: `:${number}`, XDG_SESSION_TYPE: 'x11' });
  } finally {
    server.kill();
  }
}
