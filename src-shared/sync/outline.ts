// A plan's rows under the folders that hold them.
import type { Difference } from './comparison';

export interface OutlineLine {
  readonly path: string;
  readonly depth: number;
  /** Its own difference. A folder that both sides have, or that is filtered out, has none. */
  readonly row?: number;
  /** The part of the outlined rows that it stands for, with all that is inside it. */
  readonly from: number;
  to: number;
  /** How many of the lines that follow lie inside it. */
  below: number;
}

/** `rows` are indexes into `differences`, in order. */
export function outlineOf(
  differences: readonly Pick<Difference, 'path'>[],
  rows: readonly number[],
  separator: string,
): OutlineLine[] {
  const lines: OutlineLine[] = [];
  const around: OutlineLine[] = [];
  function addLine(path: string, from: number, row?: number): void {
    const line = { path, depth: around.length, row, from, to: from + 1, below: 0 };
    for (const folder of around) [folder.to, folder.below] = [line.to, folder.below + 1];
    lines.push(line);
    around.push(line);
  }
  for (const [at, row] of rows.entries()) {
    const path = differences[row]?.path ?? '';
    while (around.length > 0 && !path.startsWith(around.at(-1)?.path + separator)) around.pop();
    const nextFolderEnd = () => path.indexOf(separator, (around.at(-1)?.path.length ?? -1) + 1);
    for (let end = nextFolderEnd(); end >= 0; end = nextFolderEnd()) addLine(path.slice(0, end), at);
    addLine(path, at, row);
  }
  return lines;
}

export function unfoldedLines(lines: readonly OutlineLine[], isFolded: (line: OutlineLine) => boolean) {
  const shown: OutlineLine[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as OutlineLine;
    shown.push(line);
    if (line.below > 0 && isFolded(line)) at += line.below;
  }
  return shown;
}
