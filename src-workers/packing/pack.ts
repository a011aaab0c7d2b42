// The tasks of a transfer thread that make an archive. It is written beside its place and renamed when whole.
import { basename, dirname, relative, sep } from 'node:path';
import type { PackFormat } from '@shared/archives/file-names';
import { UserError } from '@shared/failure';
import { CancelledError } from '@shared/jobs/control';
import { plural } from '@shared/text/format';
import { applyAccess, attributesAt } from '../disk/attributes';
import { untilClaimed } from '../disk/claim';
import { Draft } from '../disk/draft';
import { fs } from '../disk/fs';
import {
  type Stats,
  ancestorsOf,
  arrivalAt,
  childOf,
  freeSibling,
  identityOf,
  inspect,
  kindOf,
  stampOf,
  topMost,
} from '../disk/inspect';
import { discardLeftovers } from '../disk/leftovers';
import { native, pathToBytes, readFolder } from '../disk/lossless';
import { requireValidName } from '../disk/names';
import { privateMode, readWithoutFollowing, withOpen } from '../disk/open';
import { isTemporaryName } from '../disk/temporary';
import { type Berth, isFinal, land } from '../transfer/backup';
import { findSlot } from '../transfer/conflicts';
import { fileCounter } from '../transfer/file-counter';
import { makeFolders } from '../transfer/naming';
import { checkTargetFolder, inspectSources, sourcesOf } from '../transfer/plan';
import type { Supervisor } from '../transfer/supervisor';
import { chunkBytes } from '../archives/chunks';
import { ArchiveWriteError, type ArchiveWriter, type Packed } from '../archives/packed-file';
import { TarGzWriter } from '../archives/write-tar-gz';
import { ZipFileWriter } from '../archives/write-zip';
import type { Change } from '@shared/transfer/changes';

export interface Packing {
  /** Whole paths. Their names in the archive begin below the folder that holds them all. */
  readonly sources: readonly string[];
  readonly target: string;
  readonly format: PackFormat;
}

interface Found {
  readonly path: string;
  /** As counted in the job's totals. */
  readonly sizeBytes: number;
  readonly isFolder: boolean;
}

const writers = { zip: ZipFileWriter, 'tar.gz': TarGzWriter };

/** Throws a UserError if it cannot begin. Writes nothing. */
export function planPack({ sources, target }: Packing) {
  requireValidName(basename(target));
  const root = sources.find((source) => dirname(source) === source);
  if (root)
    throw new UserError('bad-input', `${root} is a whole disk. Choose the items in it instead.`, root);
  return {
    chosen: sourcesOf(sources, inspectSources(sources, 'pack')),
    isMissing: !checkTargetFolder(dirname(target)),
  };
}

/** Parents before their contents. The archive that is being replaced is left out. */
function survey(sources: readonly string[], replaced: Stats | undefined, supervisor: Supervisor): Found[] {
  const found: Found[] = [];
  const waiting = sources.toReversed();
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    const path = next;
    supervisor.attempt('pack it', path, () => {
      const stats = inspect(path);
      if (replaced && stats.ino !== 0n && identityOf(stats) === identityOf(replaced)) {
        if (stats.nlink > 1n) supervisor.report(path, 'It is a name of the archive that is being replaced.');
        return;
      }
      if (kindOf(stats) === 'special')
        return supervisor.report(path, 'It is a pipe, socket or device, which has no content to pack.');
      const isFolder = stats.isDirectory();
      const names = isFolder
        ? readFolder(path).flatMap(({ name }) => (isTemporaryName(name) ? [] : name))
        : [];
      for (const name of names.toSorted().toReversed()) waiting.push(childOf(path, name));
      const sizeBytes = stats.isFile() ? Number(stats.size) : 0;
      found.push({ path, sizeBytes, isFolder });
      supervisor.progress.addTotal(sizeBytes, isFolder ? 0 : 1);
    });
  }
  return found;
}

function entryOf(name: string, stats: Stats, sizeBytes: number): Packed {
  const kind = stats.isDirectory() ? 'folder' : stats.isSymbolicLink() ? 'link' : 'file';
  return {
    name: pathToBytes(name.replaceAll(sep, '/') + (kind === 'folder' ? '/' : '')),
    kind,
    mode: Number(stats.mode) & 0xffff,
    uid: Number(stats.uid),
    gid: Number(stats.gid),
    modifiedMs: Number(stats.mtimeMs),
    sizeBytes,
    identity: kind === 'file' && stats.nlink > 1n && stats.ino !== 0n ? identityOf(stats) : undefined,
  };
}

function* contentOf(input: number, stats: Stats, advance: (bytes: number) => void): Generator<Buffer> {
  const changed = () => new UserError('busy', 'It changed while it was being packed.');
  for (let left = Number(stats.size); left > 0;) {
    const block = Buffer.allocUnsafe(Math.min(chunkBytes, left));
    const length = fs.readSync(input, block);
    if (length === 0) throw changed();
    left -= length;
    yield block.subarray(0, length);
    advance(length);
  }
  if (stampOf(fs.fstatSync(input, { bigint: true })) !== stampOf(stats)) throw changed();
}

/** Gives the stamp of what was packed. */
function addTo(writer: ArchiveWriter, path: string, name: string, advance: (bytes: number) => void): string {
  const seen = inspect(path);
  if (seen.isDirectory() || seen.isSymbolicLink()) {
    const content = seen.isDirectory() ? [] : [fs.readlinkSync(native(path), 'buffer')];
    writer.add(entryOf(name, seen, content[0]?.length ?? 0), content);
    return stampOf(seen);
  }
  return withOpen(path, readWithoutFollowing, (input) => {
    const stats = fs.fstatSync(input, { bigint: true });
    if (!stats.isFile()) throw new UserError('bad-input', 'It is no longer an ordinary file.');
    writer.add(entryOf(name, stats, Number(stats.size)), contentOf(input, stats, advance));
    return stampOf(stats);
  });
}

/** Gives the stamps of those that were packed, by path. Undefined if the archive cannot be written on. */
function addAll(
  writer: ArchiveWriter,
  found: readonly Found[],
  base: string,
  target: string,
  supervisor: Supervisor,
) {
  const { progress, control } = supervisor;
  const stamps = new Map<string, string>();
  let isLost = false;
  for (const { path, sizeBytes, isFolder } of found) {
    if (control.isCancelled) break;
    const counter = fileCounter(progress, sizeBytes);
    const advance = (bytes: number) => {
      counter.add(bytes);
      control.checkpoint();
    };
    const stamp = supervisor.attempt('pack it', path, () => {
      for (;;) {
        counter.restart();
        try {
          return addTo(writer, path, relative(base, path), advance);
        } catch (error) {
          if (!(error instanceof ArchiveWriteError)) throw error;
          // Skipping the file would only make an archive of whatever is small enough to fit.
          isLost = !supervisor.asksToRetry('write the archive, so it was not made', target, error);
          if (isLost) return undefined;
        }
      }
    });
    if (isLost) return undefined;
    if (stamp !== undefined) stamps.set(path, stamp);
    if (!isFolder) counter.end(stamp !== undefined, control.isCancelled);
  }
  return stamps;
}

/** Agreeing to replace an archive was no agreement to replace it with part of one. */
function slotForIncomplete(slot: Berth, leftCount: number, supervisor: Supervisor): Berth | undefined {
  const { path } = slot;
  const message = `The new archive lacks ${plural(leftCount, 'item')} that could not be packed, and the older one may have ${leftCount === 1 ? 'it' : 'them'}.`;
  const choice = supervisor.ask({ kind: 'incomplete', path, message });
  if (choice === 'cancel') throw new CancelledError();
  if (choice === 'overwrite') return slot;
  if (choice === 'keep-both') return { path: freeSibling(path, false) };
  return void supervisor.report(path, `It was left as it was. ${message}`);
}

function slotFor({ target }: Packing, supervisor: Supervisor, written?: Stats): Berth | undefined {
  const incoming = written ?? {
    isFile: () => true,
    isDirectory: () => false,
    isSymbolicLink: () => false,
    size: -1n,
    mtimeMs: BigInt(Date.now()),
    dev: 0n,
    ino: 0n,
  };
  return findSlot(
    { source: target, target },
    incoming,
    { target: dirname(target), holdsOwnFiles: false },
    supervisor,
  );
}

function placeArchive(
  draft: Draft,
  slot: Berth,
  stamps: ReadonlyMap<string, string>,
  supervisor: Supervisor,
): void {
  const arrival = arrivalAt(slot.path, draft.inspect());
  // It is a copy of each of them, so undo removes it only while every one is as it was.
  const changes: Change[] = isFinal(slot)
    ? [{ kind: 'replaced', ...arrival }]
    : Array.from(stamps, ([from, originalStamp]) => ({ kind: 'copied', from, originalStamp, ...arrival }));
  land(slot, changes, supervisor, (free) => draft.place(free));
  for (const change of changes) supervisor.record(change);
}

export function pack(packing: Packing, supervisor: Supervisor): void {
  const { target, format } = packing;
  makeFolders(dirname(target), supervisor);
  supervisor.writeIn(dirname(target));
  discardLeftovers(dirname(target));
  const asked = supervisor.attempt('create it', target, () => slotFor(packing, supervisor));
  if (!asked) return;
  const sources = topMost(packing.sources);
  const [first = target] = sources;
  const base = [...ancestorsOf(first)].find((folder) =>
    sources.every((source) => source.startsWith(childOf(folder, ''))),
  );
  if (base === undefined)
    throw new UserError('bad-input', 'Items from different drives cannot go into one archive.');
  const reportedBefore = supervisor.reportCount;
  const found = survey(sources, asked.replaces, supervisor);
  supervisor.progress.markTotalFinal();

  const draft = Draft.beside(asked.path);
  const old = asked.replaces?.isFile() ? attributesAt(asked.path, asked.replaces) : undefined;
  const output = supervisor.attempt('create it', asked.path, () => draft.open(old ? privateMode : 0o666));
  if (!output) return;
  try {
    const writer = new writers[format](output.descriptor);
    const stamps = addAll(writer, found, base, asked.path, supervisor);
    if (!stamps) return;
    if (stamps.size === 0)
      return supervisor.report(asked.path, 'It was not made, since nothing could be packed.');
    const leftCount = supervisor.reportCount - reportedBefore;
    const isWhole = supervisor.attempt('finish it', asked.path, () => {
      fs.ftruncateSync(output.descriptor, writer.finish());
      if (old) applyAccess(output, inspect(draft.path), old, supervisor.notingFor(asked.path));
      // People delete what they have packed.
      fs.fsyncSync(output.descriptor);
      return true;
    });
    if (!isWhole) return;
    let agreed: Berth | undefined = asked;
    supervisor.attempt('finish it', asked.path, () => {
      draft.close(true);
      untilClaimed(() => {
        const free = agreed ?? slotFor(packing, supervisor, inspect(draft.path));
        agreed = undefined;
        const slot = free?.replaces && leftCount > 0 ? slotForIncomplete(free, leftCount, supervisor) : free;
        if (slot) placeArchive(draft, slot, stamps, supervisor);
      });
    });
  } finally {
    draft.abandon();
  }
}
