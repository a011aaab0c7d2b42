// Looks at a path, whether it is on a disk or on a server.
import { isNamedLikeArchive } from '@shared/archives/file-names';
import { UserError } from '@shared/failure';
import { pathsFor } from '@shared/files/paths';
import { isServerPath } from '@shared/servers/address';
import { diskError, ifPossible, tolerating } from '../disk/errors';
import { fs } from '../disk/fs';
import { childOf, follow, inspectIfThere } from '../disk/inspect';
import { readFolder, readLink } from '../disk/lossless';
import { readWithoutBlocking, withOpen } from '../disk/open';
import type { Copying } from '../servers/copy-file';
import { type Facts, type Listed, factsOnDisk } from '../servers/facts';
import type { AskServer } from '../servers/tasks';

export const paths = pathsFor(process.platform);

function explaining<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw diskError(error, 'open', path);
  }
}

/** Undefined if there is nothing. */
export async function factsAt(path: string, ask: AskServer, followsLink = false): Promise<Facts | undefined> {
  if (isServerPath(path)) return ask('facts', { path, followsLink });
  const stats = explaining(path, () =>
    tolerating(['ENOTDIR'], () => (followsLink ? follow : inspectIfThere)(path)),
  );
  return stats && factsOnDisk(stats);
}

export async function listAt(folder: string, ask: AskServer): Promise<Listed[]> {
  if (isServerPath(folder)) return ask('list', folder);
  return explaining(folder, () =>
    readFolder(folder).flatMap(({ name }) => {
      const stats = inspectIfThere(childOf(folder, name));
      return stats ? { ...factsOnDisk(stats), name } : [];
    }),
  );
}

export async function linkTargetAt(path: string, ask: AskServer): Promise<string> {
  return isServerPath(path) ? ask('readLink', { path }) : explaining(path, () => readLink(path));
}

const smallBytes = 64 * 1024;

/** For a small file on a disk. Undefined if it has to be read the long way, which also explains any failure. */
export function readIfSmall(path: string, { sizeBytes, stamp }: Facts): Copying['read'] {
  if (sizeBytes > smallBytes || isServerPath(path)) return undefined;
  return ifPossible(() =>
    withOpen(path, readWithoutBlocking, (file) => {
      // One more shows a file that has grown, or that does not tell its size.
      const bytes = new Uint8Array(sizeBytes + 1);
      const count = fs.readSync(file, bytes);
      const facts = factsOnDisk(fs.fstatSync(file, { bigint: true }));
      return count === sizeBytes && facts.stamp === stamp
        ? { bytes: bytes.subarray(0, count), facts }
        : undefined;
    }),
  );
}

/** Drops repeats, and paths that lie in another of the list. */
export function outermost(chosen: readonly string[]): string[] {
  const all = new Set(chosen);
  const isInside = (path: string): boolean =>
    paths.parent(path) !== path && (all.has(paths.parent(path)) || isInside(paths.parent(path)));
  return [...all].filter((path) => !isInside(path));
}

/** For a folder that a server does not have. */
export async function refuseIfInArchive(folder: string, ask: AskServer): Promise<void> {
  const parts = isServerPath(folder)
    ? paths.parts(folder).filter(({ name }) => isNamedLikeArchive(name))
    : [];
  for (const { path } of parts)
    if ((await factsAt(path, ask, true))?.kind === 'file')
      throw new UserError(
        'read-only',
        `${path} is an archive on a server, which can only be opened, copied from and searched as a whole. Copy it to a disk first.`,
        path,
      );
}
