// A path on a server may run on through an archive, as one on a disk does. That is read from a copy.
import { join } from 'node:path';
import { couldNot } from '@shared/failure';
import { paths } from '@workers/relay/anywhere';
import { askAbout } from '../helpers/patience';
import { askServer } from '../servers/process';
import { archiveProvider } from './archive-provider';
import { copyFromServer } from './server-copies';

/** The file that `folder` is, or lies in. Undefined if the nearest thing on its way is a folder. */
export async function fileOnTheWay(folder: string, signal?: AbortSignal): Promise<string | undefined> {
  const facts = await askServer('facts', { path: folder, followsLink: true }, signal);
  if (facts) return facts.kind === 'file' ? folder : undefined;
  return paths.parent(folder) === folder ? undefined : fileOnTheWay(paths.parent(folder), signal);
}

/** What serves `path`, which is `file` or lies in it, and the way between the two kinds of path. */
export async function openOnServer(file: string, path: string, signal?: AbortSignal) {
  const copy = await copyFromServer(file, signal);
  const here = (there: string) => join(copy, there.slice(file.length));
  const there = (local: string) =>
    paths.join(
      file,
      ...paths
        .parts(local)
        .slice(paths.parts(copy).length)
        .map(({ name }) => name),
    );
  const resolved = await askAbout(copy, 'resolveInside', here(path));
  if (!('location' in resolved))
    throw couldNot('not-a-folder', 'open', file, 'it is neither a folder nor an archive');
  return { provider: archiveProvider({ ...resolved.location, isZip: false }), here, there };
}
