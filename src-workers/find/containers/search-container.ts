// Searches one document or archive, in a reader process.
import { basename } from 'node:path';
import { Script, createContext } from 'node:vm';
import { ranAway, regexBudgetMs } from '@shared/find/limits';
import type { EntryAddress } from '@shared/find/results';
import { ChunkCursor } from '../../archives/chunks';
import type { Chunks } from '../../archives/entry';
import type { ByteSource } from '../../documents/byte-source';
import type { ExtractedText } from '../../documents/extracted-text';
import { mayBeScan } from '../../documents/pictures';
import type { DocumentFormat } from '../../documents/recognise';
import { FileSearcher } from '../file-searcher';
import type { HitBatch } from '../hits';
import { skipReason, walkArchive } from './archive-walk';
import { withExtractor } from './extractor';
import { indexContainer } from './index-container';
import { unreadReason, unshownReason } from './kinds';
import { listNames } from './list-names';
import type { SearchRequest } from './protocol';
import { seenFrom } from './scopes';
import { searchExtracted } from './search-extracted';
import { type Guard, StreamSearcher } from './search-stream';
import type { Steps } from './steps';

/** A script's time limit stops even a regular expression, and leaves the process fit for the next file. */
function regexGuard(): Guard {
  const [script, context] = [new Script('work()'), createContext()];
  return (work, parts = 1) => {
    try {
      return script.runInContext(Object.assign(context, { work }), { timeout: parts * regexBudgetMs });
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
        ? new Error(ranAway)
        : error;
    }
  };
}

/** Whether an earlier process got past this entry. One that holds the entry on which it was lost is entered again. */
function isBehind(position: readonly number[], resumeAfter: readonly number[]): boolean {
  const level = position.findIndex((index, depth) => index !== resumeAfter[depth]);
  return level < 0
    ? position.length === resumeAfter.length
    : (position[level] ?? 0) < (resumeAfter[level] ?? -1);
}

const holds = (outer: readonly number[], inner: readonly number[]) =>
  outer.length < inner.length && outer.every((index, depth) => index === inner[depth]);

const sliceBytes = 1024 * 1024;

async function* chunksOf(source: ByteSource): Chunks {
  for (let at = 0; at < source.sizeBytes; at += sliceBytes) yield source.read(at, sliceBytes);
}

/** A process serves one search. */
let tools: { searcher: FileSearcher; guard: Guard; streams?: StreamSearcher } | undefined;

export async function searchContainer(request: SearchRequest, steps: Steps): Promise<void> {
  const { container, plan, resumeAfter = [] } = request;
  const { path, kind, sizeBytes } = container;
  const { query } = plan;
  if (container.key) return indexContainer(request, container.key, steps);
  if (query.text === '') return listNames(request, steps);
  const current = (tools ??= {
    searcher: new FileSearcher({ ...plan, control: new SharedArrayBuffer(4) }),
    guard: query.regex ? regexGuard() : (work) => work(),
  });
  const { searcher, guard } = current;
  let hasHits = false;

  function release(hits: HitBatch, entry?: EntryAddress): void {
    hasHits = true;
    steps.news.hits.push({ ...hits, runs: hits.runs.map((run) => ({ ...run, entry })) });
  }
  function problem(entry: EntryAddress | undefined, reason: string): void {
    searcher.hits.truncate(0);
    steps.news.problems.push({ path, inside: entry?.inside, reason });
  }
  const streams = () => (current.streams ??= new StreamSearcher(searcher, guard));
  async function searchDocument(
    extracted: ExtractedText,
    entry?: EntryAddress,
  ): Promise<HitBatch | undefined> {
    if (extracted.flaw) problem(entry, extracted.flaw);
    if (extracted.hasScans && !query.ocr) steps.news.scans++;
    const search = searchExtracted(searcher, path, extracted);
    for (; ; await steps.checkpoint()) {
      const { done, value: run } = guard(() => search.next());
      if (done) return run && searcher.hits.take([run]);
    }
  }

  await withExtractor(path, request, steps, async (extractor) => {
    async function document(
      format: DocumentFormat,
      source: ByteSource,
      entry?: EntryAddress,
    ): Promise<boolean> {
      // An earlier process was lost among its attachments, and so had searched its text.
      if (holds(entry?.position ?? [], resumeAfter)) return true;
      const extracted = await extractor.text(format, source, entry);
      const found = await searchDocument(extracted, entry);
      // A picture that does not show the text may still hold it, as in a caption.
      const lacksText = (query.mode === 'none') === (found !== undefined);
      if (format === 'picture' && lacksText)
        await streams().search(new ChunkCursor(chunksOf(source)), path, '', (hits) => release(hits, entry));
      else if (found) release(found, entry);
      await steps.checkpoint();
      return extracted.hasAttachments && query.archives;
    }
    if (kind !== 'archive' && !(await document(kind, extractor.source))) return;
    await walkArchive(path, sizeBytes, steps, {
      reach: query,
      scopes: container.scopes,
      problem,
      verdict({ inside, position }, rootDepth) {
        if (plan.firstHitOnly && hasHits) return 'stop';
        return isBehind(position, resumeAfter)
          ? 'unwanted'
          : searcher.archiveMask.verdict(
              container.scopes ? undefined : basename(path),
              seenFrom(inside, rootDepth),
            );
      },
      document: (entry, format, source) => document(format, source, entry),
      async file(entry, content, head) {
        const name = entry.inside.at(-1) ?? '';
        const { isBinary, isWhole } = await streams().search(content, path, name, (hits) =>
          release(hits, entry),
        );
        if (isBinary && query.documents && mayBeScan(head, name)) steps.news.scans++;
        const reason = isBinary ? unreadReason(query, name, head) : !isWhole && unshownReason(query, name);
        if (reason) problem(entry, reason);
      },
    });
  }).catch((error: unknown) => problem(undefined, skipReason(error)));
}
