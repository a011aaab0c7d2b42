import { documentTimeMs } from '@shared/documents/limits';
import type { EntryAddress } from '@shared/find/results';
import { formatDuration } from '@shared/text/format';
import { volumeSetOf } from '../../archives/volumes';
import { reasonOf } from '../../disk/errors';
import { fs } from '../../disk/fs';
import { native } from '../../disk/lossless';
import { readWithoutBlocking } from '../../disk/open';
import { type ByteSource, fileSource } from '../../documents/byte-source';
import { extractText } from '../../documents/extract';
import type { ExtractedText } from '../../documents/extracted-text';
import type { DocumentFormat } from '../../documents/recognise';
import { type Extraction, type Stamped, readCached, stamped, writeCached } from '../../documents/text-cache';
import { Unreadable } from '../../documents/unreadable';
import type { CacheUse } from './protocol';
import type { Steps } from './steps';

/** Gets the text of one file on disk, or of the documents inside it, from the cache or into it. */
export class Extractor {
  constructor(
    readonly source: ByteSource,
    private readonly file: Stamped,
    private readonly cache: CacheUse | undefined,
    private readonly steps: Steps,
  ) {}

  /** Throws an Unreadable. */
  async text(format: DocumentFormat, source = this.source, entry?: EntryAddress): Promise<ExtractedText> {
    const { cache, file, steps } = this;
    const position = entry?.position ?? [];
    let extraction = cache && readCached(cache.folder, file, position);
    if (!extraction) {
      extraction = await this.extract(format, source, entry);
      try {
        if (cache?.mayWrite) steps.news.cachedBytes += writeCached(cache.folder, file, position, extraction);
      } catch (error) {
        steps.news.cacheFailure = reasonOf(error);
      }
    }
    if ('reason' in extraction) throw new Unreadable(extraction.reason);
    return extraction;
  }

  private async extract(
    format: DocumentFormat,
    source: ByteSource,
    entry?: EntryAddress,
  ): Promise<Extraction> {
    const { steps } = this;
    // Should the parser take this process down, the main thread must know which entry to give up.
    steps.news.parsing = entry;
    if (entry) await steps.flush();
    const deadline = steps.elapsedMs + documentTimeMs;
    const tooSlow = new Unreadable(`it took more than ${formatDuration(documentTimeMs)}`);
    try {
      return await extractText(format, source, (fractionDone) => {
        if (steps.elapsedMs > deadline) throw tooSlow;
        if (!entry && fractionDone !== undefined) steps.news.fractionDone = fractionDone;
        return steps.checkpoint();
      });
    } catch (error) {
      // Slowness may be the machine's fault, so it is not remembered.
      if (error === tooSlow || !(error instanceof Unreadable)) throw error;
      return { reason: error.message };
    } finally {
      steps.news.parsing = undefined;
    }
  }
}

export async function withExtractor(
  path: string,
  cache: CacheUse | undefined,
  steps: Steps,
  work: (extractor: Extractor) => Promise<void>,
): Promise<void> {
  const descriptor = fs.openSync(native(path), readWithoutBlocking);
  try {
    const stats = fs.fstatSync(descriptor, { bigint: true });
    if (!stats.isFile()) throw new Error('it is not an ordinary file');
    await work(
      new Extractor(
        fileSource(descriptor, Number(stats.size)),
        stamped(path, descriptor, stats),
        // A stamp covers one file, and so would miss a change in another volume.
        volumeSetOf(path) ? undefined : cache,
        steps,
      ),
    );
  } finally {
    fs.closeSync(descriptor);
  }
}
