import { binaryNote, withPlace } from '@shared/find/results';
import { pathInside } from '@shared/jobs/job';
import { csvByteOrderMark, csvRow } from '@shared/text/csv';
import type { FoundFile } from './found-file';

const pieceLength = 256 * 1024;

type Line = (path: string, line?: number, text?: string, isContext?: boolean) => string;

function formatsFor(hasContext: boolean): Record<'csv' | 'text', { start: string; line: Line }> {
  const extra = (cell: string) => (hasContext ? [cell] : []);
  return {
    csv: {
      start: csvByteOrderMark + csvRow(['Path', 'Line', 'Text', ...extra('Kind')]),
      line: (path, line, text, isContext) =>
        csvRow([path, line ?? '', text ?? '', ...extra(isContext ? 'context' : 'match')]),
    },
    text: {
      start: '',
      line: (path, line, text, isContext) =>
        line === undefined ? `${path}\n` : `${[path, line, text].join(isContext ? '-' : ':')}\n`,
    },
  };
}

/** The shown results as a file's content, in pieces, so that a million lines are never one string. */
export function* exportPieces(files: readonly FoundFile[], format: 'csv' | 'text'): Generator<string> {
  const { start, line: formatLine } = formatsFor(files.some(({ first }) => first.hasContext))[format];
  let piece = start;
  for (const file of files) {
    const { kind, entry } = file.first;
    const path = pathInside(file.first.path, entry?.inside);
    const hits = kind === 'text' || kind === 'binary' ? file.shownFrom(0) : [undefined];
    for (const hit of hits) {
      piece += formatLine(
        path,
        hit?.line,
        kind === 'binary' ? binaryNote : hit && withPlace(hit.text, hit.place),
        hit?.isContext,
      );
      if (piece.length < pieceLength) continue;
      yield piece;
      piece = '';
    }
  }
  yield piece;
}
