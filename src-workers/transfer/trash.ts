// The freedesktop.org trash, which Linux desktops share: https://specifications.freedesktop.org/trash-spec/
import { randomInt } from 'node:crypto';
import { basename, dirname, join, relative } from 'node:path';
import { splitExtension } from '@shared/files/paths';
import { CancelledError } from '@shared/jobs/control';
import { formatDateTime } from '@shared/text/format';
import { tryRenameUnlocking } from '../disk/claim';
import { reasonOf, systemCode, tolerating } from '../disk/errors';
import { fs } from '../disk/fs';
import {
  type Stats,
  ancestorsOf,
  arrivalAt,
  follow,
  inspect,
  inspectIfThere,
  realLocation,
  topMost,
} from '../disk/inspect';
import { native, pathToBytes, realPath } from '../disk/lossless';
import { withOpen } from '../disk/open';
import { deleteInstead } from './delete';
import type { Supervisor } from './supervisor';

class NoTrashError extends Error {}

interface Trash {
  readonly folder: string;
  /** On other disks than the home's, paths are noted from this mount point, so that it can change. */
  readonly top?: string;
}

const stickyBit = 0o1000n;
/** At most four bytes each, which leaves room for a number, an extension and ".trashinfo". */
const longestStemCharacters = 48;
const longestPlainNameBytes = 230;
/** Beyond this, numbers are drawn: counting past thousands of files of one name would take quadratic time. */
const namesakesInOrder = 20;

function isOwnFolder(path: string, uid: number): boolean {
  tolerating(['EEXIST'], () => fs.mkdirSync(native(path), 0o700));
  const stats = inspect(path);
  return stats.isDirectory() && Number(stats.uid) === uid;
}

function trashFor(location: string, homeTrash: string): Trash {
  const { dev } = inspect(dirname(location));
  const home = [homeTrash, ...ancestorsOf(homeTrash)].find(follow);
  if (home && follow(home)?.dev === dev) return { folder: homeTrash };

  let top = dirname(location);
  while (top !== dirname(top) && inspect(dirname(top)).dev === dev) top = dirname(top);
  const uid = process.geteuid?.() ?? 0;
  const shared = inspectIfThere(join(top, '.Trash'));
  const mine = join(top, '.Trash', String(uid));
  if (
    shared?.isDirectory() &&
    shared.mode & stickyBit &&
    tolerating(['EACCES'], () => isOwnFolder(mine, uid))
  )
    return { folder: mine, top };
  const folder = join(top, `.Trash-${uid}`);
  if (!isOwnFolder(folder, uid)) throw new NoTrashError(`${folder} is not a folder of yours.`);
  return { folder, top };
}

function describe(location: string, { top }: Trash): string {
  const escaped = pathToBytes(top === undefined ? location : relative(top, location))
    .toString('latin1')
    .replace(/[^\w/.~-]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`);
  const now = new Date();
  const date = `${formatDateTime(now.getTime()).replace(' ', 'T')}:${String(now.getSeconds()).padStart(2, '0')}`;
  return `[Trash Info]\nPath=${escaped}\nDeletionDate=${date}\n`;
}

/** Creating the note is what claims a name, also against other programs. */
function reserveName(location: string, trash: Trash): { infoFile: string; to: string } {
  const name = basename(location);
  const shorten = (text: string, characters: number) => Array.from(text).slice(0, characters).join('');
  let [stem, extension] = splitExtension(name);
  if (pathToBytes(name).length > longestPlainNameBytes)
    [stem, extension] = [shorten(stem, longestStemCharacters), shorten(extension, 8)];
  for (let count = 1; ; count = count < namesakesInOrder ? count + 1 : randomInt(namesakesInOrder, 1e9)) {
    const entry = [stem, count > 1 && count, extension].filter(Boolean).join('.');
    const infoFile = join(trash.folder, 'info', `${entry}.trashinfo`);
    const to = join(trash.folder, 'files', entry);
    if (inspectIfThere(to) || !tolerating(['EEXIST'], () => withOpen(infoFile, 'wx', () => true))) continue;
    try {
      fs.writeFileSync(native(infoFile), describe(location, trash));
    } catch (error) {
      fs.unlinkSync(native(infoFile));
      throw error;
    }
    return { infoFile, to };
  }
}

function prepare(location: string, homeTrash: string) {
  try {
    const trash = trashFor(location, homeTrash);
    for (const part of ['files', 'info'])
      fs.mkdirSync(native(join(trash.folder, part)), { recursive: true, mode: 0o700 });
    const real = realPath(trash.folder);
    if (`${location}/`.startsWith(`${real}/`)) throw new NoTrashError('It is in the trash already.');
    if (real.startsWith(`${location}/`)) throw new NoTrashError('The trash itself is inside it.');
    return reserveName(location, trash);
  } catch (error) {
    if (systemCode(error) === undefined) throw error;
    throw new NoTrashError(`The trash of this disk cannot be used: ${reasonOf(error)}.`);
  }
}

function moveToTrash(path: string, stats: Stats, homeTrash: string, supervisor: Supervisor): void {
  // Where nothing can be removed, offering to delete it for good would only mislead.
  fs.accessSync(native(dirname(path)), fs.constants.W_OK);
  const { infoFile, to } = prepare(realLocation(path), homeTrash);
  try {
    if (!tryRenameUnlocking(path, stats, { path: to }))
      throw new NoTrashError('The trash is on another disk.');
  } catch (error) {
    fs.unlinkSync(native(infoFile));
    throw error;
  }
  supervisor.record({ kind: 'trashed', from: path, infoFile, ...arrivalAt(to, stats) });
  supervisor.progress.addDone(0, 1);
}

/** Nothing is deleted for good without a yes. */
export function offerDeletion(
  { path, message }: { path: string; message: string },
  supervisor: Supervisor,
  recheck?: () => void,
): void {
  const choice = supervisor.ask({ kind: 'no-trash', path, message });
  if (choice === 'cancel') throw new CancelledError();
  if (choice === 'delete') recheck?.();
  supervisor.progress.addTotal(0, -1);
  if (choice === 'delete') deleteInstead(path, supervisor);
  else supervisor.report(path, `It was kept. ${message}`);
}

/** `check` throws if the item must stay. It runs again after any pause or question, since those can last hours. */
export function trashOne(path: string, homeTrash: string, supervisor: Supervisor, check?: () => void): void {
  supervisor.attempt('move it to the trash', path, () => {
    check?.();
    try {
      moveToTrash(path, inspect(path), homeTrash, supervisor);
    } catch (error) {
      if (!(error instanceof NoTrashError)) throw error;
      offerDeletion({ path, message: error.message }, supervisor, check);
    }
  });
}

export function trashAll(
  { paths, homeTrash }: { paths: readonly string[]; homeTrash: string },
  supervisor: Supervisor,
): void {
  const roots = topMost(paths);
  supervisor.progress.addTotal(0, roots.length);
  supervisor.progress.markTotalFinal();
  for (const path of roots) trashOne(path, homeTrash, supervisor);
}
