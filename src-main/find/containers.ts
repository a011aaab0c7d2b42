// The documents and archives of one search. Each is searched by a reader process, of which none is started
// until the first is met.
import type { EntryAddress } from '@shared/find/results';
import { failureOf } from '@shared/failure';
import type { Step } from '@workers/find/containers/protocol';
import type { Container, Outcome, SearchPlan } from '@workers/find/tasks';
import { type Reader, lossReason, newReader, stepsOf } from '../documents/reader';
import { CacheKeeper, type CacheSettings } from '../documents/text-cache';
import type { Job } from '../jobs/job';

/** Each process takes about 100 MB once it has read a PDF. */
const maxReaders = 8;

export interface ContainerOptions {
  /** Without it, extracted text is not kept. */
  readonly cache?: CacheSettings;
  readonly readerSilenceMs?: number;
}

/** A sink that never drains, such as a full pipe, must not hold up a cancel. */
function unlessCancelled(waiting: Promise<unknown>, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      signal.removeEventListener('abort', end);
      resolve();
    };
    signal.addEventListener('abort', end);
    // The search hears of a sink's failure by itself.
    void waiting.then(end, end);
    if (signal.aborted) end();
  });
}

export class ContainerSearches {
  running = 0;
  private readonly waiting = { pdf: [] as Container[], others: [] as Container[] };
  /** A process spends its first second compiling the code for what it reads, so each keeps to one queue while it can. */
  private readonly idle: { readonly reader: Reader; readonly queue: Container[] }[] = [];
  private started = 0;
  private readonly cache: CacheKeeper;
  private hasCacheFailed = false;

  constructor(
    private readonly job: Job,
    private readonly plan: SearchPlan,
    private readonly options: ContainerOptions,
    /** Resolves when there is room for more. */
    private readonly take: (outcome: Outcome) => Promise<unknown> | undefined,
  ) {
    this.cache = new CacheKeeper(options.cache);
  }

  get hasWork(): boolean {
    return this.running > 0 || this.waiting.pdf.length + this.waiting.others.length > 0;
  }

  add(containers: readonly Container[]): void {
    for (const container of containers)
      this.waiting[container.kind === 'pdf' ? 'pdf' : 'others'].push(container);
  }

  nextTask(): (() => Promise<void>) | undefined {
    const { pdf, others } = this.waiting;
    const usual = this.idle.at(-1)?.queue ?? (this.started % 2 === 0 ? pdf : others);
    const queue = [usual, pdf, others].find((each) => each.length > 0);
    const container = this.running < maxReaders ? queue?.pop() : undefined;
    if (!queue || !container) return undefined;
    this.running++;
    if (this.idle.length === 0) this.started++;
    const reader = this.idle.pop()?.reader ?? newReader(this.options.readerSilenceMs);
    return async () => {
      try {
        await this.search(container, reader);
      } finally {
        this.idle.push({ reader, queue });
        this.running--;
      }
    };
  }

  async close(): Promise<void> {
    for (const { reader } of this.idle) reader.stop();
    await this.cache.settle().catch((error: unknown) => this.reportCache(failureOf(error).message));
  }

  private async search(container: Container, reader: Reader): Promise<void> {
    const { job } = this;
    const { path, sizeBytes } = container;
    const { control: _, index: __, ...plan } = this.plan;
    let countedBytes = 0;
    const countUpTo = (bytes: number) => {
      job.progress.addDone(Math.max(0, bytes - countedBytes));
      countedBytes = Math.max(bytes, countedBytes);
    };
    /** An archive is taken up again after the entry that cost its reader. */
    let lostOn: EntryAddress | undefined;
    do {
      const folder = await this.cache.folder();
      const cache = folder === undefined ? undefined : { folder, mayWrite: true };
      const request = {
        kind: 'search',
        container,
        plan,
        cache,
        languages: plan.languages,
        resumeAfter: lostOn?.position,
      } as const;
      lostOn = undefined;
      try {
        for await (const step of stepsOf(reader, request, job.signal)) {
          lostOn = step.parsing;
          countUpTo(Math.floor(step.fractionDone * sizeBytes));
          await this.apply(step);
          await job.checkpoint();
        }
      } catch (error) {
        if (job.control.isCancelled) return;
        job.report({ path, inside: lostOn?.inside, reason: lossReason(error) });
      }
    } while (lostOn);
    countUpTo(sizeBytes);
    void this.take({ done: { bytes: 0, files: 1 }, bytesRead: sizeBytes });
  }

  private async apply({ hits, problems, scans, records, cachedBytes, cacheFailure }: Step): Promise<void> {
    const outcomes = [{ problems, scans, records }, ...hits.map((batch) => ({ hits: batch }))];
    await unlessCancelled(
      Promise.all(outcomes.flatMap((outcome) => this.take(outcome) ?? [])),
      this.job.signal,
    );
    if (cacheFailure) this.reportCache(cacheFailure);
    await this.cache.added(cachedBytes).catch((error: unknown) => this.reportCache(failureOf(error).message));
  }

  private reportCache(reason: string): void {
    if (this.hasCacheFailed) return;
    this.hasCacheFailed = true;
    this.job.report({
      path: this.options.cache?.folder ?? '',
      reason: `extracted text cannot be kept here (${reason})`,
    });
  }
}
