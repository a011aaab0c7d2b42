// Fills a 7z for a job. Its files are packed as one stream, from which none can be taken back, so after a file that
// fails midway the packing starts again.
import { UserError } from '@shared/failure';
import { CancelledError } from '@shared/jobs/control';
import { ArchiveWriteError } from '../archives/packed-file';
import { type Offered, write7z } from '../archives/write-7z';
import { fs } from '../disk/fs';
import { type Stats, inspect, stampOf } from '../disk/inspect';
import { native, pathFromBytes } from '../disk/lossless';
import { readWithoutFollowing, withOpen } from '../disk/open';
import type { Supervisor } from '../transfer/supervisor';
import { type Found, changedWhilePacked, foundAt, packedModeOf } from './sources';

interface Source extends Found {
  readonly inner: string;
  readonly stats: Stats;
  readonly linkTarget?: string;
}

/** Opens it once, so that most failures show before any packing. */
function examine(path: string, inner: string): Source {
  const stats = inspect(path);
  const linkTarget = stats.isSymbolicLink()
    ? pathFromBytes(fs.readlinkSync(native(path), 'buffer'))
    : undefined;
  if (/\p{Surrogate}/u.test(`${inner}/${linkTarget}`))
    throw new UserError(
      'bad-input',
      'A 7z holds only names that are valid Unicode. A zip or tar.gz can take it.',
    );
  if (stats.isFile()) withOpen(path, readWithoutFollowing, () => {});
  return { ...foundAt(path, stats), inner, stats, linkTarget };
}

/** Reads for one run of 7-Zip, which takes a file at a time. */
class Reading {
  /** The one that was being read last. */
  source?: Source;

  private descriptor?: number;
  private readonly done = { bytes: 0, files: 0 };

  constructor(private readonly supervisor: Supervisor) {}

  read(source: Source, into: Uint8Array, position: number): number {
    const { sizeBytes, stats, path } = source;
    this.supervisor.control.checkpoint();
    if (position >= sizeBytes) return 0;
    if (source !== this.source) this.close();
    this.source = source;
    const descriptor = (this.descriptor ??= fs.openSync(native(path), readWithoutFollowing));
    const count = fs.readSync(descriptor, into, 0, Math.min(into.length, sizeBytes - position), position);
    const isLast = position + count === sizeBytes;
    if (count === 0 || (isLast && stampOf(fs.fstatSync(descriptor, { bigint: true })) !== stampOf(stats)))
      throw changedWhilePacked();
    this.count(count, Number(isLast));
    return count;
  }

  /** Also takes its figures back. */
  end(): void {
    this.close();
    this.count(-this.done.bytes, -this.done.files);
  }

  private count(bytes: number, files: number): void {
    this.done.bytes += bytes;
    this.done.files += files;
    this.supervisor.progress.addDone(bytes, files);
  }

  private close(): void {
    if (this.descriptor !== undefined) fs.closeSync(this.descriptor);
    this.descriptor = undefined;
  }
}

/** `found` is in the job's totals. Gives the stamps of what was packed, by path; undefined if the archive is lost. */
export async function fill7z(
  found: readonly (Found & { inner: string })[],
  { output, path: archive, action }: { output: number; path: string; action: string },
  password: string | undefined,
  supervisor: Supervisor,
): Promise<Map<string, string> | undefined> {
  const { progress, control } = supervisor;
  const sources = new Map<string, Source>();
  const count = ({ sizeBytes, kind }: Found, sign: number) =>
    progress.addTotal(sign * sizeBytes, kind === 'folder' ? 0 : sign);
  function admit(one: Found & { inner: string }, isWanted: boolean): void {
    const source = isWanted
      ? supervisor.attempt('pack it', one.path, () => examine(one.path, one.inner))
      : undefined;
    count(one, -1);
    if (!source) return void sources.delete(one.path);
    count(source, 1);
    sources.set(one.path, source);
  }
  for (const one of found) if (!control.isCancelled) admit(one, true);

  while (sources.size > 0 && !control.isCancelled) {
    const reading = new Reading(supervisor);
    const entries = Array.from(sources.values(), (source): Offered => ({
      ...source,
      mode: packedModeOf(Number(source.stats.mode), source.kind),
      read: (into, position) => reading.read(source, into, position),
    }));
    try {
      await write7z(output, entries, password).finally(() => reading.end());
      for (const { sizeBytes, kind } of entries) progress.addDone(sizeBytes, kind === 'folder' ? 0 : 1);
      break;
    } catch (error) {
      const source =
        error instanceof ArchiveWriteError || error instanceof CancelledError ? undefined : reading.source;
      if (source) admit(source, supervisor.asksToRetry('pack it', source.path, error));
      else if (!supervisor.asksToRetry(action, archive, error)) return undefined;
    }
  }
  return new Map(Array.from(sources, ([path, { stats }]) => [path, stampOf(stats)]));
}
