import { tolerating, unsupported } from './errors';
import { fs } from './fs';
import { native } from './lossless';

/** Opening a FIFO would otherwise wait for a writer. */
export const readWithoutBlocking = fs.constants.O_RDONLY | (fs.constants.O_NONBLOCK ?? 0);
export const readWithoutFollowing = readWithoutBlocking | (fs.constants.O_NOFOLLOW ?? 0);

export const privateMode = 0o600;

export function withOpen<T>(
  path: string,
  flags: string | number,
  work: (descriptor: number) => T,
  mode = privateMode,
): T {
  const descriptor = fs.openSync(native(path), flags, mode);
  try {
    return work(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Makes a closed file, or a folder's entries, survive a power cut, where the system allows it. */
export function flush(path: string): void {
  // Windows flushes only through a handle that may write.
  const flags = process.platform === 'win32' ? 'r+' : 'r';
  tolerating([...unsupported, 'EACCES', 'EISDIR', 'EBUSY'], () => withOpen(path, flags, fs.fsyncSync));
}
