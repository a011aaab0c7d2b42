// Changes to zips. Each writes the whole file anew, so those to one zip take turns.
import type { ZipChange, ZipOutcome } from '@workers/packing/change-zip';
import type { ZipEdits } from '@workers/packing/zip-edits';
import type { RunTask } from '../operations/threads';
import { rememberPasswords, settings } from './opened';

const turns = new Map<string, Promise<unknown>>();

/**
 * Makes all the edits in one rewrite, which the job's journal can undo and redo.
 * Throws a UserError, having written nothing, if it cannot begin.
 */
export async function rewriteZip(
  file: string,
  edits: ZipEdits,
  run: RunTask,
  terms?: Pick<ZipChange, 'stamp' | 'password'>,
): Promise<ZipOutcome> {
  const change = async () => {
    const result = await run('changeZip', { file, edits, settings, ...terms });
    rememberPasswords(result.settings);
    return result.outcome;
  };
  const turn = (turns.get(file) ?? Promise.resolve()).then(change, change);
  turns.set(file, turn);
  try {
    return await turn;
  } finally {
    if (turns.get(file) === turn) turns.delete(file);
  }
}
