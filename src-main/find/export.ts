import { binaryNote, withPlace } from '@shared/find/results';
import { pathInside } from '@shared/jobs/job';
import { csvByteOrderMark, csvRow } from '@shared/text/csv';
import type { FoundFile } from './found-file';

const pieceLength = 256 * 1024;

type Line = (path: string, line?: number, text?: string) => string;

const formats: Record<'csv' | 'text', { start: string; line: Line }> = {
  csv: {
    start: csvByteOrderMark + csvRow(['Path', 'Line', 'Text']),
    line: (path, line, text) => csvRow([path, line ?? '', text ?? '']),
  },
  text: {
    start: '',
    line: (path, line, text) => (line === undefined ? `${path}\n` : `${path}:${line}:${text}\n`),
  },
};

/** The shown results as a file's content, in pieces, so that a million lines are never one string. */
export function* exportPieces(files: readonly FoundFile[], format: keyof typeof formats): Generator<string> {
  const { start, line: formatLine } = formats[format];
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
      );
      if (piece.length < pieceLength) continue;
      yield piece;
      piece = '';
    }
  }
  yield piece;
}
