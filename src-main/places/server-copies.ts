// Copies of files on servers that are read in place: an archive that a pane has entered, or a search's preview.
import { join } from 'node:path';
import { maxViewedBytes } from '@shared/archives/limits';
import { couldNot } from '@shared/failure';
import { legalName } from '@shared/files/legal-name';
import { formatBytes } from '@shared/text/format';
import { fs } from '@workers/disk/fs';
import { native } from '@workers/disk/lossless';
import { paths } from '@workers/relay/anywhere';
import { askServer } from '../servers/process';
import { makePrivateFolder, removePrivateFolder } from './private-folders';
import type { Fetching } from './provider';

const mostKept = 4;

/** The last that was asked for comes last. */
const copies = new Map<string, { readonly folder: string; readonly copy: Promise<string> }>();

/** Gives whether the copy was cut short. */
export async function fetchFromServer(
  path: string,
  { target, limitBytes, mayCut }: Fetching,
  signal?: AbortSignal,
) {
  const facts = await askServer('facts', { path, followsLink: true }, signal);
  // Opening a pipe would leave the server waiting for good.
  if (facts?.kind !== 'file')
    throw couldNot(
      facts ? 'other' : 'not-found',
      'open',
      path,
      facts ? 'it is not an ordinary file' : 'it does not exist',
    );
  if (facts.sizeBytes > limitBytes && !mayCut)
    throw couldNot(
      'too-large',
      'show',
      path,
      `it is larger than ${formatBytes(limitBytes)}. F5 copies it here`,
    );
  try {
    await askServer('copyFile', { from: path, to: target, isNew: true, mayChange: true, limitBytes }, signal);
  } catch (error) {
    await askServer('discard', target);
    throw error;
  }
  // As one from an archive, so that no program saves what would go nowhere.
  await fs.promises.chmod(native(target), 0o400);
  return facts.sizeBytes > limitBytes;
}

/** Of the whole file, or of its first `limitBytes`. It is fetched again only once the file has changed. */
export async function copyFromServer(
  path: string,
  signal?: AbortSignal,
  limitBytes?: number,
): Promise<string> {
  const facts = await askServer('facts', { path, followsLink: true }, signal);
  const key = JSON.stringify([path, facts?.stamp, Math.min(limitBytes ?? Infinity, facts?.sizeBytes ?? 0)]);
  function fetch() {
    const folder = makePrivateFolder();
    const target = join(folder, legalName(paths.name(path)));
    const fetching = { target, limitBytes: limitBytes ?? maxViewedBytes, mayCut: limitBytes !== undefined };
    const copy = fetchFromServer(path, fetching, signal).then(
      () => target,
      (error: unknown) => (copies.delete(key), removePrivateFolder(folder).then(() => Promise.reject(error))),
    );
    return { folder, copy };
  }
  const kept = copies.get(key) ?? fetch();
  copies.delete(key);
  copies.set(key, kept);
  for (const [oldest, { folder }] of [...copies].slice(0, -mostKept)) {
    copies.delete(oldest);
    await removePrivateFolder(folder);
  }
  return kept.copy;
}
