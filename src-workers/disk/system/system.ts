import { createRequire } from 'node:module';
import type Koffi from 'koffi';
import { builtFile } from '../../built-file';
import type { SystemCalls } from './calls';
import { linuxCalls } from './linux';
import { macosCalls } from './macos';
import { portableCalls } from './portable';
import { windowsCalls } from './windows';

const byPlatform: Partial<Record<NodeJS.Platform, (koffi: typeof Koffi) => SystemCalls>> = {
  linux: linuxCalls,
  darwin: macosCalls,
  win32: windowsCalls,
};

let loaded: SystemCalls | undefined;

function load(): SystemCalls {
  const bind = byPlatform[process.platform];
  if (!bind || process.env.TWINDECK_NO_NATIVE) return portableCalls;
  try {
    return bind(createRequire(builtFile('app.cjs'))('koffi') as typeof Koffi);
  } catch {
    // There is no binary for this machine. Each job that is the worse for it says so.
    return portableCalls;
  }
}

/** Loading takes some 25 ms in each thread, so it waits for the first call. */
export const system = (): SystemCalls => (loaded ??= load());
