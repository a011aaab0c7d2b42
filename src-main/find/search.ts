// Runs one search on a worker pool. Workers walk, size and search in short tasks; this hands the tasks out,
// and folds what comes back into progress, problems and a stream of hits.
import { randomUUID } from 'node:crypto';
import { UserError } from '@shared/failure';
import { Conditions } from '@shared/find/conditions';
import { compileTerms } from '@shared/find/matcher';
import type { Query } from '@shared/find/query';
import { isServerPath } from '@shared/servers/address';
import type { HitBatch } from '@workers/find/hits';
import type { Shard } from '@workers/find/index/shards';
import { startingWork } from '@workers/find/roots';
import {
  type Outcome,
  type SearchPlan,
  type Tuning,
  type Work,
  fileList,
  pathsOf,
} from '@workers/find/tasks';
import type { Job } from '../jobs/job';
import { hardwareThreads, withPool } from '../jobs/pools';
import { Backlog } from './backlog';
import { type ContainerOptions, ContainerSearches } from './containers';
import type { Indexing } from './index/consultation';
import { LargeFileSearch, type PartsWork } from './large-file';
import { type TaskResult, Watchdog } from './watchdog';

export interface SearchOptions extends ContainerOptions {
  readonly threads?: number;
  /** Told of so many more pictures, and documents with scanned pages, whose text was not read. */
  readonly onScans?: (count: number) => void;
  /** Told of so many more bytes that were read from the searched files. */
  readonly onRead?: (bytes: number) => void;
  /** Looks at the roots, where this process must not wait for them. */
  readonly examine?: typeof startingWork;
  readonly firstHitOnly?: boolean;
  readonly historyFile?: SearchPlan['historyFile'];
  /** Without it, every file is read. */
  readonly indexing?: Indexing;
  readonly tuning?: Partial<Tuning>;
}

/** Receives hits, each file's in order. While a returned promise is pending, no new work starts. */
export type HitSink = (hits: HitBatch) => Promise<unknown> | void;

const mebibyte = 1024 * 1024;
const defaultTuning: Tuning = {
  chunkBytes: 256 * 1024,
  partBytes: 8 * mebibyte,
  windowBytes: 8 * mebibyte,
  snippetLength: 400,
};

/**
 * Sizing a file takes half as long as searching a small one in memory. So only a search that has run this long, and
 * spends this much on each file, sizes the waiting ones for an exact total. Any other shows its progress by files.
 */
const worthSizing = { afterMs: 1000, msPerFile: 0.3 };

class Search {
  private readonly backlog: Backlog;
  private readonly containers: ContainerSearches;
  private largeFiles: LargeFileSearch[] = [];
  /** Tasks that a pause interrupted. */
  private readonly again: (() => Promise<void>)[] = [];
  private busy = 0;
  private hasHits = false;
  private failure: { error: unknown } | undefined;
  private wake = () => {};
  private sinkIsReady: Promise<unknown> | undefined;
  private readonly startedAt = performance.now();

  constructor(
    private readonly job: Job,
    private readonly plan: SearchPlan,
    private readonly conditions: Conditions,
    private readonly threads: number,
    private readonly watchdog: Watchdog,
    private readonly sink: HitSink,
    private readonly options: SearchOptions,
  ) {
    this.containers = new ContainerSearches(job, plan, options, (outcome) => {
      this.apply(outcome);
      return this.sinkIsReady;
    });
    this.backlog = new Backlog(threads);
  }

  async run(start: Outcome, shards: readonly Shard[] = []): Promise<void> {
    const { job } = this;
    await Promise.all(shards.map((shard) => this.judge(shard)));
    const wake = () => this.wake();
    job.on('change', wake);
    const isPromising = shards.length > 0;
    this.apply({ ...start, folders: start.folders?.map((folder) => ({ ...folder, isPromising })) });
    for (;;) {
      if (this.sinkIsReady) await this.waitForSink();
      const isStopping = job.control.isCancelled || this.failure !== undefined;
      const mayStart = !isStopping && !job.control.isPaused;
      while (mayStart && this.busy < this.threads && this.startNext());
      if (this.busy === 0 && (mayStart || isStopping)) break;
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    job.off('change', wake);
    await this.containers.close();
    if (this.failure) throw this.failure.error;
  }

  private async judge(shard: Shard): Promise<void> {
    const result = await this.watchdog.run({ plan: this.plan, work: { kind: 'judge', shard } });
    if (result.kind === 'done' && result.outcome.isShardDamaged) this.options.indexing?.lose(shard);
  }

  private isWorthSizing(): boolean {
    const elapsedMs = performance.now() - this.startedAt;
    return (
      elapsedMs > worthSizing.afterMs &&
      elapsedMs * this.threads > worthSizing.msPerFile * this.job.progress.read().filesDone
    );
  }

  private async waitForSink(): Promise<void> {
    while (this.sinkIsReady && !this.job.control.isCancelled)
      await new Promise<void>((resolve) => (this.wake = resolve));
  }

  private startNext(): boolean {
    const task = this.again.pop() ?? this.nextTask();
    if (!task) return false;
    this.busy++;
    void task()
      .catch((error: unknown) => (this.failure ??= { error }))
      .finally(() => {
        this.busy--;
        this.wake();
      });
    return true;
  }

  private nextTask(): (() => Promise<void>) | undefined {
    const { backlog, containers } = this;
    backlog.wantsSizes ||= this.isWorthSizing();
    const survey = backlog.takeSurvey(this.largeFiles.length > 0 || containers.hasWork);
    if (survey) return () => this.runWork(survey);
    // Containers are slow, so they get half of the workers at most until the plain files are done.
    const container = containers.running + 1 <= this.threads / 2 ? containers.nextTask() : undefined;
    if (container) return container;
    for (const file of this.largeFiles) {
      const part = file.nextWork(this.threads);
      if (part) return () => this.runParts(file, part);
    }
    const search = backlog.takeSearch(!this.hasHits);
    return search ? () => this.runWork(search) : containers.nextTask();
  }

  private async runWork(work: Work): Promise<void> {
    const result = await this.watchdog.run({ plan: this.plan, work });
    if (result.kind === 'interrupted') {
      this.again.push(() => this.runWork(work));
      return;
    }
    this.backlog.ended(work);
    this.apply(result.kind === 'done' ? result.outcome : afterLoss(work, result));
  }

  private async runParts(file: LargeFileSearch, work: PartsWork): Promise<void> {
    const result = await this.watchdog.run({ plan: this.plan, work });
    if (result.kind === 'interrupted') {
      this.again.push(() => this.runParts(file, work));
      return;
    }
    const outcome: Outcome =
      result.kind === 'done'
        ? result.outcome
        : { problems: [{ path: work.file.path, reason: result.reason }] };
    this.options.onRead?.(outcome.bytesRead ?? 0);
    if (!file.isDone) outcome.problems?.forEach((problem) => this.job.report(problem));
    file.accept(work, outcome);
    if (file.isDone) this.largeFiles = this.largeFiles.filter((other) => other !== file);
  }

  private apply(outcome: Outcome): void {
    const { folders, files, largeFiles = [], containers = [], hits, problems = [], added, done } = outcome;
    const { job, backlog } = this;
    backlog.add(folders, files);
    this.containers.add(containers);
    if (added) job.progress.addTotal(added.bytes, added.files);
    if (done) job.progress.addDone(done.bytes, done.files);
    if (backlog.isTotalKnown) job.progress.markTotalFinal();
    if (outcome.scans) this.options.onScans?.(outcome.scans);
    if (outcome.bytesRead) this.options.onRead?.(outcome.bytesRead);
    this.options.indexing?.take(outcome);
    for (const problem of problems) job.report(problem);
    for (const file of largeFiles) {
      this.largeFiles.push(
        new LargeFileSearch(file, this.plan, this.conditions, job.progress, (batch) => this.release(batch)),
      );
    }
    if (hits?.runs.length) this.release(hits);
  }

  private release(hits: HitBatch): void {
    this.hasHits = true;
    const ready = this.sink(hits);
    if (!ready) return;
    const pending = ready
      .catch((error: unknown) => (this.failure ??= { error }))
      .finally(() => {
        if (this.sinkIsReady === pending) this.sinkIsReady = undefined;
        this.wake();
      });
    this.sinkIsReady = pending;
  }
}

/** Gives up the file or folders on which a task's thread ended, and puts the task's other files back. */
function afterLoss(work: Work, { fileIndex, reason }: TaskResult & { kind: 'lost' }): Outcome {
  if (work.kind === 'parts' || work.kind === 'judge') return {};
  if (work.kind === 'walk') return { problems: work.folders.map(({ path }) => ({ path, reason })) };
  const { sizes } = work.files;
  const paths = pathsOf(work.files);
  if (work.kind === 'size')
    return {
      files: [
        fileList(
          paths,
          paths.map(() => 0),
        ),
      ],
    };
  return {
    files: [fileList(paths.toSpliced(fileIndex, 1), sizes?.toSpliced(fileIndex, 1))],
    problems: [{ path: paths[fileIndex] ?? '', reason }],
    done: { bytes: sizes?.[fileIndex] ?? 0, files: 1 },
  };
}

/**
 * Checks a query and returns the work of its job. Throws a UserError, before anything is searched, for a bad
 * expression, mask or root.
 */
export async function prepareSearch(
  query: Query,
  sink: HitSink,
  options: SearchOptions = {},
): Promise<(job: Job) => Promise<void>> {
  if (query.text === '' && (query.and?.length || query.not?.length))
    throw new UserError('bad-input', 'Say which text to find, besides what the file must or must not hold.');
  const conditions = new Conditions(query, query.text === '' ? 0 : compileTerms(query).length);
  const readsScans = query.ocr && query.documents && query.text !== '';
  const languages = readsScans
    ? await (await import('../documents/languages')).languagesOf(query.ocrLanguages)
    : undefined;
  if (query.roots.some(isServerPath)) {
    const { prepareOnServers } = await import('./on-server');
    // Text from a server is not left behind in the cache.
    const forCopies = { ...options, cache: undefined, indexing: undefined };
    const there = await prepareOnServers(
      { ...query, roots: query.roots.filter(isServerPath) },
      sink,
      (copies, copySink) => prepareSearch(copies, copySink, forCopies),
    );
    const roots = query.roots.filter((root) => !isServerPath(root));
    const here = roots.length > 0 ? await prepareSearch({ ...query, roots }, sink, options) : undefined;
    return async (job) => {
      await here?.(job);
      await there(job);
    };
  }
  const start = await (options.examine ?? startingWork)(query);
  const index = await options.indexing?.begin(query, start.realFolders);
  const { threads = hardwareThreads, firstHitOnly = false } = options;
  const tuning = { ...defaultTuning, ...options.tuning };
  return (job) =>
    withPool('find', threads, async (pool) => {
      const plan = {
        id: randomUUID(),
        query,
        tuning,
        firstHitOnly,
        shortReadMeansEnd: start.shortReadMeansEnd,
        cacheFolder: options.cache?.folder,
        historyFile: options.historyFile,
        languages,
        index: index?.use,
        control: job.control.buffer,
      };
      const watchdog = new Watchdog(job, pool, query.regex);
      try {
        await new Search(job, plan, conditions, threads, watchdog, sink, options).run(start, index?.shards);
      } finally {
        watchdog.dispose();
      }
    });
}
