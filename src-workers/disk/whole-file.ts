import { randomBytes } from 'node:crypto';
import { dirname, join } from 'node:path';
import { UserError } from '@shared/ipc/failure';
import { formatBytes } from '@shared/text/format';
import { codeOf, diskError } from './errors';
import { fs } from './fs';
import { native, pathFromBytes } from './lossless';

/** Opening a FIFO would otherwise wait for a writer. */
export const readWithoutBlocking = fs.constants.O_RDONLY | (fs.constants.O_NONBLOCK ?? 0);

/** Reads an ordinary file of at most `limitBytes`. Throws a UserError. */
export async function readWholeFile(path: string, limitBytes: number): Promise<Buffer> {
  try {
    const file = await fs.promises.open(native(path), readWithoutBlocking);
    try {
      const stats = await file.stat();
      if (stats.isDirectory()) throw new UserError('is-a-folder', `${path} is a folder, not a file.`, path);
      if (!stats.isFile()) throw new UserError('bad-input', `${path} is not an ordinary file.`, path);
      if (stats.size > limitBytes) {
        throw new UserError(
          'too-large',
          `${path} is ${formatBytes(stats.size)}; the limit is ${formatBytes(limitBytes)}.`,
          path,
        );
      }
      return await file.readFile();
    } finally {
      await file.close();
    }
  } catch (error) {
    throw diskError(error, 'read', path);
  }
}

/** An unused name beside `path`, on the same device, so that renaming it into place is atomic. */
export function temporarySibling(path: string): string {
  return join(dirname(path), `.twindeck-${randomBytes(6).toString('hex')}.part`);
}

async function existingFile(path: string) {
  try {
    const real = pathFromBytes(await fs.promises.realpath(native(path), 'buffer'));
    return { path: real, stats: await fs.promises.stat(native(real)) };
  } catch (error) {
    if (codeOf(error) === 'not-found') return undefined;
    throw error;
  }
}

/**
 * Saves a file so that a crash leaves either the old content or the new. An existing file keeps its mode
 * and owner, a link stays a link to the saved file, and a read-only file is refused. Throws a UserError.
 */
export async function writeWholeFile(
  path: string,
  content: string | Uint8Array | Iterable<string | Uint8Array>,
): Promise<void> {
  let temporary: string | undefined;
  try {
    const old = await existingFile(path);
    if (old) {
      if (!old.stats.isFile())
        throw new UserError('bad-input', `Could not save ${path}: it is not an ordinary file.`, path);
      await fs.promises.access(native(old.path), fs.constants.W_OK);
    }
    const sibling = temporarySibling(old?.path ?? path);
    const file = await fs.promises.open(native(sibling), 'wx', old ? 0o600 : 0o666);
    temporary = sibling;
    try {
      await fs.promises.writeFile(file, content);
      if (old) {
        // Only root may give a file away, and some disks have no owners or modes; the content still matters more.
        const unlessDenied = (error: unknown) =>
          codeOf(error) === 'denied' ? undefined : Promise.reject(error);
        await file.chown(old.stats.uid, old.stats.gid).catch(unlessDenied);
        await file.chmod(old.stats.mode).catch(unlessDenied);
      }
      await file.sync();
    } finally {
      await file.close();
    }
    await fs.promises.rename(native(temporary), native(old?.path ?? path));
  } catch (error) {
    if (temporary) await fs.promises.rm(native(temporary), { force: true });
    throw diskError(error, 'save', path);
  }
}
