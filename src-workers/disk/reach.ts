import { diskError, ifPossible } from './errors';
import { fs } from './fs';
import { native } from './lossless';

/** Returns once the disk that holds `path` has answered, if only with an error. The system never answers this from memory for a share. */
export function knock(path: string): void {
  ifPossible(() => fs.statfsSync(native(path)));
}

/** Throws a UserError. */
export function requireReadable(path: string): void {
  try {
    fs.accessSync(native(path), fs.constants.R_OK);
  } catch (error) {
    throw diskError(error, 'open', path);
  }
}
