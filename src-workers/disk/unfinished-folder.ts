// A new folder gets its date and mode last. Until then a mark beside it says so, and a job that comes after a kill
// knows that the folder, with all that is below it, is a copy to finish and not one of the user's to leave as it is.
import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { ifPossible } from './errors';
import { childOf } from './inspect';
import { type Mark, markPath, readMark, writeMark } from './marks';
import { discard, isGone } from './temporary';

export interface FolderMark {
  readonly file: string;
  /** The folder's. */
  readonly name: string;
  readonly token: string;
  readonly modifiedMicros?: number;
}

export const folderMarkPath = (folder: string) => markPath(folder, 'folder');

/** Undefined if another job has the folder, or the disk takes no mark. The copy itself does not depend on one. */
export function markUnfinished(folder: string, modifiedMicros?: number): FolderMark | undefined {
  const [file, token] = [folderMarkPath(folder), randomUUID()];
  const earlier = readMark(file);
  if (!earlier || isGone(earlier)) discard(file);
  return ifPossible(() => {
    writeMark(file, { name: basename(folder), token, modifiedMicros });
    return { file, name: basename(folder), token, modifiedMicros };
  });
}

/** The mark that a killed job left for the folder, if any. */
export function abandonedMark(folder: string): Mark | undefined {
  const mark = readMark(folderMarkPath(folder));
  return mark?.name === basename(folder) && isGone(mark) ? mark : undefined;
}

/** Takes over a folder from a killed job. Its mark stays as it is, so that it outlasts another kill. */
export function resumeUnfinished(folder: string): FolderMark | undefined {
  const { token, modifiedMicros } = abandonedMark(folder) ?? {};
  if (token === undefined) return undefined;
  const date = Number.isFinite(modifiedMicros) ? modifiedMicros : undefined;
  return { file: folderMarkPath(folder), name: basename(folder), token, modifiedMicros: date };
}

/** Whether `mark` lies in `folder`, by whatever path that was reached. */
export function holdsMark(folder: string, { file, token }: FolderMark): boolean {
  return readMark(childOf(folder, basename(file)))?.token === token;
}

export function unmark(mark: FolderMark | undefined): void {
  if (mark) discard(mark.file);
}
