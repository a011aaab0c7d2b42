// Permanent deletion. It never follows a link, and never enters another disk that is mounted inside a folder.
import { UserError } from '@shared/failure';
import { systemCode } from '../disk/errors';
import { fs } from '../disk/fs';
import { childOf, inspect, inspectIfThere, topMost } from '../disk/inspect';
import { native, readFolder } from '../disk/lossless';
import type { Supervisor } from './supervisor';

function count(path: string, supervisor: Supervisor, device?: bigint): void {
  supervisor.control.checkpoint();
  try {
    const stats = inspect(path);
    if (!stats.isDirectory()) return supervisor.progress.addTotal(0, 1);
    if (stats.dev !== (device ?? stats.dev)) return;
    for (const entry of readFolder(path)) {
      if (entry.isDirectory()) count(childOf(path, entry.name), supervisor, stats.dev);
      else supervisor.progress.addTotal(0, 1);
    }
  } catch (error) {
    // Deleting will meet the same error, and ask about it.
    if (systemCode(error) === undefined) throw error;
  }
}

/** Whether it is gone. A folder stays when anything in it does. */
function remove(path: string, supervisor: Supervisor, device?: bigint): boolean {
  const isGone = supervisor.attempt('delete it', path, () => {
    const stats = inspectIfThere(path);
    if (stats?.isDirectory()) {
      if (stats.dev !== (device ?? stats.dev))
        throw new UserError('other-device', 'Another disk is mounted here, so it was left alone.');
      const children = readFolder(path).map(({ name }) => childOf(path, name));
      const gone = children.filter((child) => remove(child, supervisor, stats.dev));
      if (gone.length < children.length) {
        for (const from of gone) supervisor.record({ kind: 'deleted', from });
        return false;
      }
      fs.rmdirSync(native(path));
    } else if (stats) {
      fs.unlinkSync(native(path));
      supervisor.progress.addDone(0, 1);
    }
    return true;
  });
  return isGone ?? false;
}

function deleteTree(path: string, supervisor: Supervisor): void {
  supervisor.mention({ kind: 'deleted', from: path });
  if (remove(path, supervisor)) supervisor.record({ kind: 'deleted', from: path });
}

/** For one item of a job that counts items, not the files inside them. */
export function deleteInstead(path: string, supervisor: Supervisor): void {
  count(path, supervisor);
  deleteTree(path, supervisor);
}

export function deleteAll(paths: readonly string[], supervisor: Supervisor): void {
  const roots = topMost(paths);
  for (const path of roots) count(path, supervisor);
  supervisor.progress.markTotalFinal();
  for (const path of roots) deleteTree(path, supervisor);
}
