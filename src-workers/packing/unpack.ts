// The tasks of a transfer thread that take files out of archives.
import { basename, dirname } from 'node:path';
import { withoutArchiveEnding } from '@shared/archives/file-names';
import { UserError } from '@shared/failure';
import { refusalIn } from '@shared/places/place';
import { isServerPath } from '@shared/servers/address';
import type { Change } from '@shared/transfer/changes';
import { diskError } from '../disk/errors';
import { fs } from '../disk/fs';
import { follow, identityOf, inspect } from '../disk/inspect';
import { native, realPath } from '../disk/lossless';
import { requireValidName } from '../disk/names';
import { Earlier } from '../transfer/earlier';
import { makeFolders } from '../transfer/naming';
import { checkTargetFolder, followOrExplain } from '../transfer/plan';
import type { Source, Supervisor } from '../transfer/supervisor';
import { ArchiveChild } from '../archives/archive-child';
import { locate } from '../archives/locate';
import type { ArchiveSettings } from '../archives/placed';
import { withCancelSignal } from './cancel-signal';
import { UnpackProgress } from './unpack-progress';
import { type Order, Unpacker } from './unpacker';

export interface Unpacking {
  /** Whole paths, which lead through archives. */
  readonly sources: readonly string[];
  /** The sources are archives to unpack, and not items to copy out. */
  readonly isWhole: boolean;
  readonly folder: string;
  /** `folder` was typed, and may instead be the new path of the only source. */
  readonly mayBeName?: boolean;
  /** A new name for the only source. */
  readonly name?: string;
  /** Each archive goes into a folder named after it. */
  readonly separately?: boolean;
  /** Read each file back from the disk. */
  readonly verify?: boolean;
  readonly flushes?: boolean;
}

export interface UnpackPlan {
  readonly orders: readonly Order[];
  readonly folder: string;
  readonly verify: boolean;
  /** Each file is on the disk before it gets its name, as it must be if its entry is to be removed. */
  readonly flushes?: boolean;
  readonly isMissing: boolean;
  /** The archives, which the job must not overwrite. */
  readonly archives: readonly Source[];
}

export function whyNoArchive(path: string): UserError {
  try {
    fs.accessSync(native(path), fs.constants.R_OK);
    return new UserError(
      'bad-input',
      `${path} is not a zip, tar, gz, bz2, xz, zst, 7z, rar, cab or iso archive.`,
      path,
    );
  } catch (error) {
    return diskError(error, 'open', path);
  }
}

/** Without an ending to drop, the folder would have the archive's own name. */
function folderNameFor(archive: string): string {
  const name = withoutArchiveEnding(basename(archive));
  return name === basename(archive) || /^\.+$/.test(name) ? `${basename(archive)} unpacked` : name;
}

/** Throws a UserError if it cannot begin. Writes nothing. */
export function planUnpack(unpacking: Unpacking): UnpackPlan {
  const { sources, isWhole, separately } = unpacking;
  const isName =
    unpacking.mayBeName && sources.length === 1 && !followOrExplain(unpacking.folder)?.isDirectory();
  const folder = isName ? dirname(unpacking.folder) : unpacking.folder;
  const name = isName ? basename(unpacking.folder) : unpacking.name;
  if (name !== undefined) requireValidName(name);
  const isMissing = !checkTargetFolder(folder);
  const orders = new Map<string, Order & { chosen: string[] }>();
  for (const source of new Set(sources)) {
    if (isServerPath(source)) throw refusalIn('server', 'unpack or test a whole archive');
    const location = locate(source);
    if (!location || (!isWhole && location.inner === '')) throw whyNoArchive(source);
    const { file, inner } = location;
    const key = isWhole ? source : file;
    const order = orders.get(key) ?? {
      file,
      isWhole,
      chosen: [],
      name: separately ? folderNameFor(source) : name,
    };
    orders.set(key, order).get(key)?.chosen.push(inner);
  }
  const archives = [...orders.values()]
    .flatMap(({ file }) => [file, realPath(file)])
    .map((path) => ({ path, identity: identityOf(inspect(path)) }));
  const { verify = false, flushes } = unpacking;
  return { orders: [...orders.values()], folder, verify, flushes, isMissing, archives };
}

/** Gives the settings, with the passwords that were typed on the way. */
export async function unpack(
  {
    plan,
    settings,
    earlier,
  }: { plan: UnpackPlan; settings: Record<string, ArchiveSettings>; earlier?: readonly Change[] },
  supervisor: Supervisor,
) {
  const { orders, folder, verify, flushes } = plan;
  const { control, progress } = supervisor;
  makeFolders(folder, supervisor);
  const sizes = orders.map(({ file }) => Number(follow(file)?.size ?? 0));
  progress.addTotal(sizes.reduce((sum, size) => sum + size, 0));
  progress.markTotalFinal();
  const child = await ArchiveChild.take();
  const shop = { folder, verify, flushes, earlier: new Earlier(earlier), supervisor, child, settings };
  try {
    await withCancelSignal(control, async (signal) => {
      for (const [index, order] of orders.entries()) {
        const share = new UnpackProgress(progress, sizes[index] ?? 0);
        const open = () => new Unpacker(order, { ...shop, signal }, share);
        await supervisor.attempt('open it', order.file, open)?.unpack();
      }
    });
  } finally {
    child.release();
  }
  return settings;
}
