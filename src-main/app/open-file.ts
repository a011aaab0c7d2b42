import { spawn } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { shell } from 'electron';
import { UserError } from '@shared/failure';
import { native, pathToBytes } from '@workers/disk/lossless';
import { askAbout } from '../helpers/patience';

/** xdg-open may live as long as the application does, so one that has not failed by now has worked. */
const failureWindowMs = 2000;

/** Arguments must be UTF-8, but a URL can carry any byte. */
function openableName(path: string): string {
  if (typeof native(path) === 'string') return path;
  const escaped = [...pathToBytes(path)].map((byte) =>
    byte === 0x2f ? '/' : `%${byte.toString(16).padStart(2, '0')}`,
  );
  return new URL(escaped.join(''), pathToFileURL('/')).href;
}

/** `shell.openPath` never settles on Linux. Resolves to the reason for a failure, or to '' as that does. */
function xdgOpen(path: string): Promise<string> {
  return new Promise((resolve) => {
    const child = spawn('xdg-open', [openableName(path)], { detached: true, stdio: 'ignore' });
    child.on('error', () => resolve('xdg-open is missing. Install xdg-utils'));
    child.on('exit', (status) => resolve(status ? 'no application is set up for this kind of file' : ''));
    child.unref();
    setTimeout(resolve, failureWindowMs, '');
  });
}

/** Opens a file or folder, given by its absolute path, with its associated application. */
export async function openFile(path: string): Promise<void> {
  await askAbout(path, 'requireReadable', path);
  const reason = await (process.platform === 'linux' ? xdgOpen(path) : shell.openPath(path));
  if (reason) throw new UserError('other', `Could not open ${path}: ${reason}.`, path);
}
