// A zip that is about to be changed. A child process says what its entries are called, as it does for the panes.
import { UserError, failureOf } from '@shared/failure';
import { ArchiveChild } from '../archives/archive-child';
import type { Outlined } from '../archives/outline';
import type { ArchiveSettings } from '../archives/placed';
import { type Seekable, seekableFile } from '../archives/seekable';
import type { ZipLock } from '../archives/zip-ciphers';
import { type ZipDirectory, partsOf, readDirectory } from '../archives/zip-directory';
import { extraFields, extraId } from '../archives/zip-records';
import { diskError } from '../disk/errors';
import { fs } from '../disk/fs';
import { type Stats, inspect } from '../disk/inspect';
import { native, realPath } from '../disk/lossless';
import type { Supervisor } from '../transfer/supervisor';
import { withCancelSignal } from './cancel-signal';
import { ZipTree } from './zip-tree';

export interface OpenZip extends ZipDirectory {
  /** Where it really is, if a link leads to it. */
  readonly path: string;
  readonly stats: Stats;
  readonly source: Seekable;
  readonly tree: ZipTree;
  /** Whether any entry is. */
  readonly isEncrypted: boolean;
  /** How to encrypt new entries like the old. Asks for the password; undefined if the user gives none. */
  lock(): Promise<ZipLock | undefined>;
  /** Reads these entries of the zip that is to take its place, and gives what is wrong with them, if anything. */
  flawIn(draft: string, chosen: readonly string[]): Promise<string | undefined>;
  /** Lets go of the file early. */
  close(): void;
}

export interface ZipOpening {
  readonly file: string;
  /** Gains the password that the user gives. */
  readonly settings: Record<string, ArchiveSettings>;
}

export const changedMeanwhile = (file: string) =>
  new UserError(
    'busy',
    `Another program has changed ${file} meanwhile, so Twindeck has left it alone.`,
    file,
  );

function writablePath(file: string): string {
  try {
    fs.accessSync(native(file), fs.constants.R_OK | fs.constants.W_OK);
    return realPath(file);
  } catch (error) {
    throw diskError(error, 'change', file);
  }
}

/** The cheapest to read of those that can tell a wrong password. An empty one could let it through. */
function sampleAmong(entries: readonly Outlined[]): number {
  const costOf = ({ isEncrypted, sizeBytes }: Outlined) =>
    isEncrypted ? sizeBytes || Number.MAX_SAFE_INTEGER : Infinity;
  return entries.reduce(
    (best, entry, index) => (costOf(entry) < costOf(entries[best] ?? entry) ? index : best),
    0,
  );
}

/** Throws a UserError if the zip is not one that can be changed. */
export async function withOpenZip<T>(
  opening: ZipOpening,
  supervisor: Supervisor,
  work: (zip: OpenZip) => T | Promise<T>,
): Promise<T> {
  const { file, settings } = opening;
  const path = writablePath(file);
  const stats = inspect(path);
  const source = seekableFile(path);
  const child = await ArchiveChild.take();
  let isOpen = true;

  function close(): void {
    if (!isOpen) return;
    isOpen = false;
    child.release();
    source.close();
  }

  async function open(signal: AbortSignal): Promise<OpenZip> {
    const directory = readDirectory(source);
    const entries: Outlined[] = [];
    for await (const entry of child.run('outline', { file, settings }, signal)) entries.push(entry);
    if (entries.length !== directory.records.length) throw changedMeanwhile(file);

    async function lock(): Promise<ZipLock | undefined> {
      const index = sampleAmong(entries);
      const isAes = directory.records.some(({ central }) =>
        extraFields(partsOf(central).extra).some(({ id }) => id === extraId.aes),
      );
      for (;;) {
        try {
          let password: Uint8Array | undefined;
          for await (password of child.run('tryPassword', { file, settings, index }, signal));
          return password && { cipher: isAes ? 'aes' : 'classic', password };
        } catch (error) {
          if (!(error instanceof UserError) || error.code !== 'needs-password') throw error;
          const password = supervisor.askPassword(file, error.wasWrong ?? false);
          if (password === undefined)
            return void supervisor.report(file, `Nothing was added. ${error.message}`);
          settings[file] = { ...settings[file], password };
        }
      }
    }

    async function flawIn(draft: string, chosen: readonly string[]): Promise<string | undefined> {
      const extraction = { file: draft, chosen, settings: { [draft]: settings[file] ?? {} } };
      try {
        for await (const { failure } of child.run('check', extraction, signal))
          if (failure) return failure.message;
        return undefined;
      } catch (error) {
        return failureOf(error).message;
      }
    }

    const isEncrypted = entries.some((entry) => entry.isEncrypted);
    return {
      ...directory,
      path,
      stats,
      source,
      tree: new ZipTree(file, entries),
      isEncrypted,
      lock,
      flawIn,
      close,
    };
  }

  try {
    return await withCancelSignal(supervisor.control, async (signal) => {
      const zip = await open(signal).catch((error: unknown) => {
        if (!(error instanceof UserError) || error.path !== undefined) throw error;
        throw new UserError(error.code, `${file} was not changed. ${error.message}`, file);
      });
      return work(zip);
    });
  } finally {
    close();
  }
}

/** What is at each of these paths. 'nested' lies in another archive, or at least below a file. */
export function lookInZip(
  { inners, ...opening }: ZipOpening & { inners: readonly string[] },
  supervisor: Supervisor,
) {
  return withOpenZip(opening, supervisor, ({ tree }) =>
    inners.map((inner) => (tree.fileAbove(inner) === undefined ? tree.at(inner)?.kind : 'nested')),
  );
}
