// One side of a comparison that has to be asked and waited for: a server, an archive, or the disk that faces one.
import { createHash } from 'node:crypto';
import { type Failure, UserError, failureOf } from '@shared/failure';
import { Entries } from '@shared/files/entries';
import { inParallel } from '@shared/in-parallel';
import { isServerPath } from '@shared/servers/address';
import { requestsAtOnce } from '@shared/servers/limits';
import type { ArchiveChild } from '../archives/archive-child';
import type { Location } from '../archives/locate';
import type { ArchiveSettings } from '../archives/placed';
import { innerOf, wholePath } from '../archives/whole-path';
import { fs } from '../disk/fs';
import { isHousekeeping } from '../disk/housekeeping';
import { native } from '../disk/lossless';
import { maxRulesBytes } from '../find/gitignore';
import { factsAt, linkTargetAt, listAt, paths } from '../relay/anywhere';
import type { Trip } from '../relay/trip';
import type { Listed } from '../servers/facts';
import { isOutage } from '../servers/refusals';

export interface Shelved extends Listed {
  readonly linkTarget?: string;
}

/** Paths are whole. */
export interface Shelf {
  readonly kind: 'disk' | 'server' | 'archive';
  list(folder: string, isRoot: boolean): Promise<Shelved[]>;
  /** Whether something answers to a spelling that was not listed. */
  has(path: string): Promise<boolean>;
  rulesIn(path: string): Promise<Uint8Array>;
  /** Tells each file's SHA-256, or why it has none. */
  digest(files: readonly string[], tell: (path: string, digest: string | Failure) => void): Promise<void>;
}

export function shelfAt(root: string, { ask, supervisor }: Trip): Shelf {
  const isServer = isServerPath(root);
  const checkpoint = () => supervisor.control.checkpoint();
  return {
    kind: isServer ? 'server' : 'disk',
    async list(folder, isRoot) {
      const all: Shelved[] = await listAt(folder, ask);
      const links = all.filter(({ kind, flaw }) => kind === 'link' && !flaw);
      await inParallel(links, requestsAtOnce, async (link) =>
        Object.assign(
          link,
          await linkTargetAt(paths.join(folder, link.name), ask).then(
            (linkTarget) => ({ linkTarget }),
            (error: unknown) =>
              isOutage(error) ? Promise.reject(error) : { flaw: failureOf(error).message },
          ),
        ),
      );
      return isRoot && !isServer ? all.filter(({ name }) => !isHousekeeping(folder, name)) : all;
    },
    has: async (path) => (await factsAt(path, ask)) !== undefined,
    rulesIn: (path) =>
      isServer ? ask('readStart', { path, lengthBytes: maxRulesBytes }) : fs.promises.readFile(native(path)),
    digest: (files, tell) =>
      inParallel(files, isServer ? 8 : 2, async (path) => {
        checkpoint();
        const explain = (error: unknown) => (isOutage(error) ? Promise.reject(error) : failureOf(error));
        tell(path, await ask('digest', path).catch(explain));
      }),
  };
}

export function archiveShelf(
  location: Location,
  settings: Record<string, ArchiveSettings>,
  child: ArchiveChild,
  signal: AbortSignal,
  checkpoint: () => void,
): Shelf {
  const { file } = location;
  /** The child does one thing at a time. */
  let turn: Promise<unknown> = Promise.resolve();
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = turn.then(work);
    turn = result.catch(() => {});
    return result;
  }

  async function list(folder: string): Promise<Shelved[]> {
    const browsing = { ...location, inner: innerOf(file, folder), settings, insists: true };
    const all: Shelved[] = [];
    for await (const listing of child.run('list', browsing, signal)) {
      const entries = new Entries(listing, paths);
      for (let index = 0; index < entries.count; index++) {
        const kind =
          (['link', 'folder', 'special'] as const).find((each) => entries.is(index, each)) ?? 'file';
        const [sizeBytes, modifiedMs] = [listing.sizesBytes[index] || 0, listing.modifiedMs[index] ?? NaN];
        const linkTarget = listing.linkTargets[index];
        all.push({
          name: entries.name(index),
          kind,
          sizeBytes,
          modifiedMs,
          mode: listing.modes[index] || undefined,
          stamp: location.stamp,
          linkTarget,
        });
      }
      // What a damaged archive no longer lists must not pass for absent.
      if (listing.warnings[0])
        throw new UserError('bad-input', `${file} cannot be compared. ${listing.warnings[0]}`, file);
    }
    return all;
  }

  /** In one pass, since a solid archive can only be read from its start. */
  async function read(
    files: readonly string[],
    open: (path: string) => { take(bytes: Uint8Array): void; end(failure?: Failure): void },
  ) {
    const chosen = files.map((path) => innerOf(file, path));
    let current: ReturnType<typeof open> | undefined;
    for await (const piece of child.run('extract', { file, chosen, settings }, signal, checkpoint)) {
      if (piece.kind === 'heading') current = open(wholePath(file, piece.heading.inner ?? ''));
      else if (piece.kind === 'data') current?.take(piece.bytes);
      else if (piece.kind === 'end') current?.end(piece.failure);
    }
  }

  return {
    kind: 'archive',
    list: (folder) => inTurn(() => list(folder)),
    has: async () => false,
    async rulesIn(path) {
      const chunks: Uint8Array[] = [];
      let room = maxRulesBytes;
      const take = (bytes: Uint8Array) => void (room > 0 && (chunks.push(bytes), (room -= bytes.length)));
      const end = (failure?: Failure) => {
        if (failure) throw UserError.from(failure);
      };
      await inTurn(() => read([path], () => ({ take, end })));
      return Buffer.concat(chunks);
    },
    digest: (files, tell) =>
      read(files, (path) => {
        const hash = createHash('sha256');
        return {
          take: (bytes) => void hash.update(bytes),
          end: (failure) => tell(path, failure ?? hash.digest('hex')),
        };
      }),
  };
}
