import { isServerPath } from '@shared/servers/address';
import { diskError } from '../disk/errors';
import { fs } from '../disk/fs';
import { native } from '../disk/lossless';
import { readWithoutBlocking } from '../disk/open';
import { type OpenFile, type OpenMode, factsOnDisk } from './facts';
import type { Session } from './session';
import type { Sessions } from './sessions';

/** One request to the servers' process, as its task sees it. */
export interface Call {
  readonly sessions: Sessions;
  readonly signal: AbortSignal;
  /** Of the server that holds the path. */
  session(path: string): Promise<Session>;
  /** Adds to the progress of the caller's job. */
  advance(bytes: number): void;
  /** Waits while that job is paused, and throws once the call is given up. */
  checkpoint(): Promise<void> | void;
}

async function openOnDisk(path: string, how: OpenMode): Promise<OpenFile> {
  const explained = <T>(work: Promise<T>) =>
    work.catch((error: unknown) => Promise.reject(diskError(error, how === 'read' ? 'read' : 'write', path)));
  const flags = { read: readWithoutBlocking, new: 'wx', again: 'r+', emptied: 'w+' }[how];
  const file = await explained(fs.promises.open(native(path), flags, 0o600));
  return {
    facts: async () => factsOnDisk(await explained(file.stat({ bigint: true }))),
    read: async (into, position) => (await explained(file.read(into, 0, into.length, position))).bytesRead,
    async write(bytes, position) {
      for (let at = 0; at < bytes.length;)
        at += (await explained(file.write(bytes, at, bytes.length - at, position + at))).bytesWritten;
    },
    close: () => explained(file.close()),
  };
}

export async function openAnywhere(
  path: string,
  how: OpenMode,
  call: Call,
  mode?: number,
): Promise<OpenFile> {
  return isServerPath(path) ? (await call.session(path)).open(path, how, mode) : openOnDisk(path, how);
}

export async function withReadFile<T>(
  path: string,
  call: Call,
  work: (file: OpenFile) => Promise<T>,
): Promise<T> {
  const file = await openAnywhere(path, 'read', call);
  try {
    return await work(file);
  } finally {
    // Nothing was written, so nothing depends on it. Windows would not remove a file that is still open.
    const closing = file.close().catch(() => {});
    if (!isServerPath(path)) await closing;
  }
}
