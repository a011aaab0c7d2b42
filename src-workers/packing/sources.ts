// The files on a disk that go into an archive: finding them, and handing them to a writer.
import { UserError } from '@shared/failure';
import { chunkBytes } from '../archives/chunks';
import type { ArchiveWriter, Packed } from '../archives/packed-file';
import { fs } from '../disk/fs';
import { type Stats, childOf, identityOf, inspect, kindOf, stampOf } from '../disk/inspect';
import { native, pathToBytes, readFolder } from '../disk/lossless';
import { readWithoutFollowing, withOpen } from '../disk/open';
import { isTemporaryName } from '../disk/temporary';
import type { Supervisor } from '../transfer/supervisor';

export interface Found {
  readonly path: string;
  readonly kind: Packed['kind'];
  /** As counted in the job's totals. */
  readonly sizeBytes: number;
  readonly modifiedMs: number;
}

export type Advance = (bytes: number) => void;

/** The mode of an entry that has no other to take. */
export const plainModes = { file: 0o100644, folder: 0o040755, link: 0o120777 };

const packedKindOf = (stats: Stats) =>
  stats.isDirectory() ? 'folder' : stats.isSymbolicLink() ? 'link' : 'file';

export const foundAt = (path: string, stats: Stats): Found => ({
  path,
  kind: packedKindOf(stats),
  sizeBytes: stats.isFile() ? Number(stats.size) : 0,
  modifiedMs: Number(stats.mtimeMs),
});

/** Parents before their contents. What `isLeftOut` accepts is its own to report. */
export function survey(
  sources: readonly string[],
  isLeftOut: (path: string, stats: Stats) => boolean,
  supervisor: Supervisor,
): Found[] {
  const found: Found[] = [];
  const waiting = sources.toReversed();
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    const path = next;
    supervisor.attempt('pack it', path, () => {
      const stats = inspect(path);
      if (isLeftOut(path, stats)) return;
      if (kindOf(stats) === 'special')
        return supervisor.report(path, 'It is a pipe, socket or device, which has no content to pack.');
      const names = stats.isDirectory()
        ? readFolder(path).flatMap(({ name }) => (isTemporaryName(name) ? [] : name))
        : [];
      for (const name of names.toSorted().toReversed()) waiting.push(childOf(path, name));
      found.push(foundAt(path, stats));
    });
  }
  return found;
}

/** Windows reports 0666 for all that can be written, which elsewhere would be a folder that nobody can enter. */
export function packedModeOf(mode: number, kind: Packed['kind'], platform = process.platform): number {
  if (platform !== 'win32') return mode & 0xffff;
  return kind === 'file' && !(mode & 0o200) ? plainModes.file & ~0o222 : plainModes[kind];
}

export const nameInArchive = (inner: string, kind: Packed['kind']) =>
  pathToBytes(kind === 'folder' ? `${inner}/` : inner);

function entryOf(inner: string, stats: Stats, sizeBytes: number): Packed {
  const kind = packedKindOf(stats);
  return {
    name: nameInArchive(inner, kind),
    kind,
    mode: packedModeOf(Number(stats.mode), kind),
    uid: Number(stats.uid),
    gid: Number(stats.gid),
    modifiedMs: Number(stats.mtimeMs),
    sizeBytes,
    identity: kind === 'file' && stats.nlink > 1n && stats.ino !== 0n ? identityOf(stats) : undefined,
  };
}

export const changedWhilePacked = () => new UserError('busy', 'It changed while it was being packed.');

function* contentOf(input: number, stats: Stats, advance: Advance): Generator<Buffer> {
  for (let left = Number(stats.size); left > 0;) {
    const block = Buffer.allocUnsafe(Math.min(chunkBytes, left));
    const length = fs.readSync(input, block);
    if (length === 0) throw changedWhilePacked();
    left -= length;
    yield block.subarray(0, length);
    advance(length);
  }
  if (stampOf(fs.fstatSync(input, { bigint: true })) !== stampOf(stats)) throw changedWhilePacked();
}

/** Gives what was packed, as it then was. `inner` has `/` between its parts. */
export function addTo(
  writer: Pick<ArchiveWriter, 'add'>,
  path: string,
  inner: string,
  advance: Advance,
): Stats {
  const seen = inspect(path);
  if (seen.isDirectory() || seen.isSymbolicLink()) {
    const content = seen.isDirectory() ? [] : [fs.readlinkSync(native(path), 'buffer')];
    writer.add(entryOf(inner, seen, content[0]?.length ?? 0), content);
    return seen;
  }
  return withOpen(path, readWithoutFollowing, (input) => {
    const stats = fs.fstatSync(input, { bigint: true });
    if (!stats.isFile()) throw new UserError('bad-input', 'It is no longer an ordinary file.');
    writer.add(entryOf(inner, stats, Number(stats.size)), contentOf(input, stats, advance));
    return stats;
  });
}
