// Windows refuses to rename a file, or over one, that a program has open, and says only that access is denied. Virus
// scanners and indexers open every new file for a moment.
import { ifPossible, systemCode } from './errors';
import { fs } from './fs';
import { type Stats, inspectIfThere } from './inspect';
import { system } from './system/system';

/** About a second in all. */
const pausesMs = [10, 20, 40, 80, 150, 300, 400];
/** A refusal that no holder explains is tried again only this often, in case the holder has just let go. */
const unexplainedTries = 2;

const sleeper = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

const isRefusal = (error: unknown) => ['EPERM', 'EACCES', 'EBUSY'].includes(systemCode(error) ?? '');

/**
 * Does `rename`, and again while one of `paths` is held. The holder may change a file meanwhile, so whatever must be
 * true of one is checked inside `rename`. If the hold lasts, the error is an EBUSY whose reason names the file.
 */
export function whenLetGo<T>(paths: readonly [from: string, to?: string], rename: () => T): T {
  if (process.platform !== 'win32') return rename();
  for (let tries = 0, unexplained = 0; ; tries++) {
    try {
      return rename();
    } catch (error) {
      if (!isRefusal(error) || 'reason' in (error as Error)) throw error;
      const held = paths.findLast((path) => path !== undefined && ifPossible(() => system().isHeld(path)));
      // An open file holds every folder above it, and nothing tells which file it is.
      const isFolder = ifPossible(() => inspectIfThere(paths[0]))?.isDirectory();
      const pauseMs =
        held !== undefined || isFolder || unexplained++ < unexplainedTries ? pausesMs[tries] : undefined;
      if (pauseMs !== undefined) Atomics.wait(sleeper, 0, 0, pauseMs);
      else if (held !== undefined) throw explained(error, `${held} is open in another program`, 'EBUSY');
      else throw isFolder ? explained(error, 'something in it is open in a program, or is not yours') : error;
    }
  }
}

function explained(error: unknown, reason: string, code = systemCode(error)): Error {
  return Object.assign(error as Error, { code, reason });
}

/** Windows, unlike the others, does not replace a file that is read-only. */
export const isReadOnlyOnWindows = (stats: Stats) => process.platform === 'win32' && !(stats.mode & 0o200n);

export function renameOverReadOnly(from: string, to: string): void {
  fs.chmodSync(to, 0o666);
  try {
    fs.renameSync(from, to);
  } catch (error) {
    ifPossible(() => fs.chmodSync(to, 0o444));
    throw error;
  }
}
