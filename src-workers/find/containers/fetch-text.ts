// Gets what the preview and the viewer show, in a reader process.
import type { EntryAddress } from '@shared/find/results';
import type { ChunkCursor } from '../../archives/chunks';
import { fs } from '../../disk/fs';
import { native } from '../../disk/lossless';
import { formatOf } from '../../documents/recognise';
import { type EntryVisitor, skipReason, walkArchive } from './archive-walk';
import { type Extractor, withExtractor } from './extractor';
import { type Reach, headBytes, signatureFor } from './kinds';
import type { FetchRequest, Fetched } from './protocol';
import type { Steps } from './steps';

const changed = 'it has changed since it was searched';

const reachOf = ({ readsDocuments, languages }: FetchRequest): Reach => ({
  documents: readsDocuments,
  archives: true,
  ocr: languages !== undefined,
});

async function copy(content: ChunkCursor, { target, enoughBytes }: FetchRequest): Promise<Fetched> {
  const descriptor = fs.openSync(native(target), 'wx', 0o600);
  try {
    for (let sizeBytes = 0; ;) {
      const chunk = await content.some();
      if (chunk.length === 0 || sizeBytes >= enoughBytes)
        return { kind: 'copy', sizeBytes, isWhole: chunk.length === 0 };
      fs.writeFileSync(descriptor, chunk);
      sizeBytes += chunk.length;
    }
  } finally {
    fs.closeSync(descriptor);
  }
}

async function fetchEntry(request: FetchRequest, wanted: EntryAddress, extractor: Extractor, steps: Steps) {
  let fetched: Fetched | undefined;
  let reason: string | undefined;
  const visitor: EntryVisitor = {
    reach: reachOf(request),
    verdict({ position, inside }) {
      if (fetched || reason) return 'stop';
      const depth = position.length - 1;
      if (position[depth] !== wanted.position[depth]) return 'unwanted';
      if (inside[depth] !== wanted.inside[depth]) return 'stop';
      return position.length === wanted.position.length ? 'wanted' : 'opened';
    },
    async document(entry, format, source) {
      fetched = { kind: 'document', extracted: await extractor.text(format, source, entry) };
      return false;
    },
    file: async (_entry, content) => void (fetched = await copy(content, request)),
    problem: (_entry, why) => void (reason ??= why),
  };
  await walkArchive(request.path, extractor.source.sizeBytes, steps, visitor).catch(
    (error: unknown) => (reason ??= skipReason(error)),
  );
  // Damage further on does not matter to what was had whole.
  if (!fetched) throw new Error(reason ?? changed);
  return fetched;
}

export async function fetchText(request: FetchRequest, steps: Steps): Promise<void> {
  const { path, entry } = request;
  await withExtractor(path, request, steps, async (extractor) => {
    let fetched: Fetched;
    if (entry) fetched = await fetchEntry(request, entry, extractor, steps);
    else {
      const signature = signatureFor(reachOf(request), extractor.source.read(0, headBytes), path);
      const format = signature && formatOf(signature, extractor.source, path);
      if (!format) throw new Error(changed);
      fetched = { kind: 'document', extracted: await extractor.text(format) };
    }
    const extracted = fetched.kind === 'document' ? fetched.extracted : undefined;
    if (extracted?.flaw && extracted.text.length === 0) throw new Error(extracted.flaw);
    steps.news.fetched = fetched;
  }).catch((error: unknown) => steps.news.problems.push({ path, reason: skipReason(error) }));
}
