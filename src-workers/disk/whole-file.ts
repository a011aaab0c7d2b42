import { basename, dirname } from 'node:path';
import { promisify } from 'node:util';
import { UserError } from '@shared/failure';
import { formatBytes } from '@shared/text/format';
import { applyAccess, attributesAt } from './attributes';
import { Draft } from './draft';
import { diskError, tolerating } from './errors';
import { fs } from './fs';
import { inspect } from './inspect';
import { discardLeftovers } from './leftovers';
import { native, realPath } from './lossless';
import { requireValidName } from './names';
import { privateMode, readWithoutBlocking } from './open';

export type Content =
  string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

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

/** The file that a save to `path` would replace, if there is one. */
function replacedBy(path: string) {
  const real = tolerating(['ENOENT'], () => realPath(path));
  if (real === undefined) return undefined;
  const stats = inspect(real);
  if (!stats.isFile())
    throw new UserError('bad-input', `Could not save ${path}: it is not an ordinary file.`, path);
  fs.accessSync(native(real), fs.constants.W_OK);
  const attributes = attributesAt(real, stats);
  // As with any write, a program's privileges do not pass to new content.
  const extended = attributes.extended?.filter(([name]) => name !== 'security.capability');
  return { path: real, attributes: { ...attributes, extended } };
}

/**
 * Saves through a draft. An existing file's owner, group, mode and extended attributes pass on as they do to a copy,
 * a link stays a link to the saved file, and a read-only file is refused. Throws a UserError.
 */
export async function writeWholeFile(path: string, content: Content): Promise<void> {
  let draft: Draft | undefined;
  try {
    // Node would make a con.txt that no other program can open or remove.
    if (process.platform === 'win32') requireValidName(basename(path));
    const old = replacedBy(path);
    const target = old?.path ?? path;
    discardLeftovers(dirname(target));
    draft = Draft.beside(target);
    const file = draft.open(old ? privateMode : 0o666);
    const pieces = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
    for await (const piece of pieces) await promisify(fs.writeFile)(file.descriptor, piece);
    // The disk is the one that held the old file's attributes, so it can hold them again.
    if (old) applyAccess(file, fs.fstatSync(file.descriptor, { bigint: true }), old.attributes, () => {});
    await promisify(fs.fsync)(file.descriptor);
    draft.close(true);
    draft.overwrite(target);
  } catch (error) {
    throw diskError(error, 'save', path);
  } finally {
    draft?.abandon();
  }
}
