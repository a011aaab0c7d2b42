import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { failureOf } from '@shared/failure';
import type { Ledger } from './ledger';
import type { RunTask } from './threads';

/** Hands a file to the Recycle Bin or the Finder's trash, from which only the system can bring it back. */
export type SystemTrash = (path: string) => Promise<void>;

export function homeTrash(): string {
  const data = process.env.XDG_DATA_HOME ?? '';
  return join(isAbsolute(data) ? data : join(homedir(), '.local/share'), 'Trash');
}

/** Without a `systemTrash`, uses the freedesktop.org one. */
export async function runTrash(
  paths: readonly string[],
  ledger: Ledger,
  run: RunTask,
  systemTrash?: SystemTrash,
): Promise<void> {
  if (!systemTrash) return run('trashAll', { paths, homeTrash: homeTrash() });
  const { job } = ledger;
  const roots = await run('topMost', paths);
  job.progress.addTotal(0, roots.length);
  job.progress.markTotalFinal();
  for (const path of roots) {
    await job.checkpoint();
    try {
      await systemTrash(path);
      ledger.receive({ changes: [{ kind: 'deleted', from: path }] });
      job.progress.addDone(0, 1);
    } catch (error) {
      await run('offerDeletion', {
        path,
        message: `The system's trash refused it: ${failureOf(error).message}`,
      });
    }
  }
}
