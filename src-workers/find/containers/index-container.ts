// Makes the record of one document or archive, in a reader process.
import { basename } from 'node:path';
import type { EntryAddress } from '@shared/find/results';
import type { ByteSource } from '../../documents/byte-source';
import type { DocumentFormat } from '../../documents/recognise';
import { FileSketcher, chunkBytes } from '../index/file-sketcher';
import { type Key, flag, folderRecord } from '../index/records';
import { Sketch } from '../index/sketch';
import { walkArchive } from './archive-walk';
import { withExtractor } from './extractor';
import type { SearchRequest } from './protocol';
import type { Steps } from './steps';

/** Whatever is wrong with it is left for each search to find and tell. */
export async function indexContainer(request: SearchRequest, key: Key, steps: Steps): Promise<void> {
  const { path, kind, sizeBytes } = request.container;
  const sketch = new Sketch();
  sketch.flags = flag.container;
  const giveUp = () => sketch.giveUp();

  if (request.resumeAfter) giveUp();
  else
    await withExtractor(path, request, steps, async (extractor) => {
      async function document(format: DocumentFormat, source: ByteSource, entry?: EntryAddress) {
        const { text, variants, flaw, hasScans, hasAttachments } = await extractor.text(
          format,
          source,
          entry,
        );
        if (flaw) giveUp();
        sketch.scans += Number(hasScans);
        for (const lines of [text, variants]) sketch.addText(lines.toString());
        return hasAttachments;
      }
      if (kind !== 'archive' && !(await document(kind, extractor.source))) return;
      await walkArchive(path, sizeBytes, steps, {
        reach: request.plan.query,
        problem: giveUp,
        verdict: () => (sketch.isGivenUp ? 'stop' : 'wanted'),
        document: (entry, format, source) => document(format, source, entry),
        async file({ inside }, content) {
          const head = (await content.look(chunkBytes)).subarray(0, chunkBytes);
          const sketcher = new FileSketcher(sketch, inside.at(-1) ?? '', head);
          for (let chunk; !sketch.isGivenUp && (chunk = await content.some(chunkBytes)).length > 0;)
            sketcher.add(chunk);
          sketcher.end();
        },
      });
    }).catch(giveUp);
  steps.news.records = Buffer.concat([
    folderRecord(path.slice(0, -basename(path).length)),
    sketch.finish(key),
  ]);
}
