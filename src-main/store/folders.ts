import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Where settings, history, scores and the log live. The app and the command line agree on it. */
export function dataFolder(): string {
  const { TWINDECK_HOME, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (TWINDECK_HOME) return resolve(TWINDECK_HOME);
  if (process.platform === 'win32') return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Twindeck');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Twindeck');
  return join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'Twindeck');
}

/** Where data lives that can be made again. */
export function cacheFolder(): string {
  const { TWINDECK_HOME, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  if (TWINDECK_HOME) return resolve(TWINDECK_HOME, 'cache');
  if (process.platform === 'win32')
    return join(LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'Twindeck', 'Cache');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'Twindeck');
  return join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'Twindeck');
}
