import type { Preview, PreviewLine, Row } from '@shared/find/results';
import { clipSnippet } from '@shared/find/snippet';
import { readContext } from '@workers/find/context-lines';
import type { FoundFile } from './found-file';

const maxLineLength = 400;

/** Whether a line still reads as it did. Of a very long line only the start has been read, so there is no telling. */
function isUnchanged(now: string, snippet: string): boolean {
  return now === snippet || (now.length > maxLineLength && /^…|…$/.test(snippet));
}

export async function previewOf(row: Row, file: FoundFile): Promise<Preview> {
  const { path, kind, line: hitLine, offset = 0 } = row;
  if (kind === 'binary' || kind === 'folder') return { path, kind };
  const context = await readContext(path, offset, row.encoding);
  if (!context) return { path, kind: 'binary' };

  const texts = [...context.before, ...context.after];
  const first = (hitLine ?? 1) - context.before.length;
  const hits = new Map([...file.between(first, first + texts.length)].map((hit) => [hit.line, hit]));
  let isStale = false;
  const lines = texts.map((text, index): PreviewLine => {
    const line = first + index;
    const hit = hits.get(line);
    if (hit && isUnchanged(text, hit.text)) return { line, text: hit.text, ranges: hit.ranges };
    isStale ||= line === hitLine;
    return { line, ...clipSnippet(text, [], maxLineLength) };
  });
  return { path, kind: 'text', encoding: context.encoding, lines, hitLine, isStale };
}
