// The text of documents and of files inside archives, for the preview and the viewer. Those read files, so what
// they need is written to a private folder, which is emptied at the start and at the end.
import { join } from 'node:path';
import type { EntryAddress } from '@shared/find/results';
import { UserError } from '@shared/failure';
import { CancelledError } from '@shared/jobs/control';
import { pathInside } from '@shared/jobs/job';
import { diskError } from '@workers/disk/errors';
import { fs } from '@workers/disk/fs';
import { native } from '@workers/disk/lossless';
import type { Fetched } from '@workers/find/containers/protocol';
import { askAbout } from '../helpers/patience';
import { languagesOf } from './languages';
import { lossReason, newReader, stepsOf } from './reader';

const readerIdleMs = 10_000;

export interface WantedText {
  readonly path: string;
  readonly entry?: EntryAddress | undefined;
  readonly readsDocuments: boolean;
  /** Like "eng+ukr", if scans are to be read. */
  readonly ocrLanguages?: string | undefined;
  /** How much of a file inside an archive is needed. */
  readonly enoughBytes: number;
}

/** `file` holds a copy. For a document it is a free name, which is removed with the rest. */
export type ShownText = Fetched & { readonly file: string };

interface Load {
  readonly key: string;
  readonly enoughBytes: number;
  readonly file: string;
  readonly aborter: AbortController;
  readonly text: Promise<ShownText>;
}

/** Holds one text at a time: asking for another gives up the one before. */
export class ShownTexts {
  private readonly folder: string;
  private readonly reader = newReader();
  private current: Load | undefined;
  private loadCount = 0;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly cacheFolder: string,
    user: 'preview' | 'viewer' | 'quick-view',
  ) {
    this.folder = join(cacheFolder, user);
  }

  /** Throws a UserError. */
  async get(wanted: WantedText): Promise<ShownText> {
    const { path, entry, readsDocuments, ocrLanguages, enoughBytes } = wanted;
    const version = await askAbout(path, 'versionOf', path);
    const key = JSON.stringify([path, entry, readsDocuments, ocrLanguages, version?.stamp]);
    const earlier = this.current;
    if (earlier?.key === key && earlier.enoughBytes >= enoughBytes) return earlier.text;

    earlier?.aborter.abort();
    const aborter = new AbortController();
    const isFirst = this.loadCount === 0;
    const file = join(this.folder, `${++this.loadCount}.txt`);
    const load = async () => {
      // Whoever asked for the earlier one has been told how it ended.
      await Promise.allSettled([earlier?.text]);
      await this.prepareFolder(isFirst ? this.folder : earlier?.file);
      return { ...(await this.fetch(wanted, file, aborter.signal)), file };
    };
    if (isFirst) process.on('exit', () => fs.rmSync(native(this.folder), { recursive: true, force: true }));
    this.current = { key, enoughBytes, file, aborter, text: load() };
    return this.current.text;
  }

  private async prepareFolder(leftOver: string | undefined): Promise<void> {
    try {
      if (leftOver) await fs.promises.rm(native(leftOver), { recursive: true, force: true });
      await fs.promises.mkdir(native(this.folder), { recursive: true, mode: 0o700 });
    } catch (error) {
      throw diskError(error, 'write to', this.folder);
    }
  }

  private async fetch(wanted: WantedText, target: string, signal: AbortSignal): Promise<Fetched> {
    const { path, entry, ocrLanguages } = wanted;
    const request = {
      kind: 'fetch',
      ...wanted,
      entry,
      target,
      languages: ocrLanguages === undefined ? undefined : await languagesOf(ocrLanguages),
      cache: { folder: this.cacheFolder, mayWrite: false },
    } as const;
    let fetched: Fetched | undefined;
    let reason: string | undefined;
    clearTimeout(this.idleTimer);
    try {
      for await (const step of stepsOf(this.reader, request, signal)) {
        fetched ??= step.fetched;
        reason ??= step.problems[0]?.reason;
      }
    } catch (error) {
      // It may have been left in the middle of its work.
      this.reader.stop();
      if (signal.aborted) throw new CancelledError();
      reason = lossReason(error);
    } finally {
      this.idleTimer = setTimeout(() => this.reader.stop(), readerIdleMs).unref();
    }
    if (fetched) return fetched;
    throw new UserError('bad-input', `Could not read ${pathInside(path, entry?.inside)}: ${reason}.`, path);
  }
}
