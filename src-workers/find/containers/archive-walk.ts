// Goes through an archive and those inside it, and tells each file's kind.
import { maxDocumentBytes } from '@shared/documents/limits';
import type { EntryAddress } from '@shared/find/results';
import { ChunkCursor } from '../../archives/chunks';
import type { Chunks } from '../../archives/entry';
import { EntryNames, innerJoin } from '../../archives/entry-names';
import type { ArchiveEntry } from '../../archives/read';
import { recognitionBytesFor } from '../../archives/recognise';
import { reasonOf } from '../../disk/errors';
import { type ByteSource, memorySource } from '../../documents/byte-source';
import { type DocumentFormat, formatByName, isMessage } from '../../documents/recognise';
import { refuseIfTooLarge } from '../../documents/whole-document';
import { type Reach, containerKind, signatureFor } from './kinds';
import { Scopes } from './scopes';
import type { Steps } from './steps';

/** A larger zip without a document's name is taken for an archive, and streamed. */
const maxUnnamedBytes = 128 * 1024 * 1024;

export interface EntryVisitor {
  readonly reach: Reach;
  /** Only what lies in these is visited. Its `rootDepth` is how many names of an entry's path lead to its root. */
  readonly scopes?: readonly string[];
  /** 'opened' is for an entry that is wanted only if it is an archive; 'stop' ends the walk. */
  verdict(entry: EntryAddress, rootDepth: number): 'wanted' | 'opened' | 'unwanted' | 'stop';
  /** Told of every entry, folders too, before any verdict. */
  meet?(entry: EntryAddress, isFolder: boolean, rootDepth: number): void;
  /** Resolves to whether the walk should go on into its attachments. */
  document(entry: EntryAddress, format: DocumentFormat, source: ByteSource): Promise<boolean>;
  file(entry: EntryAddress, content: ChunkCursor, head: Buffer): Promise<void>;
  problem(entry: EntryAddress, reason: string): void;
}

/** The archive readers speak in sentences, and a skipped file's reason is the end of one. */
export function skipReason(error: unknown): string {
  return reasonOf(error)
    .replace(/^(The|It|An?) /, (word) => word.toLowerCase())
    .replace(/\.$/, '');
}

/** `name` is the one that a pane shows it by, if it has one. */
function addressBelow(outer: EntryAddress, path: string, index: number, name = path): EntryAddress {
  const address = { inside: [...outer.inside, path], position: [...outer.position, index] };
  if (name === path && outer.inner === undefined) return address;
  return { ...address, inner: innerJoin(outer.inner ?? outer.inside.join('/'), name) };
}

class ArchiveWalk {
  readonly scopes: Scopes;

  isStopped = false;

  constructor(
    private readonly visitor: EntryVisitor,
    private readonly steps: Steps,
  ) {
    this.scopes = new Scopes(visitor.scopes);
  }

  async walk(entries: AsyncIterable<ArchiveEntry>, outer: EntryAddress): Promise<void> {
    let index = 0;
    const names = new EntryNames();
    /** Held back, because what ruins the whole archive first shows as a fault of one entry. */
    let failed: { address: EntryAddress; reason: string } | undefined;
    const report = () => failed && this.visitor.problem(failed.address, failed.reason);
    try {
      for await (const entry of entries) {
        report();
        failed = undefined;
        const address = {
          ...addressBelow(outer, entry.path, index++, names.give(entry)?.name),
          glance: {
            sizeBytes: entry.kind === 'folder' ? undefined : entry.sizeBytes,
            modifiedMs: entry.modifiedMs,
          },
        };
        await this.steps.checkpoint();
        const depth = this.scopes.depthOf(address, entry.kind === 'file');
        if (typeof depth === 'number') this.visitor.meet?.(address, entry.kind === 'folder', depth);
        if (entry.kind === 'file')
          await this.visit(entry, address, depth).catch(
            (error: unknown) => (failed = { address, reason: skipReason(error) }),
          );
        if (this.isStopped) break;
      }
    } catch (error) {
      if (failed?.reason === skipReason(error)) failed = undefined;
      throw error;
    } finally {
      report();
    }
  }

  private async *paced(chunks: Chunks): Chunks {
    for await (const chunk of chunks) {
      yield chunk;
      await this.steps.checkpoint();
    }
  }

  private async visit(
    entry: ArchiveEntry,
    address: EntryAddress,
    depth: ReturnType<Scopes['depthOf']>,
  ): Promise<void> {
    if (depth === 'on-the-way') return this.walk(entry.entries(this.paced(entry.content())), address);
    const verdict = depth === undefined ? 'unwanted' : this.visitor.verdict(address, depth);
    this.isStopped = verdict === 'stop';
    // A tar has to be read through either way, and here that can be paused.
    const readsThrough = entry.format === 'tar';
    if (this.isStopped || (verdict === 'unwanted' && !readsThrough)) return;
    const content = new ChunkCursor(this.paced(entry.content()));
    try {
      if (verdict !== 'unwanted') await this.open(entry, address, content, verdict === 'wanted');
      if (readsThrough && !this.isStopped) while ((await content.some()).length > 0);
    } finally {
      await content.close();
    }
  }

  private async open(entry: ArchiveEntry, address: EntryAddress, content: ChunkCursor, isWanted: boolean) {
    const { visitor } = this;
    const head = await content.look(recognitionBytesFor(entry.path));
    const signature = signatureFor(visitor.reach, head, entry.path);
    const isDocument =
      (signature !== 'zip' && signature !== 'compound') || formatByName(entry.path) !== undefined;
    // On the way to an attachment, a message is opened whether or not documents are read.
    const reach = {
      ...visitor.reach,
      documents: visitor.reach.documents || (!isWanted && (signature === 'mail' || signature === 'compound')),
    };
    const isExtracted = signature !== undefined && isDocument && reach.documents;
    if (isExtracted) refuseIfTooLarge(entry.sizeBytes ?? 0);
    const limitBytes = isExtracted ? maxDocumentBytes : maxUnnamedBytes;
    const bytes = signature && (await content.look(limitBytes + 1));
    if (bytes && isExtracted) refuseIfTooLarge(bytes.length);

    const signed = bytes && { signature, source: memorySource(bytes) };
    const kind = containerKind(reach, entry.path, head, signed);
    if (kind === 'archive')
      await this.walk(entry.entries(bytes && bytes.length <= limitBytes ? bytes : content.rest()), address);
    else if (kind && signed) {
      const goesOn = isWanted ? await visitor.document(address, kind, signed.source) : isMessage(kind);
      if (goesOn) await this.walk(entry.entries(bytes), address);
    } else if (isWanted) await visitor.file(address, content, head);
  }
}

/** Throws what is wrong with the archive as a whole. */
export async function walkArchive(path: string, sizeBytes: number, steps: Steps, visitor: EntryVisitor) {
  const { readArchive } = await import('../../archives/read');
  let readBytes = 0;
  const onRead = (bytes: number) => {
    steps.news.fractionDone = Math.min(1, (readBytes += bytes) / sizeBytes);
    steps.beat();
  };
  const walk = new ArchiveWalk(visitor, steps);
  await walk.walk(readArchive(path, { onRead }), { inside: [], position: [] });
  for (const scope of walk.isStopped ? [] : walk.scopes.missing)
    visitor.problem({ inside: [scope], position: [] }, 'it is not in the archive');
}
