import { type Reply, replyTo } from '@shared/failure';
import { JobControl } from '@shared/jobs/control';
import { ProgressCounters } from '@shared/jobs/progress-counters';
import type { CompareOptions } from '@shared/sync/comparison';
import { resolveInside } from '../places/resolve';
import { DiskSides } from './disk-sides';
import { checkRoots } from './roots';
import { type FolderToScan, Scanner } from './scan';
import type { FileToRead } from './sides';

export type CompareTask =
  | { readonly kind: 'roots' }
  | { readonly kind: 'folders'; readonly folders: readonly FolderToScan[] }
  | { readonly kind: 'files'; readonly files: readonly FileToRead[] };

export interface CompareAssignment {
  readonly task: CompareTask;
  readonly options: CompareOptions;
  readonly control: SharedArrayBuffer;
  readonly progress: SharedArrayBuffer;
}

/** After this long a task hands back the folders that it has not reached, for other threads to share. */
const sliceMs = 25;

function perform({ task, options, control, progress }: CompareAssignment): unknown {
  const isOnDisk = (root: string) => resolveInside(root).kind === 'disk';
  if (task.kind === 'roots')
    return [options.left, options.right].every(isOnDisk) ? checkRoots(options) : undefined;
  const sides = new DiskSides(options);
  const job = [new JobControl(control), new ProgressCounters(progress)] as const;
  if (task.kind === 'files') return sides.readFiles(task.files, ...job);
  return new Scanner(options, sides, ...job).scanFolders(task.folders, sliceMs);
}

export default function work(assignment: CompareAssignment): Promise<Reply<unknown>> {
  return replyTo(() => perform(assignment));
}
