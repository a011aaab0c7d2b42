import { type Reply, replyTo } from '@shared/failure';
import { JobControl } from '@shared/jobs/control';
import { ProgressCounters } from '@shared/jobs/progress-counters';
import type { CompareOptions } from '@shared/sync/comparison';
import { checkRoots } from './roots';
import { type FileToRead, type FolderToScan, Scanner } from './scan';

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

function perform({ task, options, control, progress }: CompareAssignment): unknown {
  if (task.kind === 'roots') return checkRoots(options);
  const scanner = new Scanner(options, new JobControl(control), new ProgressCounters(progress));
  return task.kind === 'folders' ? scanner.scanFolders(task.folders) : scanner.readFiles(task.files);
}

export default function work(assignment: CompareAssignment): Promise<Reply<unknown>> {
  return replyTo(() => perform(assignment));
}
