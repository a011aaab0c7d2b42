// Reads one side of a side-by-side comparison.
import { UserError, failureOf } from '@shared/failure';
import type { Side } from '@shared/sync/comparison';
import type { EditableFile } from '@shared/viewer/editing';
import { request } from '../app/ipc';
import { originOf } from '../places/copies';

export interface ComparedFile extends EditableFile {
  readonly path: string;
  /** The text was extracted from it. */
  readonly isDocument: boolean;
}

const shownPath = (path: string) => originOf(path)?.path ?? path;

export const haveSameBytes = (left: ComparedFile, right: ComparedFile) =>
  left.version.digest === right.version.digest;

export const isEditable = ({ path, isDocument }: ComparedFile) => !isDocument && originOf(path) === undefined;

async function load(path: string, side: Side): Promise<ComparedFile> {
  try {
    const found = await request('viewer:inspect', path);
    const isDocument = found.kind === 'file' && found.isDocument;
    const source = isDocument
      ? ({ path: await request('documents:text', { path, user: side }), encoding: 'utf-8' } as const)
      : { path };
    return { ...(await request('viewer:load', source)), path, isDocument };
  } catch (error) {
    if (failureOf(error).code !== 'too-large') throw error;
    throw new UserError(
      'too-large',
      `${shownPath(path)} is too large to show side by side. The sync view can compare it by content.`,
    );
  }
}

export async function loadBoth(leftPath: string, rightPath: string): Promise<Record<Side, ComparedFile>> {
  const [left, right] = await Promise.all([load(leftPath, 'left'), load(rightPath, 'right')]);
  const binary = [left, right].find((file) => file.isBinary && !file.isDocument);
  if (!binary) return { left, right };
  const verdict = haveSameBytes(left, right) ? 'are the same, byte for byte' : 'differ';
  throw new UserError('bad-input', `${shownPath(binary.path)} is not a text file. The two files ${verdict}.`);
}
