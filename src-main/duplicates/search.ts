// Narrows files down to groups of equal content: by size, then by a sample, then by a hash of the whole.
import type { Piscina } from 'piscina';
import {
  type DuplicatesQuery,
  type Findings,
  type Group,
  gainOf,
  maxCopiesListed,
  maxFilesCompared,
} from '@shared/duplicates/groups';
import { UserError, valueOrThrow } from '@shared/failure';
import { formatCount } from '@shared/text/format';
import type { WalkedFolder } from '@workers/disk/walk';
import { type Digests, sampleBytes } from '@workers/duplicates/digest';
import type { Task, Work } from '@workers/duplicates/duplicates.worker';
import type { Candidate, Listing } from '@workers/duplicates/list';
import { drain } from '../jobs/drain';
import type { Job } from '../jobs/job';
import { hardwareThreads, withPool } from '../jobs/pools';
import { homeTrash } from '../operations/run-trash';

const foldersPerTask = 64;
const filesPerTask = 500;
const bytesPerTask = 16_000_000;
/** With a second task waiting, a thread need not wait for main to deal with its last. */
const tasksAtOnce = 2 * hardwareThreads;

/** Files that nothing has told apart so far. */
type Lookalikes = Candidate[];

function addTo<Key>(sets: Map<Key, Lookalikes>, key: Key, file: Candidate): void {
  const set = sets.get(key);
  if (set) set.push(file);
  else sets.set(key, [file]);
}

const byPath = (a: Candidate, b: Candidate) => (a.path < b.path ? -1 : 1);

function findingsOf(sets: readonly Lookalikes[], fileCount: number): Findings {
  const ranked = sets
    .map((files) => {
      const group: Group = {
        sizeBytes: files[0]?.sizeBytes ?? 0,
        copies: files
          .sort(byPath)
          .map(({ path, modifiedMs, otherNameCount }) => ({ path, modifiedMs, otherNameCount })),
      };
      return { group, gain: gainOf(group), first: files[0] as Candidate };
    })
    .sort((a, b) => b.gain - a.gain || b.group.sizeBytes - a.group.sizeBytes || byPath(a.first, b.first));
  const groups: Group[] = [];
  let room = maxCopiesListed;
  for (const { group } of ranked) {
    if (room < 2) break;
    groups.push({ ...group, copies: group.copies.slice(0, room) });
    room -= group.copies.length;
  }
  return { groups, fileCount, unlistedCount: ranked.length - groups.length };
}

class Search {
  private fileCount = 0;

  constructor(
    private readonly job: Job,
    private readonly pool: Piscina,
  ) {}

  async run(query: DuplicatesQuery): Promise<Findings> {
    const sameSize = await this.list(query);
    this.job.progress.markTotalFinal();
    const sameSample = await this.split(sameSize, true);
    const isSmall = ([file]: Lookalikes) => (file?.sizeBytes ?? 0) <= sampleBytes;
    const small = sameSample.filter(isSmall);
    const large = await this.split(
      sameSample.filter((set) => !isSmall(set)),
      false,
    );
    return findingsOf([...small, ...large], this.fileCount);
  }

  private async perform<Value extends Listing | Digests>(work: Work): Promise<Value> {
    const { job } = this;
    const task: Task = { work, control: job.control.buffer, progress: job.progress.buffer };
    const value = valueOrThrow<Value>(await this.pool.run(task));
    for (const problem of value.problems) job.report(problem);
    return value;
  }

  /** Counts files as done, with all their bytes. */
  private settle(files: readonly Candidate[]): void {
    this.job.progress.addDone(
      files.reduce((sum, file) => sum + file.sizeBytes, 0),
      files.length,
    );
  }

  private async list(query: DuplicatesQuery): Promise<Lookalikes[]> {
    const bySize = new Map<number, Lookalikes>();
    const waiting: WalkedFolder[] = [];
    const take = ({ folders, files }: Listing) => {
      this.fileCount += files.length;
      if (this.fileCount > maxFilesCompared)
        throw new UserError(
          'too-large',
          `There are more than ${formatCount(maxFilesCompared)} files. Choose fewer folders, a mask or a larger size.`,
        );
      for (const folder of folders) waiting.push(folder);
      for (const file of files) addTo(bySize, file.sizeBytes, file);
      this.job.progress.addTotal(
        files.reduce((sum, file) => sum + file.sizeBytes, 0),
        files.length,
      );
    };
    take(await this.perform({ kind: 'roots', query, homeTrash: homeTrash() }));
    // There may be thousands of roots, and only that first task needs them.
    const filters = { ...query, roots: [] };
    await drain(tasksAtOnce, () => {
      if (waiting.length === 0) return undefined;
      const folders = waiting.splice(-Math.min(foldersPerTask, Math.ceil(waiting.length / tasksAtOnce)));
      return this.perform<Listing>({ kind: 'list', query: filters, folders, homeTrash: homeTrash() }).then(
        take,
      );
    });

    const settled: Candidate[] = [];
    const sets = [...bySize.values()].flatMap((files) => {
      // Of the names of one file, the first in order stands for it, whichever thread met it.
      const byIdentity = new Map<string, Candidate>();
      for (const file of files) {
        const other = byIdentity.get(file.identity);
        const isFirst = !other || byPath(file, other) < 0;
        if (isFirst) byIdentity.set(file.identity, file);
        if (other) settled.push(isFirst ? other : file);
      }
      if (byIdentity.size > 1) return [[...byIdentity.values()]];
      settled.push(...byIdentity.values());
      return [];
    });
    this.settle(settled);
    return sets;
  }

  private async split(sets: readonly Lookalikes[], isSample: boolean): Promise<Lookalikes[]> {
    const files = sets.flat();
    const byDigest = new Map<string, Lookalikes>();
    const digest = async (batch: Candidate[]) => {
      const [paths, sizes] = [batch.map(({ path }) => path), batch.map(({ sizeBytes }) => sizeBytes)];
      const { digests } = await this.perform<Digests>({ kind: 'digest', paths, sizes, isSample });
      for (const [index, file] of batch.entries())
        if (digests[index]) addTo(byDigest, `${file.sizeBytes} ${digests[index]}`, file);
      if (isSample)
        this.settle(batch.filter(({ sizeBytes }, index) => sizeBytes <= sampleBytes || !digests[index]));
    };
    let next = 0;
    await drain(tasksAtOnce, () => {
      const start = next;
      for (let bytes = 0; next < files.length && next - start < filesPerTask && bytes < bytesPerTask; next++)
        bytes += isSample ? sampleBytes : (files[next]?.sizeBytes ?? 0);
      return next > start ? digest(files.slice(start, next)) : undefined;
    });
    const all = [...byDigest.values()];
    if (isSample)
      this.settle(
        all
          .flatMap((set) => (set.length === 1 ? set : []))
          .filter(({ sizeBytes }) => sizeBytes > sampleBytes),
      );
    return all.filter((set) => set.length > 1);
  }
}

/** What cannot be read is reported to the job, and is in no group. Throws a UserError for a root or a mask. */
export function findDuplicates(query: DuplicatesQuery, job: Job): Promise<Findings> {
  return withPool('duplicates', hardwareThreads, (pool) => new Search(job, pool).run(query));
}
