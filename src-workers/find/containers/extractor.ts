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
import type { ScanReader } from '../../documents/format';
import type { Language } from '../../documents/ocr/protocol';
import { type DocumentFormat, isDecoded } from '../../documents/recognise';
import { type Extraction, type Stamped, readCached, stamped, writeCached } from '../../documents/text-cache';
import { Interrupted, Unreadable } from '../../documents/unreadable';
import type { CacheUse, Extracting } from './protocol';
import type { Steps } from './steps';

/** Gets the text of one file on disk, or of the documents inside it, from the cache or into it. */
export class Extractor {
  constructor(
    readonly source: ByteSource,
    private readonly file: Stamped,
    private readonly cache: CacheUse | undefined,
    private readonly languages: readonly Language[] | undefined,
    private readonly steps: Steps,
  ) {}

  /** Throws an Unreadable. */
  async text(format: DocumentFormat, source = this.source, entry?: EntryAddress): Promise<ExtractedText> {
    const { file, languages, steps } = this;
    // Decoding is as fast as the cache, and another search may name another encoding.
    const cache = isDecoded(format) ? undefined : this.cache;
    const position = entry?.position ?? [];
    let extraction = cache && readCached(cache.folder, file, position, languages);
    if (!extraction) {
      extraction = await this.extract(format, source, entry);
      try {
        if (cache?.mayWrite)
          steps.news.cachedBytes += writeCached(cache.folder, file, position, extraction, languages);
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
    const { steps, languages } = this;
    // Should the parser take this process down, the main thread must know which entry to give up.
    steps.news.parsing = entry;
    if (entry) await steps.flush();
    let deadline = steps.elapsedMs + documentTimeMs;
    const checkpoint = (fractionDone?: number) => {
      if (steps.elapsedMs > deadline)
        throw new Interrupted(`it took more than ${formatDuration(documentTimeMs)}`);
      if (!entry && fractionDone !== undefined) steps.news.fractionDone = fractionDone;
      return steps.checkpoint();
    };
    const readScan: ScanReader | undefined =
      languages &&
      (async (picture, index, pageCount) => {
        const { recognise } = await import('../../documents/ocr/recogniser');
        deadline = steps.elapsedMs + documentTimeMs;
        return recognise(languages, picture, (share = 0) => checkpoint((index + share) / pageCount));
      });
    try {
      return await extractText(format, source, checkpoint, readScan);
    } catch (error) {
      if (error instanceof Interrupted || !(error instanceof Unreadable)) throw error;
      return { reason: error.message };
    } finally {
      steps.news.parsing = undefined;
    }
  }
}

export async function withExtractor(
  path: string,
  { cache, languages }: Extracting,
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
        languages,
        steps,
      ),
    );
  } finally {
    fs.closeSync(descriptor);
  }
}
